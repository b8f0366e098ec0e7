#include "memorygame/ui/common/labels.h"

#include "memorygame/paint/fitted_text.h"

#include <QPainter>

namespace memorygame {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

HintLabel::HintLabel(const QString& text, QWidget* parent) : QLabel(text, parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

FittedLabel::FittedLabel(qreal scale, QFont::Weight weight, QWidget* parent)
    : QLabel(parent), m_scale(scale), m_weight(weight) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void FittedLabel::setWantedSize(QSize size) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    if (std::exchange(m_wanted, size) != size)
        updateGeometry();
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    QFont weighted = font();
    weighted.setWeight(m_weight);
    QPainter painter(this);
    const QRect box = contentsRect();
    FittedText(text(), weighted, box.size(), qRound(fontInfo().pixelSize() * m_scale)).paint(painter, box);
}

} // namespace memorygame
