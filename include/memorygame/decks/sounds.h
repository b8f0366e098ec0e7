#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/media/clip.h"

namespace memorygame {

struct LoadedSound {
    /// Empty if the sound cannot be played.
    Clip clip;
    /// Whether the sound was longer than Clip::longest, and the clip ends there.
    bool isCut = false;
    /// Why the sound cannot be played, as a sentence.
    QString problem;
};

/// Decodes a card's sound. It is slow, so call it in the background.
[[nodiscard]] LoadedSound loadSound(const DeckLibrary& library, const MediaKey& key);

} // namespace memorygame
