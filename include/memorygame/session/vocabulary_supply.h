#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/vocabulary.h"

#include <QFuture>

namespace memorygame {

class Activity;
class GameStore;
struct GameSetup;

struct SuppliedVocabulary {
    Vocabulary vocabulary;
    /// Says why another deck was used than the one asked for. Usually empty.
    QStringList notes;
};

/// The deck that a lesson with this set-up asks for.
[[nodiscard]] DeckId deckToPractise(const GameSetup& setup);

/// Says that this deck cannot be practised, and which can.
[[nodiscard]] QString cannotPractise(const DeckId& id, const QString& title);

/// Reads the set-up's deck and parts in the background. Practice's own deck stands in for one that cannot be
/// practised.
[[nodiscard]] QFuture<SuppliedVocabulary> supplyVocabulary(const GameSetup& setup, const DeckLibrary& library,
                                                           GameStore& store);

/// Reads the vocabulary of an activity's set-up and calls `receiver`, at once unless the deck is slow to
/// read.
void withVocabulary(Activity& activity, const std::function<void(const SuppliedVocabulary&)>& receiver);

} // namespace memorygame
