#pragma once

#include "memorygame/decks/deck_library.h"

#include <QTemporaryDir>

namespace memorygame {

/// The pictures and sounds of a deck that leaves this computer. Each holds only what its card shows or
/// plays: a picture is cut to its crop, and a sound is written anew from the samples that are played.
class SharedMedia {
public:
    /// The longer side of a small picture, which still fills a card on a phone.
    static constexpr int smallSide = 384;

    explicit SharedMedia(DeckLibrary library, bool smallPictures = false)
        : m_library(std::move(library)), m_smallPictures(smallPictures) {}

    /// Points both sides at shareable files, and returns why that failed, or nothing. A sound that cannot be
    /// decoded is left out, with a note.
    [[nodiscard]] QString take(Entry& entry);

    /// The paths of the files, valid for the life of this object.
    [[nodiscard]] QStringList files() const;
    /// The path of a picture or a sound of an entry that has been taken.
    [[nodiscard]] QString pathOf(const MediaKey& key) const { return m_pathOf.value(key); }
    [[nodiscard]] QStringList notes() const;
    [[nodiscard]] qint64 bytes() const { return m_bytes; }

private:
    [[nodiscard]] QString take(Side& side);
    [[nodiscard]] QString takePicture(Side& side);
    [[nodiscard]] QString takeSound(Side& side);
    /// Returns the file's name.
    [[nodiscard]] QString add(const QString& path);

    DeckLibrary m_library;
    bool m_smallPictures;
    QTemporaryDir m_folder;
    /// The name of the file that was made for each picture or sound, keyed by Side::notation().
    QHash<QString, QString> m_made;
    QHash<QString, QString> m_pathOf;
    QStringList m_notes;
    qint64 m_bytes = 0;
};

} // namespace memorygame
