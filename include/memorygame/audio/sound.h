#pragma once

#include "memorygame/audio/cues.h"
#include "memorygame/decks/side.h"

#include <optional>

namespace memorygame {

/// One thing to be heard: a cue, or else a card's sound, or else words.
struct Sound {
    std::optional<Cue> cue;
    MediaKey key;
    QString words;
    /// A code such as "de".
    QString language;

    bool operator==(const Sound&) const = default;
};

} // namespace memorygame
