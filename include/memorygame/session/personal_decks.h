#pragma once

#include "memorygame/decks/deck_library.h"

namespace memorygame {

class People;
struct Person;

/// The library without the decks that are for someone else. A deck whose owner is not known here, as after
/// copying it from another computer, is everyone's.
[[nodiscard]] DeckLibrary libraryOf(const People& people, const Person& person);

/// Deletes the personal decks and drafts of people who have been removed for good.
void removeDecksOfTheGone(const People& people);

} // namespace memorygame
