#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// A record with its rules set and no cards yet. Without a `deal`, it gets a random one. `halves` is still
/// only a wish. Several players get the first mode in place of a lesson.
[[nodiscard]] GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal);

/// As blankRecord(). Where the same players stay at the table, the next of them starts.
[[nodiscard]] GameRecord nextRecord(const GameRecord& last, const GameSetup& setup,
                                    std::optional<DealNumber> deal);

/// As blankRecord(), for the deal of that day. Only its first try can set a record.
[[nodiscard]] GameRecord dailyRecord(QDate day, DealNumber triedDaily);

/// The mode whose deal the date decides, with nothing else chosen.
[[nodiscard]] GameSetup dailySetup();

/// The same cards in the same places, as a game of its own that sets no record.
[[nodiscard]] GameRecord replayOf(GameRecord record);

/// `usual`, changed so that it deals games like this one.
[[nodiscard]] GameSetup setupOf(const GameRecord& record, const GameSetup& usual);

/// The set-up's deck, or else its mode's for a board of that size.
[[nodiscard]] DeckId deckFor(const GameSetup& setup);

/// Enough emoji for any board.
[[nodiscard]] Deck emojiDeck();

struct Deal {
    GameRecord record;
    /// One for each way in which it is not the game that was asked for.
    QStringList notes;
};

/// Draws from `deck` and lays the cards out, on a smaller board or in pairs where the deck demands it.
/// Empty if the deck has too few cards.
[[nodiscard]] std::optional<Deal> dealFrom(const GameRecord& blank, const Deck& deck);

/// Deals emoji if the deck is too small, or if there is none, for the reason that `problem` gives.
[[nodiscard]] Deal dealOrFallBack(const GameRecord& blank, const std::optional<Deck>& deck, QString problem,
                                  bool pairWithNames);

/// By position, in the player's language.
[[nodiscard]] QList<Side> sidesOf(const GameRecord& record);

/// By position: whether the card is the back of a pair with unlike sides.
[[nodiscard]] QList<bool> backsOf(const GameRecord& record);

[[nodiscard]] QString newGameId();

} // namespace memorygame
