#include "memorygame/paint/paper.h"

#include "memorygame/paint/fitted_text.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QPainter>
#include <QPdfWriter>

namespace memorygame {
namespace {

constexpr qreal textMargin = 18 * Paper::millimetre;
constexpr qreal headingHeight = 16 * Paper::millimetre;

} // namespace

QPageSize::PageSizeId Paper::usedIn(const QLocale& locale) {
    static const QStringList onLetter{"US", "CA", "MX", "PR", "PH", "CL", "CO",
                                      "VE", "CR", "GT", "NI", "PA", "SV", "BZ"};
    return onLetter.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter
                                                                           : QPageSize::A4;
}

int Paper::pagesFor(qsizetype items, int perPage) {
    return static_cast<int>((items + perPage - 1) / perPage);
}

QSizeF Paper::size() const {
    return QPageSize(id).size(QPageSize::Millimeter) * millimetre;
}

QRectF Paper::textArea() const {
    return QRectF({}, size()).adjusted(textMargin, textMargin + headingHeight, -textMargin, -textMargin);
}

void Paper::paintHeading(QPainter& painter, const QString& heading) const {
    const QRectF strip(textMargin, textMargin, textArea().width(), headingHeight * 0.8);
    QFont bold;
    bold.setBold(true);
    painter.setPen(Qt::black);
    FittedText(heading, bold, strip.size(), 24).paint(painter, strip, Qt::AlignLeft);
}

QString Paper::writePdf(const QString& path, const QString& title, int pages, const PagePainter& paintPage,
                        const Progress& progress) const {
    constexpr int sharpness = 3;
    const auto fill = [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(title);
        writer.setCreator("Memory Game");
        writer.setPageSize(QPageSize(id));
        writer.setPageMargins({});
        writer.setResolution(dotsPerInch * sharpness);
        QPainter painter(&writer);
        painter.scale(sharpness, sharpness);
        for (int page = 0; page < pages; ++page) {
            if (!progress(page, pages))
                return Text::tr("it was cancelled");
            if (page > 0)
                writer.newPage();
            paintPage(painter, page);
        }
        return QString();
    };
    return disk::cannotWrite(path, disk::writeGradually(path, fill));
}

} // namespace memorygame
