#pragma once

#include "memorygame/room/door.h"
#include "memorygame/room/own_game.h"

// These functions turn the host's set-up into a room's.

namespace memorygame {

enum class Way { OneBoard, BoardEach, LessonEach };

/// Words of one deck that are played in place of the host's own choice.
struct ChosenWords {
    DeckId deck;
    std::vector<WordId> words;
};

/// The set-up's deck, parts and size, as a game that a page can play: in pairs, with no preview, score or
/// voice. It has no players.
[[nodiscard]] GameSetup roomSetupOf(const GameSetup& usual, Way way, const ChosenWords& chosen);

/// Seats those who are at the computer, and as many guests as fit, in their order.
[[nodiscard]] GameSetup seated(GameSetup setup, QList<Player> atHome, const QList<Guest>& guests);

struct PreparedAssignment {
    Assignment assignment;
    /// A sentence, set if there is nothing to play.
    QString problem;
};

/// Picks the cards that everyone gets. A lesson takes the words that the class has had least, going by its
/// `results`. Slow, so call it in the background.
[[nodiscard]] PreparedAssignment prepareAssignment(const GameSetup& setup, const DeckLibrary& library,
                                                   const QList<PupilResult>& results,
                                                   const Progress& progress);

} // namespace memorygame
