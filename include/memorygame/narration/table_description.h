#pragma once

#include "memorygame/narration/card_names.h"
#include "memorygame/session/viewer.h"

namespace memorygame {

/// Answers in words what a sighted player finds out with a glance at the table.
class TableDescription {
    Q_DECLARE_TR_FUNCTIONS(TableDescription)

public:
    /// Do not keep it: it is for the game of the moment. `title` is that of the kind of game.
    TableDescription(const Viewer& viewer, QString title, bool brief);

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
    [[nodiscard]] QString nameOf(const Side& side) const { return m_names.of(side); }
    /// Each card's name with its place.
    [[nodiscard]] QStringList placed(const QList<SeenCard>& cards) const;

private:
    /// Its label, and whatever it shows now.
    [[nodiscard]] QString glance(Position position) const;

    const GameTerms& m_terms;
    const SeatView& m_view;
    CardNames m_names;
    QString m_title;
    bool m_brief;
};

} // namespace memorygame
