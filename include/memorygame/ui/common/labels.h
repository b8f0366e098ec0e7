#pragma once

#include <QLabel>

namespace memorygame {

/// A label that never takes its text for HTML.
[[nodiscard]] QLabel* plainLabel(const QString& text, QWidget* parent);

/// Sets a label's text, and hides it while there is none.
void showText(QLabel* label, const QString& text);

/// A wrapping label that is not read out as its dialog opens, because its text is spoken in another way.
class HintLabel : public QLabel {
    Q_OBJECT

public:
    HintLabel(const QString& text, QWidget* parent);
};

/// A plain label that shrinks its text to the room it is given, and so never moves its neighbours.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    /// `scale` is the largest size of its text, compared with its font.
    FittedLabel(qreal scale, QFont::Weight weight, QWidget* parent);

    /// Asks the layout for this much room, though the label makes do with less.
    void setWantedSize(QSize size);
    [[nodiscard]] QSize sizeHint() const override { return m_wanted; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_scale;
    QFont::Weight m_weight;
    QSize m_wanted{0, 0};
};

} // namespace memorygame
