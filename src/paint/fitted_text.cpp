#include "memorygame/paint/fitted_text.h"

#include "memorygame/paint/emoji.h"
#include "memorygame/paint/sharpness.h"

#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace memorygame {
namespace {

/// Largest first. Qt loads a font anew for each size, so the steps are coarse and the same for every card.
QList<int> sizesUpTo(int largest) {
    QList<int> sizes{FittedText::smallestReadable};
    for (int size = sizes.front() + 1; size <= largest; size += size / 8)
        sizes.prepend(size);
    return sizes;
}

bool hasColouredGlyphs(const QTextLayout& layout) {
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) {
        return run.rawFont().familyName().contains("Emoji");
    });
}

} // namespace

FittedText::FittedText(const QString& text, const QFont& font, QSizeF box, int largest)
    : FittedText(text, font, box, sizesUpTo(largest)) {}

FittedText::FittedText(const QString& text, const QFont& font, QSizeF box, QList<int> sizes)
    : m_text(QString(text).replace('\n', QChar::LineSeparator)), m_font(font), m_box(box) {
    m_option.setTextDirection(Qt::LayoutDirectionAuto);
    m_option.setWrapMode(QTextOption::WordWrap);
    if (shrinkToFit(sizes))
        return;
    constexpr int largestForBrokenWords = 18;
    while (sizes.size() > 1 && sizes.first() > largestForBrokenWords)
        sizes.removeFirst();
    m_option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    if (!shrinkToFit(sizes))
        cutToFit();
}

void FittedText::paint(QPainter& painter, const QRectF& box, Qt::Alignment across) const {
    QTextLayout layout(m_text, m_font);
    const QSizeF size = layOut(layout, across | Qt::AlignAbsolute);
    const QPointF corner(box.left(), box.center().y() - size.height() / 2);
    if (painter.paintEngine()->type() != QPaintEngine::Pdf || !hasColouredGlyphs(layout)) {
        layout.draw(&painter, corner);
        return;
    }
    // Coloured glyphs come out blank in a PDF and spoil every later emoji, so an image is drawn instead.
    const qreal ratio = sharpnessOf(painter);
    QImage image((QSizeF(box.width(), size.height()) * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter drawing(&image);
    drawing.setRenderHint(QPainter::SmoothPixmapTransform);
    drawing.scale(ratio, ratio);
    drawing.setPen(painter.pen());
    layout.draw(&drawing, {});
    drawing.end();
    painter.drawImage(QRectF(corner, QSizeF(image.size()) / ratio), image);
}

QSizeF FittedText::measure() const {
    QTextLayout layout(m_text, m_font);
    return layOut(layout, Qt::AlignLeft);
}

QSizeF FittedText::layOut(QTextLayout& layout, Qt::Alignment across) const {
    QTextOption option = m_option;
    option.setAlignment(across);
    layout.setTextOption(option);
    layout.setFormats(emojiFormats(m_text));
    layout.beginLayout();
    QSizeF size(0, 0);
    while (size.height() <= m_box.height()) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(m_box.width());
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + std::ceil(line.height())};
    }
    layout.endLayout();
    return size;
}

bool FittedText::fits() const {
    const QSizeF size = measure();
    return size.width() <= m_box.width() && size.height() <= m_box.height();
}

bool FittedText::shrinkToFit(const QList<int>& sizes) {
    const auto tooLarge = [this](int size) {
        m_font.setPixelSize(size);
        return !fits();
    };
    if (!tooLarge(sizes.front()))
        return true;
    const auto best = std::partition_point(sizes.begin() + 1, sizes.end(), tooLarge);
    m_font.setPixelSize(best == sizes.end() ? sizes.back() : *best);
    return best != sizes.end();
}

void FittedText::cutToFit() {
    const QString whole = m_text;
    const auto keep = [&](qsizetype length) {
        const bool splitsCharacter = length > 0 && whole[length - 1].isHighSurrogate();
        m_text = whole.left(splitsCharacter ? length - 1 : length) + u'…';
        return fits();
    };
    std::vector<qsizetype> lengths(whole.size());
    std::iota(lengths.begin(), lengths.end(), 1);
    keep(std::partition_point(lengths.begin(), lengths.end(), keep) - lengths.begin());
    m_cut = true;
}

} // namespace memorygame
