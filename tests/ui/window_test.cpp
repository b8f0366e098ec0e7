#include "ui/window_test.h"

#include "memorygame/ui/command_line.h"
#include "memorygame/ui/widgets/announcer.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace memorygame {

void WindowTest::start(const QStringList& arguments) {
    quit();
    const CommandLine line =
        parseCommandLine(QStringList{"memory-game"} + arguments, DeckLibrary(locations.decksFolder()));
    EXPECT_EQ(line.error, "");
    session = std::make_unique<Session>(locations, line.options, [this] { return now; });
    window = std::make_unique<MainWindow>(*session);
    auto* announcer = window->findChild<Announcer*>();
    QObject::connect(announcer, &Announcer::announced, [this](const QString& text) { m_heard.append(text); });
    window->show();
    settleEvents();
    m_heard.clear();
}

void WindowTest::quit() {
    if (window)
        window->close();
    window.reset();
    session.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowTest::storeSettings(const std::function<void(Settings&)>& change) const {
    const Settings before = readSettings(locations.settingsFile);
    Settings after = before;
    change(after);
    ASSERT_TRUE(writeSettings(locations.settingsFile, before, after));
}

const QList<CardButton*>& WindowTest::cards() const {
    return window->centralWidget()->findChild<BoardView*>()->cards();
}

Position WindowTest::focusedCard() const {
    return static_cast<Position>(cards().indexOf(window->focusWidget()));
}

int WindowTest::facesShown() const {
    return static_cast<int>(std::count_if(cards().begin(), cards().end(), [](const CardButton* shown) {
        return shown->look().face.has_value();
    }));
}

std::vector<Position> WindowTest::group(Symbol symbol) const {
    std::vector<Position> positions;
    for (Position position = 0; position < dealt().board.cards(); ++position) {
        if (dealt().layout[position] == symbol)
            positions.push_back(position);
    }
    return positions;
}

QDialog* WindowTest::dialog() {
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

QWidget* WindowTest::top() const {
    return dialog() ? static_cast<QWidget*>(dialog()) : window.get();
}

QStringList WindowTest::labels() const {
    QStringList texts;
    for (const QLabel* label : top()->findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty())
            texts.append(label->text());
    }
    return texts;
}

QAbstractButton* WindowTest::button(const QString& text) const {
    for (QAbstractButton* candidate : top()->findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && candidate->text().remove('&') == text)
            return candidate;
    }
    return nullptr;
}

QAction* WindowTest::menuItem(const QString& start) const {
    for (QAction* action : window->findChildren<QAction*>()) {
        if (action->text().remove('&').startsWith(start))
            return action;
    }
    throw std::runtime_error("no menu item " + start.toStdString());
}

QWidget* WindowTest::namedWidget(const QString& name) const {
    for (QWidget* widget : top()->findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<QLabel*>(widget); label && label->text().remove('&') == name)
            return label->buddy();
        if (widget->accessibleName() == name)
            return widget;
    }
    throw std::runtime_error("no control " + name.toStdString());
}

QString WindowTest::heard() {
    const auto* announcer = window->findChild<Announcer*>();
    EXPECT_TRUE(eventually([&] { return announcer->isIdle(); }));
    return std::exchange(m_heard, {}).join(" | ");
}

QTimer* WindowTest::timer(const char* name) const {
    return session->controller().findChild<QTimer*>(name);
}

QList<GameRecord> WindowTest::history() const {
    if (session)
        session->store().flush();
    QList<GameRecord> records;
    HistoryFile(locations.historyFile()).read([&](const GameRecord& record, const QByteArray&) {
        records.append(record);
        return true;
    });
    return records;
}

void WindowTest::click(QWidget* widget) {
    QTest::mouseClick(widget, Qt::LeftButton);
}

void WindowTest::press(const QString& text) const {
    if (!button(text))
        throw std::runtime_error("no button " + text.toStdString());
    button(text)->click();
    settleEvents();
}

void WindowTest::choose(const QString& menuText) const {
    menuItem(menuText)->trigger();
    settleEvents();
}

void WindowTest::key(int key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(top()->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    settleEvents();
}

void WindowTest::expire(const char* name) const {
    ASSERT_TRUE(timer(name)->isActive()) << name;
    timer(name)->stop();
    QMetaObject::invokeMethod(timer(name), "timeout");
}

void WindowTest::match(Symbol symbol) const {
    for (const Position position : group(symbol))
        click(position);
    expire("comparison");
}

void WindowTest::miss() const {
    const Symbol last = dealt().board.groups - 1;
    click(group(last - 1).front());
    for (int copy = 1; copy < dealt().board.groupSize; ++copy)
        click(group(last)[copy]);
    expire("comparison");
}

void WindowTest::solve() const {
    if (button("Start")) {
        press("Start");
        expire("preview");
    }
    for (Symbol symbol = 0; symbol < dealt().board.groups; ++symbol) {
        if (!game().owner(group(symbol).front()))
            match(symbol);
    }
}

/// With no window manager, nothing else would give the focus back when a dialog closes.
void WindowTest::settleEvents() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (QWidget* shown : QApplication::topLevelWidgets()) {
        const bool isTop = dialog() ? shown == dialog() : shown->inherits("QMainWindow");
        if (isTop && shown->isVisible() && !shown->isActiveWindow())
            shown->activateWindow();
    }
    QCoreApplication::processEvents();
}

} // namespace memorygame
