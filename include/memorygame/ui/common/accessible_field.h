#pragma once

#include <QAccessibleWidget>
#include <QLineEdit>

namespace memorygame {

/// A text field as a screen reader sees it. Qt's own gives each run of attributes no length, and Orca then
/// leaves out the last letter; that class is private, so it cannot be mended in part.
class AccessibleField : public QAccessibleWidget,
                        public QAccessibleTextInterface,
                        public QAccessibleEditableTextInterface {
public:
    explicit AccessibleField(QLineEdit* field) : QAccessibleWidget(field, QAccessible::EditableText) {}

    void* interface_cast(QAccessible::InterfaceType type) override;
    [[nodiscard]] QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text kind, const QString& text) override;
    [[nodiscard]] QAccessible::State state() const override;

    QString attributes(int offset, int* start, int* end) const override;
    [[nodiscard]] QString text(int start, int end) const override {
        return field().displayText().mid(start, end - start);
    }
    [[nodiscard]] int characterCount() const override {
        return static_cast<int>(field().displayText().size());
    }
    [[nodiscard]] QRect characterRect(int offset) const override;
    [[nodiscard]] int offsetAtPoint(const QPoint& point) const override;
    void scrollToSubstring(int start, int /*end*/) override { setCursorPosition(start); }
    [[nodiscard]] int cursorPosition() const override { return field().cursorPosition(); }
    void setCursorPosition(int position) override { field().setCursorPosition(position); }

    [[nodiscard]] int selectionCount() const override { return field().hasSelectedText() ? 1 : 0; }
    void selection(int index, int* start, int* end) const override;
    void setSelection(int /*index*/, int start, int end) override {
        field().setSelection(start, end - start);
    }
    void addSelection(int start, int end) override { setSelection(0, start, end); }
    void removeSelection(int /*index*/) override { field().deselect(); }

    void replaceText(int start, int end, const QString& text) override;
    void insertText(int offset, const QString& text) override { replaceText(offset, offset, text); }
    void deleteText(int start, int end) override { replaceText(start, end, {}); }

private:
    [[nodiscard]] QLineEdit& field() const { return *static_cast<QLineEdit*>(widget()); }
};

} // namespace memorygame
