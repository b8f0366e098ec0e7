#include "memorygame/ui/common/accessible_field.h"

namespace memorygame {

void* AccessibleField::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::TextInterface)
        return static_cast<QAccessibleTextInterface*>(this);
    if (type == QAccessible::EditableTextInterface)
        return static_cast<QAccessibleEditableTextInterface*>(this);
    return QAccessibleWidget::interface_cast(type);
}

QString AccessibleField::text(QAccessible::Text kind) const {
    return kind == QAccessible::Value ? field().displayText() : QAccessibleWidget::text(kind);
}

void AccessibleField::setText(QAccessible::Text kind, const QString& text) {
    if (kind == QAccessible::Value)
        replaceText(0, characterCount(), text);
}

QAccessible::State AccessibleField::state() const {
    QAccessible::State state = QAccessibleWidget::state();
    state.selectableText = true;
    state.editable = !field().isReadOnly();
    state.readOnly = field().isReadOnly();
    state.passwordEdit = field().echoMode() != QLineEdit::Normal;
    return state;
}

QString AccessibleField::attributes(int /*offset*/, int* start, int* end) const {
    *start = 0;
    *end = characterCount();
    return {};
}

/// Measured from the caret, because QLineEdit reports no other position.
QRect AccessibleField::characterRect(int offset) const {
    const QString shown = field().displayText();
    const QFontMetrics metrics = field().fontMetrics();
    const QRect caret = field().inputMethodQuery(Qt::ImCursorRectangle).toRect();
    const int left = caret.center().x() + metrics.horizontalAdvance(shown.left(offset)) -
                     metrics.horizontalAdvance(shown.left(cursorPosition()));
    return {field().mapToGlobal(QPoint(left, caret.top())),
            QSize(metrics.horizontalAdvance(shown.mid(offset, 1)), caret.height())};
}

int AccessibleField::offsetAtPoint(const QPoint& point) const {
    return field().cursorPositionAt(field().mapFromGlobal(point));
}

void AccessibleField::selection(int index, int* start, int* end) const {
    const bool exists = index < selectionCount();
    *start = exists ? field().selectionStart() : 0;
    *end = exists ? field().selectionEnd() : 0;
}

void AccessibleField::replaceText(int start, int end, const QString& text) {
    if (field().isReadOnly())
        return;
    setSelection(0, start, end);
    field().insert(text);
}

} // namespace memorygame
