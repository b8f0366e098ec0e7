#pragma once

#include "memorygame/narration/card_names.h"
#include "memorygame/session/viewer.h"

namespace memorygame {

/// Answers in words what a sighted player finds out with a glance at the table.
class TableDescription {
    Q_DECLARE_TR_FUNCTIONS(TableDescription)

public:
    /// Make one for each question, since it describes only the current game. `title` is the GameKind's.
    TableDescription(const Viewer& viewer, QString title, bool brief);

    /// Lists every card in the row that contains `position`.
    [[nodiscard]] QString row(Position position) const;
    [[nodiscard]] QString cardsLeft() const;
    [[nodiscard]] QString othersLastTurn() const;
    /// Names the kind of game, the deck, the size and the players.
    [[nodiscard]] QString game() const;

    /// "Classic, Animals".
    [[nodiscard]] QString kindAndDeck() const;
    /// "8 pairs in 4 rows of 4".
    [[nodiscard]] QString size() const;
    [[nodiscard]] QString nameOf(const Side& side) const { return m_names.of(side); }
    /// Each card's name with its place.
    [[nodiscard]] QStringList placed(const QList<SeenCard>& cards) const;

private:
    /// The card's label, and whatever the card shows.
    [[nodiscard]] QString glance(Position position) const;

    const GameTerms& m_terms;
    const SeatView& m_view;
    CardNames m_names;
    QString m_title;
    bool m_brief;
};

} // namespace memorygame
