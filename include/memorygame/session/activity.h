#pragma once

#include "memorygame/platform/clock.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/result.h"

namespace memorygame {

class DeckSupply;
class User;

/// What an activity is given.
struct ActivityContext {
    GameSetup setup;
    /// A game by that set-up, with no cards yet.
    GameRecord blank;
    User& user;
    DeckSupply& supply;
    const Clock& clock;
};

/// How far an activity of several rounds has come.
struct Rounds {
    /// From 1.
    int round = 1;
    /// Of its words, or whatever else it counts.
    int done = 0;
    int total = 0;
};

/// How a kind of game is played: it deals, hears of the flips, and says what comes next. One lives from New
/// game until the next. As it stands, it deals one table from the set-up's deck. A kind overrides what
/// differs.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(ActivityContext context) : m_context(std::move(context)) {}

    /// Emits dealt(), at once or when it has its cards. It is not called for a game that is resumed or
    /// replayed.
    virtual void deal() { dealFromDeck(m_context.blank); }
    /// Hears the game after each flip by a person.
    virtual void hearFlip(const GameRecord& /*game*/) {}
    /// Asked once a table is decided. If so, deal() is called again when that table has finished.
    [[nodiscard]] virtual bool hasAnotherRound() const { return false; }
    /// Empty unless it is played in rounds, which can be neither replayed nor shared by their deal numbers.
    [[nodiscard]] virtual std::optional<Rounds> rounds() const { return std::nullopt; }
    /// What is said at its start in place of "New game" and the deck, or nothing.
    [[nodiscard]] virtual QString introduction() const { return {}; }
    /// `game` is its last table's.
    [[nodiscard]] virtual Result result(const GameRecord& game, const Standing& standing) const {
        return resultOf(game, standing);
    }
    /// For a kind that is not remembered: whether New game deals it again, and not what the set-up says.
    [[nodiscard]] virtual bool repeats() const { return false; }
    /// Whether choosing its kind again goes on with this unfinished game.
    [[nodiscard]] virtual bool goesOnIfChosenAgain(const GameRecord& /*game*/) const { return false; }

    [[nodiscard]] const GameKind& kind() const { return kindOf(m_context.setup); }
    [[nodiscard]] const ActivityContext& context() const { return m_context; }

signals:
    void dealt(const memorygame::Deal& deal);

protected:
    /// Fills `blank` from the set-up's deck, or with emoji if that fails, and emits dealt().
    void dealFromDeck(const GameRecord& blank);

private:
    ActivityContext m_context;
};

/// For GameKind::makeActivity.
template <typename Subclass>
std::unique_ptr<Activity> make(const ActivityContext& context) {
    return std::make_unique<Subclass>(context);
}

} // namespace memorygame
