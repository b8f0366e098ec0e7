#pragma once

#include "memorygame/engine/types.h"

#include <span>
#include <string_view>
#include <vector>

namespace memorygame {

struct BoardSpec {
    static constexpr int minGroups = 2;
    static constexpr int minGroupSize = 2;
    static constexpr int maxGroupSize = 4;
    static constexpr int maxCards = 100;
    static constexpr std::chrono::seconds maxPreview{60};

    int groups = 8;
    int groupSize = 2;
    /// How long all cards show before play. Zero for no preview.
    std::chrono::seconds preview{0};

    [[nodiscard]] int cards() const { return groups * groupSize; }
    [[nodiscard]] bool hasPreview() const { return preview.count() > 0; }
    [[nodiscard]] bool isValid() const;
    bool operator==(const BoardSpec&) const = default;
};

/// Who takes turns. One seat is a solo game.
struct Seats {
    static constexpr int maxCount = 4;

    int count = 1;
    int first = 0;
};

struct Rules {
    BoardSpec board;
    /// How long the board stays locked after the last card of a group.
    Milliseconds matchLock{700};
    Milliseconds missLock{700};
    /// Whether a match is counted at its last flip, rather than when the lock ends.
    bool countsAtOnce = false;
    /// Whether matches earn points for speed.
    bool scored = false;
    Seats seats;
    /// Whether every card lies face up throughout, so that a flip only picks it.
    bool openCards = false;
    /// Whether a move takes a card from each half of the board, so that a second from the same half takes the
    /// place of the first.
    bool acrossHalves = false;
};

/// What a mode shows around the board.
enum class Panel { Moves, Score, BoardAlone };

struct Mode {
    /// Stable: used on the command line and in stored games.
    std::string_view key;
    Rules rules;
    Panel panel = Panel::Moves;
    /// The deck that is dealt unless the player chooses another.
    std::string_view deck;
    /// Stands in for that deck on a board that is larger than the mode's own.
    std::string_view largeDeck = "mixed";
    /// Whether the player chooses the size of a group and the preview.
    bool adjustable = false;
    /// Whether the date decides the deal, and nobody chooses its cards, size or players.
    bool daily = false;
    /// Whether it is played alone, in rounds whose cards the schedule decides. A round is not stored.
    bool lesson = false;
};

/// Every mode. The first is the default.
[[nodiscard]] std::span<const Mode> modes();

/// The first that is a lesson.
[[nodiscard]] const Mode& lessonMode();

/// Null for an unknown key.
[[nodiscard]] const Mode* findMode(std::string_view key);

/// A mode's rules on the given board. A game for several players has no preview and no speed score, and one
/// with open cards has no preview.
[[nodiscard]] Rules rulesFor(const Mode& mode, BoardSpec board, Seats seats = {}, bool openCards = false);

/// The numbers of groups that are offered as sizes of a board, smallest first, up to `most` groups. That
/// limit is one of them, so that all of a small deck can be played.
[[nodiscard]] std::vector<int> boardSizes(int groupSize, int most);

/// How many columns to lay `cards` out in: a full rectangle where one has a sensible shape, otherwise
/// the shape whose last row is nearest to full.
[[nodiscard]] int columnsFor(int cards);

} // namespace memorygame
