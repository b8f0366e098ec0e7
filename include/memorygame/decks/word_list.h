#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/decks/separated_rows.h"

#include <optional>

namespace memorygame {

/// What was read from some source of cards.
struct Reading {
    QList<Entry> entries;
    /// What was skipped or guessed, and why.
    QStringList notes;
    /// Set when nothing could be read.
    QString error;
    /// For a word list: how its rows were split.
    std::optional<Separator> separator;
};

inline constexpr qint64 maxListBytes = qint64{10} * 1024 * 1024;

/// Reads a word list in any of the forms that docs/decks.md describes. `separator` overrides both what
/// the list declares and what would be detected.
[[nodiscard]] Reading readWordList(const QByteArray& bytes, std::optional<Separator> separator = {});

} // namespace memorygame
