#pragma once

#include "memorygame/session/vocabulary.h"
#include "memorygame/storage/class_log.h"

namespace memorygame {

/// The results of one deck, added up for the class.
struct ClassList {
    /// Results whose names differ only in capitals or accents are one pupil's.
    struct Pupil {
        QString name;
        QList<PupilResult> results;
        QDate lastDay;
        /// In the deck's order.
        QList<WordId> missed;
    };

    /// A pupil counts once for a word, by the last day on which they had it.
    struct MissedWord {
        WordId word = 0;
        int missedBy = 0;
        int practisedBy = 0;
        /// The most frequent first.
        QList<WordId> mistakenFor;
    };

    Vocabulary vocabulary;
    /// In the order of their names.
    QList<Pupil> pupils;
    /// The word that most pupils missed comes first. Words that the deck no longer has are left out.
    QList<MissedWord> words;

    [[nodiscard]] static ClassList of(const Vocabulary& vocabulary, const QList<PupilResult>& results);

    /// The words to play next: those that most pupils missed, and enough others for a board.
    [[nodiscard]] std::vector<WordId> hardest() const;
};

} // namespace memorygame
