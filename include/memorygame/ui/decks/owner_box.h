#pragma once

#include "memorygame/storage/people.h"

#include <QComboBox>

namespace memorygame {

struct Deck;

/// Whom a deck can be for.
struct Owners {
    QList<Person> people;
    /// The id of the person who is importing or editing the deck.
    QString bringer;
};

/// Chooses whether a deck is for everyone or for one person.
class OwnerBox : public QComboBox {
    Q_OBJECT

public:
    OwnerBox(Owners owners, QWidget* parent);

    /// With one person there is nothing to choose.
    [[nodiscard]] bool isNeeded() const { return m_owners.people.size() > 1; }
    /// Shows the deck's owner, unless the player has chosen one. A new deck of pictures is its bringer's.
    void suggestFor(const Deck& deck);
    /// Empty for everyone.
    [[nodiscard]] QString owner() const { return currentData().toString(); }

private:
    Owners m_owners;
    bool m_isChosen = false;
};

} // namespace memorygame
