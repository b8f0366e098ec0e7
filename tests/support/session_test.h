#pragma once

#include "memorygame/session/session.h"
#include "support/manual_clock.h"
#include "support/text.h"

#include <QTemporaryDir>
#include <QTest>

namespace memorygame {

class Narrator;

/// The game without a window, on a profile of its own and a clock that only the test moves.
class SessionTest : public testing::Test {
protected:
    SessionTest();
    ~SessionTest() override;
    void TearDown() override { quit(); }

    /// Starts the program with this command line, after quitting any that runs.
    void start(const QStringList& arguments = {});
    virtual void quit();
    /// Changes the stored settings, for the next start.
    void storeSettings(const std::function<void(Settings&)>& change) const;
    /// Puts a deck into the library, as an import would.
    Deck storeDeck(const QString& path) const; // NOLINT(modernize-use-nodiscard)

    [[nodiscard]] Viewer& viewer() const { return session->viewer(); }
    [[nodiscard]] User& user() const { return session->user(); }
    [[nodiscard]] bool isDealt() const { return session->state() != Session::State::Dealing; }
    [[nodiscard]] DealNumber dealNumber() const;
    [[nodiscard]] const GameTerms& terms() const { return viewer().terms(); }
    [[nodiscard]] const SeatView& state() const { return viewer().view(); }
    [[nodiscard]] virtual int sidesShown() const;
    /// The table keeps these secret, so they are worked out from its deal number: the positions of a
    /// symbol's cards, and the cards' names by position.
    [[nodiscard]] std::vector<Position> group(Symbol symbol) const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Position positionOf(const QString& name) const {
        return static_cast<Position>(names().indexOf(name));
    }
    /// Of a card that shows this name, or -1.
    [[nodiscard]] Position placeOf(const QString& name) const;
    /// All that has been said since the last call.
    [[nodiscard]] virtual QString heard();
    /// These three wait until every write is done.
    void finishWrites() const;
    [[nodiscard]] QList<GameRecord> history() const;
    [[nodiscard]] GameRecord savedGame() const;

    virtual void turn(Position position) const { viewer().press(position); }
    void chooseMode(const QString& key) const;
    void chooseDeck(const DeckId& id, bool pairWithNames) const;
    /// As the page Choose a game would.
    void playKind(const QString& key) const;
    /// Moves the clock.
    void pass(Milliseconds time) { clock.pass(time); }
    /// Moves the clock to the end of the preview, the comparison or the computer's thinking.
    void endWait();
    /// With any wait for a card's sound, which a window plays on threads of its own.
    void endComparison();
    /// Each turns cards and then ends the comparison.
    void match(Symbol symbol);
    void miss();
    void solve();
    void solveLesson();
    /// For a lesson, whose deck may be read in the background.
    void awaitTable() const;

    template <typename Condition>
    [[nodiscard]] static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    /// Sets up whatever shows and tells the game, and starts the session.
    virtual void open();

    QTemporaryDir folder;
    Locations locations{folder.filePath("config/settings.ini"), folder.filePath("data")};
    DeckLibrary library{locations.decksFolder()};
    ManualClock clock;
    QStringList said;
    std::unique_ptr<Session> session;
    Narrator* narrator = nullptr;
};

} // namespace memorygame
