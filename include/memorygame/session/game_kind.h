#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/paint/icons.h"
#include "memorygame/storage/settings.h"

#include <QFuture>

#include <memory>

namespace memorygame {

class Activity;
class GameStore;
struct ActivityContext;

/// What is shown around the board.
enum class Panel { Moves, Score, Rounds, Path, BoardAlone };

/// How much the player chooses. Each adds to the one before: Board adds the size, variant and players.
enum class Choices { Nothing, Deck, Board, CustomBoard };

/// A kind of game, as it is offered. Its Activity says how it is played.
struct GameKind {
    /// Names the kind in --mode and the settings, so it must not change once released.
    const char* key;
    /// Mark both texts with QT_TRANSLATE_NOOP("GameKind", …). A kind without a description has no tile, and
    /// --mode does not accept it.
    const char* sourceTitle;
    const char* sourceDescription = nullptr;
    Icon icon = Icon::Cards;
    int iconCount = 1;
    /// The kind's games are played, stored and ranked under this mode.
    const Mode* mode = &modes().front();
    std::unique_ptr<Activity> (*makeActivity)(const ActivityContext&);
    Choices choices = Choices::Board;
    /// Whether choosing it changes the set-up, so that New game and the next start deal it again.
    bool isRemembered = true;
    Panel panel = Panel::Moves;
    /// The default built-in decks: for the mode's own board size, and for a larger board.
    const char* deck = "mixed";
    const char* largeDeck = "mixed";
    /// Optional. Returns why the kind cannot be played with a deck, or nothing if it can.
    QString (*deckProblem)(const DeckSummary&) = nullptr;
    /// Optional. Returns a few words for the kind's tile on how the person is doing.
    QFuture<QString> (*progress)(GameStore&) = nullptr;
    /// Optional. Neighbouring kinds that have this are the levels of one game, which has one tile.
    const char* sourceLevel = nullptr;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    /// "Easy".
    [[nodiscard]] QString level() const;
};

inline constexpr auto classicKey = "classic";
inline constexpr auto journeyKey = "journey";
/// These two are played with a vocabulary.
inline constexpr auto practiceKey = "practice";
inline constexpr auto hardestKey = "hardest";

/// The kinds that a shared file can open into.
[[nodiscard]] inline QStringList openingKeys() {
    return {classicKey, practiceKey};
}

/// Every kind, in the order of the tiles. The first is the default.
[[nodiscard]] const QList<GameKind>& allKinds();

/// Null for an unknown key.
[[nodiscard]] const GameKind* findKind(const QString& key);

/// Returns the default kind if the set-up's key is unknown.
[[nodiscard]] const GameKind& kindOf(const GameSetup& setup);
/// The kind that a stored game of this mode is resumed and listed as.
[[nodiscard]] const GameKind& kindOf(const Mode& mode);

} // namespace memorygame
