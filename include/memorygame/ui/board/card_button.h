#pragma once

#include "memorygame/paint/card_painter.h"
#include "memorygame/ui/common/key_button.h"

#include <QTimer>

namespace memorygame {

/// One card. It is handed a side only while the card is up.
class CardButton : public KeyButton {
    Q_OBJECT

public:
    /// `style` is asked only when there is a side to draw.
    CardButton(std::function<FaceStyle()> style, QWidget* parent);

    /// Repaints only if the look is different.
    void setLook(const CardLook& look);
    [[nodiscard]] const CardLook& look() const { return m_look; }

    /// Whether the card's text is too long to show in full.
    [[nodiscard]] bool isCut() const;

    /// Shows a wall along that edge, for a moment.
    void bump(Qt::Edges edge);

signals:
    /// A key has brought the focus to this card.
    void steppedOn();
    /// The focus or the pointer has come to this card.
    void visited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    CardLook m_look;
    Qt::Edges m_wall;
    QTimer m_wallTimer;
    std::function<FaceStyle()> m_style;
};

} // namespace memorygame
