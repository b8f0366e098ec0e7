#pragma once

#include "memorygame/decks/side.h"
#include "memorygame/engine/types.h"

#include <QCoreApplication>
#include <QHash>

namespace memorygame {

/// What the cards of one board are called in speech.
class CardNames {
    Q_DECLARE_TR_FUNCTIONS(CardNames)

public:
    /// A card's state, apart from what it shows.
    struct Status {
        bool matched = false;
        /// Picked among open cards, or pointed out.
        bool marked = false;
        /// The player who took it, if any.
        QString owner;
    };

    CardNames() = default;
    /// `sides` are those of all the board's cards, in any order.
    explicit CardNames(const QList<Side>& sides);

    /// "B3": the column's letter and the row's number.
    [[nodiscard]] static QString label(Position position, int cards);

    /// The side's name, with a hint if another on the board sounds the same: "Essen, capital E".
    [[nodiscard]] QString of(const Side& side) const;
    /// "Cactus, matched" or "Face down".
    [[nodiscard]] QString describe(const std::optional<Side>& side, const Status& status) const;

    /// "Cactus, matched, row 3, column 2", or if brief "B3, Cactus, matched", and just "B3" when face down.
    [[nodiscard]] QString at(Position position, int cards, bool brief, const std::optional<Side>& side,
                             const Status& status) const;

private:
    [[nodiscard]] static QString spell(QChar letter, QChar rival);

    QHash<QString, QString> m_toldApart;
};

} // namespace memorygame
