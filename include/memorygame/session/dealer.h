#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/paint/picture_cache.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// Accepts only digits, for a number from 1 to 4294967295.
[[nodiscard]] std::optional<DealNumber> parseDealNumber(const QString& text);

/// A game with its rules set and no cards yet. Without a `deal`, the deal number is random, and with guests
/// there is none. If the players are those of the `last` game, the next of them starts.
[[nodiscard]] GameRecord undealtGame(const GameSetup& setup, std::optional<DealNumber> deal = {},
                                     const GameRecord& last = {});

/// The same cards in the same places, as a game of its own that sets no record.
[[nodiscard]] GameRecord replayOf(GameRecord record);

/// A deck with enough emoji for any board.
[[nodiscard]] Deck emojiDeck();

struct Deal {
    GameRecord record;
    /// A sentence for each way in which the game differs from what was asked for.
    QStringList notes;
    DownloadedPictures pictures;
    /// By symbol. Only dealFrom() sets them.
    QList<Entry> drawn;
};

/// Draws from `deck` and lays the cards out, on a smaller board or in pairs where the deck demands it.
/// Empty if the deck has too few cards.
[[nodiscard]] std::optional<Deal> dealFrom(const GameRecord& undealt, const Deck& deck);

/// The sentence for a deck that dealFrom() cannot deal.
[[nodiscard]] QString tooFewPairsIn(const Deck& deck);

/// Deals emoji instead if the deck is too small or missing. `problem` says why it is missing.
[[nodiscard]] Deal dealOrFallBack(const GameRecord& undealt, const std::optional<Deck>& deck,
                                  QString problem);

/// The sides by position, in the player's language.
[[nodiscard]] QList<Side> translatedSidesOf(const GameRecord& record);

} // namespace memorygame
