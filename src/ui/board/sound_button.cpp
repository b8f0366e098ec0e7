#include "memorygame/ui/board/sound_button.h"

#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace memorygame {

SoundButton::SoundButton(QWidget* parent) : KeyButton(tr("Sound"), parent) {
    setCheckable(true);
    setToolTip(text());
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize SoundButton::sizeHint() const {
    const int side = KeyButton::sizeHint().height();
    return {side, side};
}

void SoundButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.state.setFlag(QStyle::State_On, false); // the picture tells, and a tick would shout
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    const qreal inset = 4 + (height() - 8) * 0.14;
    paintIcon(painter, QRectF(rect()).adjusted(inset, inset, -inset, -inset),
              isChecked() ? Icon::SoundOn : Icon::SoundOff, themeOf(palette()));
}

} // namespace memorygame
