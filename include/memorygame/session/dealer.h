#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/paint/picture_cache.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// Digits alone, from 1 to 4294967295.
[[nodiscard]] std::optional<DealNumber> parseDealNumber(const QString& text);

/// A game with its rules set and no cards yet. Without a `deal`, it gets a random one. Where the players of
/// the `last` game stay at the table, the next of them starts.
[[nodiscard]] GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal = {},
                                     const GameRecord& last = {});

/// The same cards in the same places, as a game of its own that sets no record.
[[nodiscard]] GameRecord replayOf(GameRecord record);

/// Enough emoji for any board.
[[nodiscard]] Deck emojiDeck();

struct Deal {
    GameRecord record;
    /// One for each way in which it is not the game that was asked for.
    QStringList notes;
    DownloadedPictures pictures;
};

/// Draws from `deck` and lays the cards out, on a smaller board or in pairs where the deck demands it.
/// Empty if the deck has too few cards.
[[nodiscard]] std::optional<Deal> dealFrom(const GameRecord& blank, const Deck& deck);

/// Deals emoji if the deck is too small, or if there is none, for the reason that `problem` gives.
[[nodiscard]] Deal dealOrFallBack(const GameRecord& blank, const std::optional<Deck>& deck, QString problem,
                                  bool pairWithNames);

/// By position, in the player's language.
[[nodiscard]] QList<Side> translatedSidesOf(const GameRecord& record);

} // namespace memorygame
