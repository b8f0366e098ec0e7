#pragma once

#include "memorygame/paint/card_painter.h"
#include "memorygame/ui/widgets/key_button.h"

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

    /// Whether it shows text that is too long for it.
    [[nodiscard]] bool isCut() const;

signals:
    /// The focus or the pointer has come to it.
    void visited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    CardLook m_look;
    std::function<FaceStyle()> m_style;
};

} // namespace memorygame
