#pragma once

#include "memorygame/decks/deck.h"

#include <QDate>

// The code at the end of a result that a pupil copies from the page. docs/reference/data-formats.md describes
// it.

namespace memorygame {

inline constexpr QLatin1String resultMark("MG1:");

/// What stands for a pair in a result. It does not depend on the library, the file or the game's language.
[[nodiscard]] quint32 tagOf(const Entry& entry, const DeckId& deck);

struct SentResult {
    struct Word {
        quint32 tag = 0;
        /// For a missed word, the index of the word that it was first mistaken for.
        std::optional<qsizetype> mistakenFor;
        /// False for a word that only filled a round, and that another was mistaken for.
        bool isPractised = true;
    };

    quint32 lesson = 0;
    QDate day;
    QString name;
    QList<Word> words;
};

struct FoundResults {
    QList<SentResult> results;
    /// For each code that cannot be read, the words in front of it, which may be empty.
    QStringList garbled;

    [[nodiscard]] bool isEmpty() const { return results.isEmpty() && garbled.isEmpty(); }
};

/// Finds the results among any other text, even if a mail has wrapped or quoted them.
[[nodiscard]] FoundResults findResults(const QString& text);

} // namespace memorygame
