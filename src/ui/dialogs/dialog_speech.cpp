#include "memorygame/ui/dialogs/dialog_speech.h"

#include "memorygame/ui/widgets/announcer.h"
#include "memorygame/ui/widgets/silently.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

namespace memorygame {
namespace {

[[maybe_unused]] void speakValue(QComboBox* box, Announcer* announcer) {
    const auto describe = [box, own = box->accessibleDescription()] {
        box->setAccessibleDescription(own.isEmpty() ? box->currentText() : box->currentText() + ". " + own);
    };
    describe();
    QObject::connect(box, &QComboBox::currentTextChanged, announcer, [box, announcer, describe] {
        describe();
        if (box->hasFocus())
            announcer->say(box->currentText());
    });
}

QString currentRowOf(const QAbstractItemView& view) {
    const QModelIndex current = view.currentIndex();
    QStringList cells;
    for (int column = 0; current.isValid() && column < view.model()->columnCount(); ++column) {
        const QModelIndex cell = current.siblingAtColumn(column);
        const QVariant spoken = cell.data(Qt::AccessibleTextRole);
        cells.append((spoken.isValid() ? spoken : cell.data()).toString());
    }
    cells.removeAll(QString());
    return cells.join(", ");
}

[[maybe_unused]] QString unsaidOnFocus(const QWidget* focused) {
    if (const auto* view = qobject_cast<const QAbstractItemView*>(focused))
        return currentRowOf(*view);
    const auto* field = qobject_cast<const QLineEdit*>(focused);
    return field && field->echoMode() == QLineEdit::Password ? field->accessibleName() : QString();
}

/// A field selects its text as the focus comes and drops that as it goes, and Orca would read out both.
class QuietFocus : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
            return false;
        silently([&] { field->event(event); });
        return true;
    }
};

[[maybe_unused]] bool isInOrChoosingFor(const QWidget& control, const QWidget* dialog) {
    const QWidget* window = control.window();
    return window == dialog || (window->inherits("QFileDialog") && window->parentWidget() == dialog);
}

} // namespace

void speakSilentControls(QWidget* dialog, Announcer* announcer) {
#ifdef Q_OS_LINUX
    for (QComboBox* box : dialog->findChildren<QComboBox*>())
        speakValue(box, announcer);
    auto* quiet = new QuietFocus(dialog);
    for (QWidget* field : dialog->findChildren<QWidget*>()) {
        if (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))
            field->installEventFilter(quiet);
    }

    QObject::connect(qApp, &QApplication::focusChanged, dialog,
                     [dialog, announcer](QWidget*, QWidget* focused) {
                         if (focused && isInOrChoosingFor(*focused, dialog))
                             announcer->say(unsaidOnFocus(focused));
                     });
#else
    Q_UNUSED(dialog)
    Q_UNUSED(announcer)
#endif
}

} // namespace memorygame
