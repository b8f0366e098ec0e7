#include "memorygame/engine/review.h"

#include "memorygame/engine/expected_moves.h"

#include <algorithm>

namespace memorygame {
namespace {

/// When each card was last shown, and so what a perfect memory holds.
class Looks {
public:
    Looks(std::span<const Symbol> layout, bool previewed)
        : m_layout(layout), m_moves(layout.size(), previewed ? 0 : never) {}

    void add(Position position, int move) { m_moves[position] = move; }
    [[nodiscard]] bool hasSeen(Position position) const { return m_moves[position] != never; }

    /// A card with the same symbol as `position` that was last shown before `move`.
    [[nodiscard]] std::optional<EarlierLook> partnerSeenBefore(Position position, int move) const {
        for (Position other = 0; other < std::ssize(m_layout); ++other) {
            const bool partner = other != position && m_layout[other] == m_layout[position];
            if (partner && hasSeen(other) && m_moves[other] < move)
                return EarlierLook{other, m_moves[other]};
        }
        return std::nullopt;
    }

private:
    static constexpr int never = -1;

    std::span<const Symbol> m_layout;
    std::vector<int> m_moves;
};

/// What is known of a game of pairs, reduced to the counts that its expectation depends on.
struct Knowledge {
    /// Unmatched pairs with both cards seen. Each takes exactly one move.
    int knownPairs = 0;
    /// The other unmatched pairs, and how many of those have one card seen.
    int pairs = 0;
    int singles = 0;

    [[nodiscard]] int unseen() const { return 2 * pairs - singles; }
    [[nodiscard]] Knowledge withNewSingle() const { return {knownPairs, pairs, singles + 1}; }
    [[nodiscard]] Knowledge withNewPair() const { return {knownPairs + 1, pairs - 1, singles - 1}; }
};

/// Follows a game of pairs without a preview, flip by flip.
class PairsReviewer {
public:
    explicit PairsReviewer(std::span<const Symbol> layout)
        : m_layout(layout), m_looks(layout, false), m_known{.pairs = static_cast<int>(layout.size() / 2)},
          m_bestPlay(m_known.pairs), m_expected(betweenMoves(m_known)) {}

    [[nodiscard]] double expected() const { return m_expected; }

    [[nodiscard]] FlipReview turnFirst(Position position) {
        const bool isNew = !m_looks.hasSeen(position);
        const auto chosen = isNew ? std::optional(betweenMoves(m_known)) : std::nullopt;
        m_partner = m_looks.partnerSeenBefore(position, m_move);
        m_first = position;
        learn(position);
        return step(chosen, m_partner ? betweenMoves(m_known) : withSingleOpen(m_known));
    }

    [[nodiscard]] FlipReview turnSecond(Position position) {
        const bool isNew = !m_looks.hasSeen(position);
        const auto chosen = isNew ? std::optional(afterNewSecondCard()) : std::nullopt;
        learn(position);
        const bool matched = m_layout[position] == m_layout[m_first];
        if (matched)
            --m_known.knownPairs;
        FlipReview review = step(chosen, 1 + betweenMoves(m_known));
        if (!matched && review.slip > 0)
            review.missedPartner = m_partner;
        m_expected = betweenMoves(m_known);
        ++m_move;
        return review;
    }

private:
    [[nodiscard]] double betweenMoves(const Knowledge& known) const {
        return known.knownPairs + m_bestPlay.moves(known.pairs, known.singles);
    }

    [[nodiscard]] double withSingleOpen(const Knowledge& known) const {
        return known.knownPairs + m_bestPlay.movesWithCardOpen(known.pairs, known.singles);
    }

    [[nodiscard]] double afterNewSecondCard() const {
        if (!m_partner)
            return withSingleOpen(m_known);
        // The partner is known, so this move is a miss whatever the new card is.
        double total = m_known.singles > 0 ? m_known.singles * betweenMoves(m_known.withNewPair()) : 0;
        if (m_known.singles < m_known.pairs)
            total += (m_known.unseen() - m_known.singles) * betweenMoves(m_known.withNewSingle());
        return 1 + total / m_known.unseen();
    }

    void learn(Position position) {
        if (!m_looks.hasSeen(position)) {
            const bool completesPair = m_looks.partnerSeenBefore(position, m_move + 1).has_value();
            m_known = completesPair ? m_known.withNewPair() : m_known.withNewSingle();
        }
        m_looks.add(position, m_move);
    }

    /// Updates the expected moves to `seen`. `chosen` is the expectation just before a new card shows.
    [[nodiscard]] FlipReview step(std::optional<double> chosen, double seen) {
        constexpr double roundingError = 1e-11;
        const double slip = chosen.value_or(seen) - m_expected;
        m_expected = seen;
        return {.slip = slip > roundingError ? slip : 0, .luck = chosen.value_or(seen) - seen};
    }

    std::span<const Symbol> m_layout;
    Looks m_looks;
    Knowledge m_known;
    ExpectedMoves m_bestPlay;
    double m_expected;
    int m_move = 1;
    Position m_first = 0;
    std::optional<EarlierLook> m_partner;
};

Review reviewPairs(std::span<const Symbol> layout, std::span<const TimedFlip> flips) {
    PairsReviewer reviewer(layout);
    Review review{.par = reviewer.expected()};
    for (const TimedFlip& flip : flips) {
        const bool first = review.flips.size() % 2 == 0;
        review.flips.push_back(first ? reviewer.turnFirst(flip.position)
                                     : reviewer.turnSecond(flip.position));
    }
    return review;
}

/// Every card has been shown, so the flip that spoils a group costs exactly its move.
Review reviewAfterPreview(const BoardSpec& board, std::span<const Symbol> layout,
                          std::span<const TimedFlip> flips) {
    Review review{.par = static_cast<double>(board.groups), .flips = std::vector<FlipReview>(flips.size())};
    Looks looks(layout, true);
    int lastSpoiled = 0;
    for (int index = 0; index < std::ssize(flips); ++index) {
        const int move = index / board.groupSize + 1;
        const Position first = flips[index - index % board.groupSize].position;
        looks.add(flips[index].position, move);
        if (lastSpoiled < move && layout[flips[index].position] != layout[first]) {
            review.flips[index] = {.slip = 1, .missedPartner = looks.partnerSeenBefore(first, move)};
            lastSpoiled = move;
        }
    }
    return review;
}

/// Stands in for slips where there is no par: the moves that a known card spoiled, or that passed over a
/// group whose every card had been seen. A new card that spoils a move is luck, and what follows it is not
/// judged.
int forgetfulMoves(int groupSize, std::span<const Symbol> layout, std::span<const TimedFlip> flips) {
    std::vector<bool> seen(layout.size());
    int count = 0;
    for (auto move = flips.begin(); flips.end() - move >= groupSize; move += groupSize) {
        const auto fits = [&](Position position) { return layout[position] == layout[move->position]; };
        const auto spoiler = std::ranges::find_if_not(move, move + groupSize, fits, &TimedFlip::position);
        int known = 0;
        for (auto flip = move; flip != spoiler; ++flip)
            seen[flip->position] = true;
        for (Position position = 0; position < std::ssize(layout); ++position)
            known += seen[position] && fits(position) ? 1 : 0;
        if (spoiler != move + groupSize && (seen[spoiler->position] || known == groupSize))
            ++count;
        for (auto flip = spoiler; flip != move + groupSize; ++flip)
            seen[flip->position] = true;
    }
    return count;
}

} // namespace

int starsFor(double slips, int groups) {
    return 1 + (slips <= groups * 0.75 ? 1 : 0) + (slips <= groups * 0.25 ? 1 : 0);
}

double slipsOf(const Rules& rules, std::span<const Symbol> layout, std::span<const TimedFlip> flips) {
    const std::optional<Review> review = reviewGame(rules, layout, flips);
    return review ? review->slips : forgetfulMoves(rules.board.groupSize, layout, flips);
}

std::optional<Review> reviewGame(const Rules& rules, std::span<const Symbol> layout,
                                 std::span<const TimedFlip> flips) {
    const BoardSpec& board = rules.board;
    const bool allShown = board.hasPreview() || rules.board.variant.openCards;
    if (rules.seats.count > 1 || (board.groupSize > 2 && !allShown))
        return std::nullopt;
    Review review = allShown ? reviewAfterPreview(board, layout, flips) : reviewPairs(layout, flips);
    for (const FlipReview& flip : review.flips) {
        review.slips += flip.slip;
        review.luck += flip.luck;
    }
    return review;
}

} // namespace memorygame
