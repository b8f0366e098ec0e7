#include "memorygame/paint/fitted_text.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <numeric>

namespace memorygame {
namespace {

/// Largest first. Qt loads a font anew for each size, so the steps are coarse and the same for every card.
std::vector<int> sizesUpTo(int largest) {
    std::vector<int> sizes{FittedText::smallestReadable};
    for (int size = sizes.front() + 1; size <= largest; size += size / 8)
        sizes.insert(sizes.begin(), size);
    return sizes;
}

} // namespace

FittedText::FittedText(const QString& text, const QFont& font, QSizeF box, int largest)
    : m_text(QString(text).replace('\n', QChar::LineSeparator)), m_font(font), m_box(box) {
    m_option.setWrapMode(QTextOption::WordWrap);
    if (shrinkToFit(largest))
        return;
    constexpr int largestForBrokenWords = 18;
    m_option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    if (!shrinkToFit(std::min(largest, largestForBrokenWords)))
        cutToFit();
}

void FittedText::paint(QPainter& painter, const QRectF& box) const {
    painter.setFont(m_font);
    painter.drawText(box, m_text, m_option);
}

bool FittedText::fits() const {
    QTextLayout layout(m_text, m_font);
    layout.setTextOption(m_option);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(m_box.width());
        height += std::ceil(line.height());
        if (line.naturalTextWidth() > m_box.width() || height > m_box.height())
            return false;
    }
    return true;
}

bool FittedText::shrinkToFit(int largest) {
    const std::vector<int> sizes = sizesUpTo(largest);
    const auto tooLarge = [this](int size) {
        m_font.setPixelSize(size);
        return !fits();
    };
    if (!tooLarge(sizes.front()))
        return true;
    const auto best = std::partition_point(sizes.begin() + 1, sizes.end(), tooLarge);
    m_font.setPixelSize(best == sizes.end() ? smallestReadable : *best);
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
