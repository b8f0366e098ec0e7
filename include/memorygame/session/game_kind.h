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
enum class Panel { Moves, Score, Rounds, BoardAlone };

/// How much of a game the player chooses. Each includes those before it. The board is its size, its variant
/// and its players.
enum class Choices { Nothing, Deck, Board, CustomBoard };

/// A kind of game, as it is offered. Its Activity says how it is played.
struct GameKind {
    /// For --mode and the settings. It must not change once it is released.
    const char* key;
    /// These two are marked with QT_TRANSLATE_NOOP("GameKind", …). Without a description, it has no tile and
    /// --mode does not take it.
    const char* sourceTitle;
    const char* sourceDescription = nullptr;
    Icon icon = Icon::Cards;
    int iconCount = 1;
    /// Its games are played, stored and ranked as this mode's.
    const Mode* mode = &modes().front();
    std::unique_ptr<Activity> (*makeActivity)(const ActivityContext&);
    Choices choices = Choices::Board;
    /// Whether choosing it changes the set-up, so that New game and the next start deal it again.
    bool isRemembered = true;
    Panel panel = Panel::Moves;
    /// The built-in decks that are dealt unless the player chooses one: on the mode's own board, and on a
    /// larger one.
    const char* deck = "mixed";
    const char* largeDeck = "mixed";
    /// Optional: a sentence that says why it cannot be played with this deck, or nothing.
    QString (*deckProblem)(const DeckSummary&) = nullptr;
    /// Optional: a few words for its tile on how the person is doing.
    QFuture<QString> (*progress)(GameStore&) = nullptr;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
};

/// Every kind, in the order of the tiles. The first is the default.
[[nodiscard]] const QList<GameKind>& allKinds();

/// Null for an unknown key.
[[nodiscard]] const GameKind* findKind(const QString& key);

/// The default, if the set-up names no kind that there is.
[[nodiscard]] const GameKind& kindOf(const GameSetup& setup);
/// The kind that a stored game of this mode is resumed and listed as.
[[nodiscard]] const GameKind& kindOf(const Mode& mode);

} // namespace memorygame
