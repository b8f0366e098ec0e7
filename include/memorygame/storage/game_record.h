#pragma once

#include "memorygame/engine/game.h"
#include "memorygame/storage/player.h"

#include <QDateTime>

namespace memorygame {

/// All that is needed to play a game again to where it stands: its mode and board, its deal and its timed
/// flips. Its locks and scoring come from its mode.
struct GameRecord {
    QString id;
    /// When it was last played.
    QDateTime date;
    const Mode* mode = &modes().front();
    BoardSpec board;
    bool untimedPreview = false;
    /// Empty for a solo game.
    QList<Player> players;
    int firstPlayer = 0;
    HouseRules house;
    Guests guests;

    DealNumber deal = 1;
    /// With noDealNumber, the order of the cards.
    std::vector<int> shuffle;
    /// Whether the player asked for this deal, and so may have known it. Such a game sets no record.
    bool chosenDeal = false;
    /// Whether a card was turned while a hint showed. Such a game sets no record either.
    bool hinted = false;
    QString deck;
    /// The title that one of the player's own decks had when the game was played.
    QString deckTitle;
    /// The deck's language codes, such as "de", if it has any.
    QString frontLanguage;
    QString backLanguage;
    /// By position: each card's symbol, its spoken name, and its Side::notation().
    std::vector<Symbol> layout;
    QStringList names;
    QStringList faces;

    std::vector<TimedFlip> flips;
    Milliseconds elapsed{0};
    /// Whether the cards of the last move are still up.
    bool comparing = false;

    /// False for a mode that the engine does not list, or with no deal number. Neither could be read back.
    [[nodiscard]] bool canBeStored() const { return findMode(mode->key) == mode && deal != noDealNumber; }
    [[nodiscard]] Rules rules() const;
    /// The game as it stands. Empty if the flips are not legal.
    [[nodiscard]] std::optional<Game> game() const;
    /// Whether the last match has been turned. The flips must be legal.
    [[nodiscard]] bool isDecided() const { return game().value().isDecided(); }
};

struct ParsedRecord {
    /// Empty if the data is damaged or from a newer version.
    std::optional<GameRecord> record;
    bool isNewer = false;
};

inline constexpr int recordVersion = 2;

[[nodiscard]] QString newGameId();

/// One line of JSON, with its line feed. The record's flips must be legal.
[[nodiscard]] QByteArray recordToJson(const GameRecord& record);

/// Accepts only a record whose game can be played.
[[nodiscard]] ParsedRecord recordFromJson(const QByteArray& json);

} // namespace memorygame
