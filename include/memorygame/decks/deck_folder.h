#pragma once

#include "memorygame/decks/deck_file.h"
#include "memorygame/platform/kept_versions.h"

namespace memorygame {

/// The folder of one of the player's decks: its deck.json, earlier versions of that file, and their media.
/// deck.json is replaced last and atomically, so a deck is always whole. Callers that change the folder must
/// hold the library's lock. A returned QString says why a call failed, or is empty.
class DeckFolder {
public:
    DeckFolder(QString library, DeckId id) : m_library(std::move(library)), m_id(std::move(id)) {}

    [[nodiscard]] const DeckId& id() const { return m_id; }
    [[nodiscard]] QString deckFile() const { return path() + "/deck.json"; }
    [[nodiscard]] bool holdsDeck() const;
    [[nodiscard]] QList<disk::KeptVersion> keptVersions() const { return disk::keptVersions(deckFile()); }

    /// Reads deck.json or a kept version of it.
    [[nodiscard]] LoadedDeck load(const QString& file) const;
    [[nodiscard]] LoadedDeck load() const { return load(deckFile()); }
    /// A hash of deck.json. Empty if the file cannot be read.
    [[nodiscard]] QByteArray revision() const;

    [[nodiscard]] bool hasMediaOf(Deck deck) const;

    /// Copies in the deck's media from elsewhere in the library, and keeps the version that it replaces.
    /// On success, `deck` is as load() would give it. A failure leaves the disk as it was.
    [[nodiscard]] QString store(Deck& deck) const;

    /// Removes the media that no version uses, and the folder once it has no version.
    void removeUnused() const;
    /// Removes the deck with all its versions.
    void removeForGood() const;
    /// Removes expired versions, and what a killed program left a day or more ago.
    void tidy() const;

private:
    [[nodiscard]] QString path() const { return m_library + '/' + m_id.text(); }
    [[nodiscard]] QString takeMedia(Deck& deck, QStringList& added) const;

    QString m_library;
    DeckId m_id;
};

/// Copies a picture or a sound of the library, or a built-in one. Returns why it failed, or nothing.
[[nodiscard]] QString copyMedia(const QString& library, const MediaKey& key, const QString& path);

/// Empty for a key that does not lead into the library.
[[nodiscard]] QString mediaPathIn(const QString& library, const MediaKey& key);

} // namespace memorygame
