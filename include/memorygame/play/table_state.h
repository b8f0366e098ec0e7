#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/side.h"
#include "memorygame/engine/game.h"
#include "memorygame/play/card_names.h"
#include "memorygame/storage/player.h"

#include <QImage>

// All that the players at a table may know. No card that is face down is in it.

namespace memorygame {

/// What is settled when a game is dealt.
struct GameTerms {
    const Mode* mode = &modes().front();
    BoardSpec board;
    /// Empty for a solo game.
    QList<Player> players;
    DealNumber deal = 1;
    DeckId deck;
    QString deckTitle;
    bool halves = false;
    bool openCards = false;
    /// Whether it was brought back, rather than dealt just now.
    bool resumed = false;
    /// In alphabetical order, so that a view can prepare for them without learning where any one lies.
    QList<Side> sides;
    QString frontLanguage;
    QString backLanguage;
    CardNames names;
};

struct CardView {
    /// Empty while the card is face down, covered, or matched and gone blank. It has a sound only if that can
    /// be heard, and if it is nothing else, it has no name until it is matched.
    std::optional<Side> side;
    QImage picture;
    /// Whether the side that it shows is the back of a pair with unlike sides.
    bool isBack = false;
    /// The player who took it.
    std::optional<int> owner;
};

/// A card that has been turned up in front of everyone.
struct SeenCard {
    Position position = 0;
    Side side;
};

struct SeenMove {
    QList<SeenCard> cards;
    int player = 0;
    bool matched = false;
    int points = 0;
    /// Whether its result has been made known, which may be only when its comparison ends.
    bool judged = false;
};

struct TableState {
    Phase phase = Phase::Playing;
    /// Whether there is play going on that a pause would stop.
    bool underWay = false;
    /// While it is, every card is covered, and `open` and `lastMove` are empty.
    bool paused = false;
    bool pausedByPlayer = false;
    bool untimedPreview = false;
    /// Whether the last match has been turned, though its comparison may still run.
    bool decided = false;
    /// Whether a miss stays up until a press, and whether a computer then plays next.
    bool missHeld = false;
    bool computerWaiting = false;

    /// By position.
    QList<CardView> cards;
    /// The cards that are up and not yet resolved, in the order they were turned.
    QList<SeenCard> open;
    std::optional<SeenMove> lastMove;

    int moves = 0;
    int matchedGroups = 0;
    int score = 0;
    /// What the last match earned. Zero before the first.
    int lastPoints = 0;
    /// Whose turn to show. Once a miss has been made known, that is the next player.
    int turn = 0;
    /// By player: how many groups they have taken.
    QList<int> taken;

    /// Whether a move has been begun and not completed.
    [[nodiscard]] bool isInMidMove() const { return !open.isEmpty() && phase == Phase::Playing; }
};

} // namespace memorygame
