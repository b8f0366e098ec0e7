#include "memorygame/ui/common/dialog_speech.h"

#include "memorygame/ui/common/accessible_roles.h"
#include "memorygame/ui/common/announcer.h"
#include "memorygame/ui/common/silently.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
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
    if (const auto* view = qobject_cast<const QAbstractItemView*>(focused)) {
        // Qt never says a tree's rows, such as those of its file chooser.
        if (!qtSpeaksItems || view->inherits("QTreeView"))
            return currentRowOf(*view);
        // The focus goes straight to a cell, past the view's name.
        return view->inherits("QTableView") && view->currentIndex().isValid() ? view->accessibleName()
                                                                              : QString();
    }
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

/// Where Qt speaks items, Orca says the first step through a closed combo box, and no later one. So Qt is
/// kept quiet, and every step is announced.
class SpokenSteps : public QObject {
public:
    SpokenSteps(QObject* parent, Announcer* announcer) : QObject(parent), m_announcer(announcer) {}

    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!key || key->modifiers().testFlag(Qt::AltModifier) ||
            QList<int>{Qt::Key_Space, Qt::Key_F4, Qt::Key_Tab, Qt::Key_Backtab}.contains(key->key()))
            return false; // these open it, or leave it
        const auto* box = qobject_cast<QComboBox*>(object);
        const int before = box->currentIndex();
        silently([&] { object->event(event); });
        if (box->currentIndex() != before)
            m_announcer->say(box->currentText());
        return true;
    }

private:
    Announcer* m_announcer;
};

/// A label is first named before it has its buddy, and Orca 48 would remember the ampersand of its Alt key.
[[maybe_unused]] void nameAgain(QLabel* label) {
    QAccessibleEvent event(label, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
}

[[maybe_unused]] bool isInOrChoosingFor(const QWidget& control, const QWidget* dialog) {
    const QWidget* window = control.window();
    return window == dialog || (window->inherits("QFileDialog") && window->parentWidget() == dialog);
}

} // namespace

void speakSilentControls(QWidget* dialog, Announcer* announcer) {
#ifdef Q_OS_LINUX
    for (QComboBox* box : dialog->findChildren<QComboBox*>()) {
        if (qtSpeaksItems)
            box->installEventFilter(new SpokenSteps(box, announcer));
        else
            speakValue(box, announcer);
    }
    for (QLabel* label : dialog->findChildren<QLabel*>()) {
        if (label->buddy() && qtSpeaksItems)
            nameAgain(label);
    }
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
