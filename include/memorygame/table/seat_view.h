#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/side.h"
#include "memorygame/engine/game.h"
#include "memorygame/storage/player.h"

#include <QList>

#include <algorithm>

namespace memorygame {

/// What is settled when a game is dealt.
struct GameTerms {
    const Mode* mode = &modes().front();
    BoardSpec board;
    /// By seat. Empty for a solo game, which is played from seat 0.
    QList<Player> players;
    DeckId deck;
    QString deckTitle;
    QString frontLanguage;
    QString backLanguage;
    /// Whether the game was resumed rather than newly dealt.
    bool resumed = false;
    HouseRules house;
    Guests guests;

    [[nodiscard]] bool isGuest(int seat) const { return guests.contains(players.value(seat).name); }
    bool operator==(const GameTerms&) const = default;
};

struct CardView {
    /// Empty while the card is face down, covered, or matched and gone blank.
    std::optional<Side> side;
    /// Whether the side that it shows is the back of a pair with unlike sides.
    bool isBack = false;
    /// The player who matched the card.
    std::optional<int> owner;

    bool operator==(const CardView&) const = default;
};

/// A card that has been turned up in front of everyone.
struct SeenCard {
    Position position = 0;
    Side side;

    bool operator==(const SeenCard&) const = default;
};

struct SeenMove {
    QList<SeenCard> cards;
    int player = 0;
    bool matched = false;
    int points = 0;
    /// Whether the players have been told the result, which may be only when the comparison ends.
    bool judged = false;
    /// Whether it is a miss after which the same player goes on.
    bool earnsAnotherTry = false;

    bool operator==(const SeenMove&) const = default;
};

/// All that the player in one seat may know. It has neither the deal number nor any card that is face down,
/// except those of the moves just made in front of everyone.
struct SeatView {
    GameTerms terms;
    Phase phase = Phase::Playing;
    /// Whether there is play going on that a pause would stop.
    bool underWay = false;
    /// While the game is paused, every card is covered and no move is listed.
    bool paused = false;

    bool untimedPreview = false;
    /// Whether the last match has been turned, though its comparison may still run.
    bool decided = false;
    /// Whether a miss stays up until a press, and whether a computer then plays next.
    bool missAwaitsPress = false;
    bool computerWaiting = false;
    /// Whether the turn is that of a person who is away, for whom a computer plays.
    bool hasStandIn = false;

    /// By position.
    QList<CardView> cards;
    /// The cards that are up and not yet resolved, in the order they were turned.
    QList<SeenCard> open;
    std::optional<SeenMove> lastMove;
    /// The other players' latest run of moves. Once this seat has turned a card since, a card that is face
    /// down again has an empty side, because remembering it is the game.
    QList<SeenMove> othersLastTurn;
    /// A card that leads to a match, going by the cards that have been face up.
    std::optional<Position> hint;
    /// Whether a calm game finds that the player needs a hint, even if there is none to give.
    bool isStuck = false;

    int moves = 0;
    int matchedGroups = 0;
    int score = 0;
    /// What the last match earned. Zero before the first.
    int lastPoints = 0;
    /// Whose turn to show. Once a move has been judged, that is the next player.
    int turn = 0;
    /// By player: how many groups they have taken.
    QList<int> taken;

    [[nodiscard]] bool isOpen(Position position) const {
        return std::ranges::count(open, position, &SeenCard::position) > 0;
    }
    /// Whether a move has been begun and not completed.
    [[nodiscard]] bool isInMidMove() const { return !open.isEmpty() && phase == Phase::Playing; }
    bool operator==(const SeatView&) const = default;
};

} // namespace memorygame
