#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/web/class_list.h"

#include <QCoreApplication>

namespace memorygame {

/// One teacher's results for all her decks. Every call goes to the disk, and belongs in the background.
class ClassBook {
    Q_DECLARE_TR_FUNCTIONS(ClassBook)

public:
    static constexpr qsizetype mostPastedCharacters = 1'000'000;

    /// A deck's list after a change.
    struct Page {
        ClassList list;
        /// Sentences on what was done, and on what could not be.
        QStringList notes;
    };

    ClassBook(Locations teacher, DeckLibrary library)
        : m_teacher(std::move(teacher)), m_library(std::move(library)) {}

    /// A book whose pages show these lessons alone.
    [[nodiscard]] ClassBook only(const QSet<quint32>& lessons) const {
        ClassBook book = *this;
        book.m_shown = lessons;
        return book;
    }

    [[nodiscard]] Page open(const DeckId& deck) const;
    /// Adds each result in the text to the deck that has its words, trying `shown` first. Returns the page of
    /// the first result's deck.
    [[nodiscard]] Page paste(const QString& text, const DeckId& shown) const;
    [[nodiscard]] Page change(const DeckId& deck, const QList<PupilResult>& added,
                              const QList<PupilResult>& removed) const;

private:
    Locations m_teacher;
    DeckLibrary m_library;
    /// Empty for all.
    QSet<quint32> m_shown;
};

} // namespace memorygame
