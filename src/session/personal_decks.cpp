#include "memorygame/session/personal_decks.h"

#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/storage/people.h"

#include <algorithm>

namespace memorygame {

DeckLibrary libraryOf(const People& people, const Person& person) {
    return DeckLibrary(people.decksFolder(), [people, id = person.id](const QString& owner) {
        return owner != id && std::ranges::count(people.all(), owner, &Person::id) > 0;
    });
}

void removeDecksOfTheGone(const People& people) {
    QList<Person> gone = people.all();
    gone.removeIf(std::not_fn(&Person::isGoneForGood));
    if (gone.isEmpty())
        return;
    const auto isGone = [&](const QString& owner) {
        return std::ranges::count(gone, owner, &Person::id) > 0;
    };
    const DeckLibrary library(people.decksFolder());
    library.removeDecksOf(isGone);
    for (const UnsavedDeck::Found& draft : UnsavedDeck::allAbandoned(library)) {
        if (isGone(draft.deck.owner))
            draft.keeper->remove();
    }
}

} // namespace memorygame
