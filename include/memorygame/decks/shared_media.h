#pragma once

#include "memorygame/decks/deck_library.h"

#include <QHash>
#include <QTemporaryDir>

namespace memorygame {

/// The pictures and sounds of a deck that leaves this computer. Each holds only what its card shows or
/// plays: a picture is cut to its crop, and a sound is written anew from the samples that are played.
class SharedMedia {
public:
    explicit SharedMedia(DeckLibrary library) : m_library(std::move(library)) {}

    /// Makes the side refer to such files. A sound that cannot be decoded is left out, with a note. Returns a
    /// sentence that says why it failed, or nothing.
    [[nodiscard]] QString take(Side& side);

    /// Their paths, which hold for as long as this does.
    [[nodiscard]] QStringList files() const;
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] qint64 bytes() const { return m_bytes; }

private:
    [[nodiscard]] QString takePicture(Side& side);
    [[nodiscard]] QString takeSound(Side& side);
    /// Returns the file's name.
    [[nodiscard]] QString add(const QString& path);

    DeckLibrary m_library;
    QTemporaryDir m_folder;
    /// By the notation of a side that has nothing else, the name of the file that was made for it.
    QHash<QString, QString> m_made;
    QHash<QString, QString> m_pathOf;
    QStringList m_notes;
    qint64 m_bytes = 0;
};

} // namespace memorygame
