#pragma once

#include "memorygame/ui/session.h"
#include "memorygame/ui/widgets/board_view.h"
#include "memorygame/ui/window/main_window.h"
#include "support/text.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;
class QDialog;

namespace memorygame {

/// The real window on a profile of its own, driven as a player would drive it.
class WindowTest : public testing::Test {
protected:
    void TearDown() override { quit(); }

    /// Starts the program with this command line, after quitting any that runs.
    void start(const QStringList& arguments = {});
    void quit();
    /// Changes the stored settings, for the next start.
    void storeSettings(const std::function<void(Settings&)>& change) const;

    [[nodiscard]] const Game& game() const { return session->controller().game(); }
    [[nodiscard]] const GameRecord& dealt() const { return session->controller().dealt(); }
    [[nodiscard]] const QList<CardButton*>& cards() const;
    [[nodiscard]] CardButton* card(Position position) const { return cards().at(position); }
    /// -1 if the focus is not on a card.
    [[nodiscard]] Position focusedCard() const;
    [[nodiscard]] int facesShown() const;
    /// The positions of a symbol's cards.
    [[nodiscard]] std::vector<Position> group(Symbol symbol) const;

    /// The topmost dialog, or null.
    [[nodiscard]] static QDialog* dialog();
    /// The texts of the visible labels in the topmost dialog, or else in the window.
    [[nodiscard]] QStringList labels() const;
    /// The visible button with this text, without its mnemonic, in the same place. Null if there is none.
    [[nodiscard]] QAbstractButton* button(const QString& text) const;
    [[nodiscard]] QAction* menuItem(const QString& start) const;
    /// The control in the topmost dialog that has this label or accessible name.
    template <typename Control>
    [[nodiscard]] Control* field(const QString& name) const {
        return qobject_cast<Control*>(namedWidget(name));
    }
    /// All that has been announced since the last call.
    [[nodiscard]] QString heard();
    [[nodiscard]] QTimer* timer(const char* name) const;
    /// The stored history, once every write is done.
    [[nodiscard]] QList<GameRecord> history() const;

    static void click(QWidget* widget);
    void click(Position position) const { click(card(position)); }
    void press(const QString& text) const;
    void choose(const QString& menuText) const;
    void key(int key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Lets a running timer end now.
    void expire(const char* name) const;
    /// Each turns cards and then ends the comparison.
    void match(Symbol symbol) const;
    void miss() const;
    void solve() const;
    static void settleEvents();

    template <typename Condition>
    [[nodiscard]] static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    QTemporaryDir folder;
    Locations locations{folder.filePath("config/settings.ini"), folder.filePath("data")};
    /// The game's clock, which only the test moves.
    Milliseconds now{0};
    std::unique_ptr<Session> session;
    std::unique_ptr<MainWindow> window;

private:
    [[nodiscard]] QWidget* top() const;
    [[nodiscard]] QWidget* namedWidget(const QString& name) const;

    QStringList m_heard;
};

} // namespace memorygame
