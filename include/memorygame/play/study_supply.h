#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/play/study.h"

#include <QFuture>

namespace memorygame {

class GameStore;
struct GameSetup;

struct SuppliedStudy {
    Study study;
    /// Says why it is not of the deck that was asked for.
    QString note;
};

/// The deck that a lesson with this set-up asks for.
[[nodiscard]] DeckId deckToPractise(const GameSetup& setup);

/// Says that this deck cannot be practised, and which can.
[[nodiscard]] QString cannotPractise(const DeckId& id, const QString& title);

/// Reads in the background. Practice's own deck stands in for one that cannot be practised.
[[nodiscard]] QFuture<SuppliedStudy> supplyStudy(const DeckId& id, const DeckLibrary& library,
                                                 GameStore& store);

} // namespace memorygame
