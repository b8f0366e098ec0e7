#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/media/clip.h"

namespace memorygame {

struct LoadedSound {
    /// Empty if it cannot be played.
    Clip clip;
    /// Whether it goes on past Clip::longest, where the clip ends.
    bool isCut = false;
    /// Why it cannot be played, as a sentence.
    QString problem;
};

/// Decodes a card's sound, which belongs in the background.
[[nodiscard]] LoadedSound loadSound(const DeckLibrary& library, const MediaKey& key);

} // namespace memorygame
