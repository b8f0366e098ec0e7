#pragma once

#include "memorygame/play/table.h"

namespace memorygame {

/// Answers in words what a sighted player finds out with a glance at the table.
class Survey {
    Q_DECLARE_TR_FUNCTIONS(Survey)

public:
    /// Do not keep it: it refers to the table.
    Survey(const Table& table, bool brief);

    /// Every card in the row of this one.
    [[nodiscard]] QString row(Position position) const;
    [[nodiscard]] QString cardsLeft() const;
    [[nodiscard]] QString othersLastTurn() const;
    /// The mode, the deck, the size and the players.
    [[nodiscard]] QString game() const;

    /// "Classic, Animals".
    [[nodiscard]] QString modeAndDeck() const;
    /// "8 pairs in 4 rows of 4".
    [[nodiscard]] QString size() const;
    /// Each card's name with its place.
    [[nodiscard]] QStringList placed(const QList<SeenCard>& cards) const;

private:
    /// Its label, and whatever it shows now.
    [[nodiscard]] QString glance(Position position) const;

    const Table& m_table;
    const GameTerms& m_terms;
    const TableState& m_state;
    bool m_brief;
};

} // namespace memorygame
