#include "memorygame/ui/common/game_style.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/keyboard.h"
#include "memorygame/ui/common/sizes.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace memorygame {
namespace {

constexpr int ringWidth = 3;

void paintRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen, const QBrush& brush) {
    const qreal inset = pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

bool isMainButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           button->state.testFlag(QStyle::State_Enabled);
}

/// A push button keeps a margin for its focus ring. A combo box, which is drawn here too, has none.
void paintButton(QPainter& painter, const QStyleOption* option, bool isPushButton) {
    const Theme& theme = themeOf(option->palette);
    const qreal margin = isPushButton ? ringWidth + 1 : 0;
    const qreal radius = isPushButton ? option->rect.height() * 0.22 : 3;
    const QRectF box = QRectF(option->rect).adjusted(margin, margin, -margin, -margin);
    const bool main = isMainButton(option);
    paintRounded(painter, box, radius, QPen(main ? theme.accent : theme.outline, 1),
                 main ? theme.accent : theme.surface);
    if (option->state.testFlag(QStyle::State_Enabled) &&
        (option->state & (QStyle::State_MouseOver | QStyle::State_Sunken))) {
        QColor tint = main ? theme.onAccent : theme.accent;
        tint.setAlpha(option->state.testFlag(QStyle::State_Sunken) ? 60 : 30);
        paintRounded(painter, box, radius, QPen(theme.accent, 1), tint);
    }
    if (isPushButton && option->state.testFlag(QStyle::State_On)) {
        const qreal side = box.height() * 0.45;
        const QRectF mark(box.right() - side + ringWidth, box.top() - ringWidth, side, side);
        paintRounded(painter, box, radius, QPen(theme.accent, ringWidth), Qt::NoBrush);
        paintRounded(painter, mark, side / 2, theme.accent, theme.accent);
        painter.save();
        paintTick(painter, mark, theme.onAccent);
        painter.restore();
    }
    if (isPushButton && option->state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse())
        paintRounded(painter, option->rect, radius + ringWidth, QPen(theme.focus, ringWidth), Qt::NoBrush);
}

/// From right to left, Qt 6.4 puts the text beside an icon against the button's edge. So each is drawn alone.
void paintMirroredLabel(const QStyle& style, QPainter& painter, const QStyleOptionButton& label,
                        const QWidget* widget) {
    constexpr int gap = 4;
    const int textWidth = label.fontMetrics.size(Qt::TextHideMnemonic, label.text).width();
    const int margin = (label.rect.width() - textWidth - gap - label.iconSize.width()) / 2;
    QStyleOptionButton icon = label;
    icon.text.clear();
    icon.rect.adjust(margin + textWidth + gap, 0, -margin, 0);
    style.drawControl(QStyle::CE_PushButtonLabel, &icon, &painter, widget);
    QStyleOptionButton text = label;
    text.icon = {};
    text.rect.adjust(0, 0, -gap - label.iconSize.width(), 0);
    style.drawControl(QStyle::CE_PushButtonLabel, &text, &painter, widget);
}

void paintOutline(QPainter& painter, const QStyleOption* option) {
    paintRounded(painter, option->rect, 2, QPen(themeOf(option->palette).outline, 1), Qt::NoBrush);
}

void paintCheckBox(QPainter& painter, const QStyleOption* option) {
    const Theme& theme = themeOf(option->palette);
    const bool checked = option->state.testFlag(QStyle::State_On);
    painter.save();
    painter.setOpacity(option->state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    paintRounded(painter, option->rect, 3, QPen(checked ? theme.accent : theme.outline, 1.5),
                 checked ? theme.accent : theme.surface);
    if (checked)
        paintTick(painter, option->rect, theme.onAccent);
    painter.restore();
}

} // namespace

void GameStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = themeOf(option->palette);
    if (element == PE_PanelButtonCommand) {
        paintButton(*painter, option, qobject_cast<const QPushButton*>(widget) != nullptr);
    } else if (element == PE_IndicatorCheckBox) {
        paintCheckBox(*painter, option);
    } else if (element == PE_FrameLineEdit || element == PE_Frame || element == PE_FrameTabWidget) {
        paintOutline(*painter, option);
    } else if (element == PE_FrameFocusRect) {
        // Every other control has a ring around the whole of it. This one marks the current cell.
        if (widget && widget->inherits("QAbstractItemView"))
            paintRounded(*painter, option->rect, 0, QPen(theme.focus, 2), Qt::NoBrush);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void GameStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = themeOf(option->palette);
    if (element == CE_FocusFrame) {
        paintRounded(*painter, option->rect, ringWidth + 1, QPen(theme.focus, ringWidth), Qt::NoBrush);
    } else if (element == CE_ProgressBarGroove) {
        paintRounded(*painter, option->rect, 2, QPen(theme.outline, 1), theme.surface);
    } else if (element == CE_TabBarTabShape) {
        const int thickness = option->state.testFlag(State_Selected) ? ringWidth + 1 : 1;
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - thickness, 0, 0),
                          thickness > 1 ? theme.accent : theme.outline);
        if (option->state.testFlag(State_HasFocus))
            paintRounded(*painter, option->rect, ringWidth, QPen(theme.focus, ringWidth), Qt::NoBrush);
    } else if (element == CE_PushButtonLabel) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        if (isMainButton(option))
            label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        if (label.direction == Qt::RightToLeft && !label.icon.isNull() && !label.text.isEmpty())
            paintMirroredLabel(*this, *painter, label, widget);
        else
            QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void GameStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox) {
        paintOutline(*painter, option);
    } else if (control == CC_ScrollBar && option->state.testFlag(State_Enabled)) {
        const Theme& theme = themeOf(option->palette);
        const QColor colour =
            option->activeSubControls.testFlag(SC_ScrollBarSlider) ? theme.accent : theme.outline;
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        paintRounded(*painter, handle.adjusted(3, 3, -3, -3), 4, colour, colour);
    }
}

QSize GameStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const int line = option ? option->fontMetrics.height() : 0;
    const QSize least = QSize(1, 1) * smallestControl();
    if (type == CT_PushButton)
        return (contents + QSize(line * 3 / 2, line * 3 / 4) + QSize(2, 2) * (ringWidth + 1))
            .expandedTo(least);
    const bool isField =
        type == CT_TabBarTab || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox;
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const bool isControl = isField || type == CT_CheckBox || type == CT_Slider || type == CT_ItemViewItem ||
                           type == CT_ToolButton ||
                           (item && type != CT_Menu && type != CT_MenuBar && !item->text.isEmpty());
    const QSize size =
        QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(0, isField ? line / 3 : 0);
    return isControl ? size.expandedTo(least) : size;
}

int GameStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    if (metric == PM_FocusFrameHMargin || metric == PM_FocusFrameVMargin)
        return ringWidth + 1;
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
        return std::max(usual * 4 / 3, widget ? widget->fontInfo().pixelSize() : 0);
    if (metric == PM_HeaderMargin)
        return std::max(usual, 5);
    if (metric == PM_ScrollBarExtent || metric == PM_ScrollBarSliderMin)
        return std::max(usual, smallestControl());
    if (metric == PM_SliderLength || metric == PM_SliderThickness)
        return std::max(usual, smallestControl() * 2 / 3);
    return usual;
}

int GameStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_FocusFrame_Mask)
        return 0;
    // An underlined Arabic letter is drawn apart from its neighbours.
    if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft())
        return 0;
    // Qt's grid colour is a darker shade of the window's, which would not show on black.
    if (hint == SH_Table_GridLineColor && option && &themeOf(option->palette) != &lightTheme)
        return static_cast<int>(themeOf(option->palette).outline.rgb());
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace memorygame
