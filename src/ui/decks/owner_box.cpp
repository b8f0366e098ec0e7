#include "memorygame/ui/decks/owner_box.h"

#include "memorygame/decks/deck.h"
#include "memorygame/ui/common/silently.h"

namespace memorygame {

OwnerBox::OwnerBox(Owners owners, QWidget* parent) : QComboBox(parent), m_owners(std::move(owners)) {
    addItem(tr("Everyone"), QString());
    for (const Person& person : std::as_const(m_owners.people))
        addItem(tr("Only %1").arg(person.name), person.id);
    connect(this, &QComboBox::currentIndexChanged, this, [this] { m_isChosen = true; });
}

void OwnerBox::suggestFor(const Deck& deck) {
    if (m_isChosen)
        return;
    const bool isPersonal = isNeeded() && !deck.id.isOwn() && deck.owner.isEmpty() && deck.isOfPictures();
    const QSignalBlocker notChosen(this);
    silently([&] { setCurrentIndex(std::max(0, findData(isPersonal ? m_owners.bringer : deck.owner))); });
}

} // namespace memorygame
