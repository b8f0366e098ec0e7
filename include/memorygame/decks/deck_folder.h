#pragma once

#include "memorygame/decks/deck_file.h"
#include "memorygame/platform/kept_versions.h"

namespace memorygame {

/// One own deck on the disk: its deck.json, the earlier versions of that, and the media of them all.
/// The deck exists while deck.json does, and that file is replaced last and in one step, so a deck is always
/// whole. Those who change it must hold the library's lock. A QString that is returned says why a call
/// failed.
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
    /// Empty if there is no deck.json to read.
    [[nodiscard]] QByteArray revision() const;

    [[nodiscard]] bool hasMediaOf(Deck deck) const;

    /// Copies in the deck's media from elsewhere in the library, and keeps the version that it replaces.
    /// On success, `deck` is as load() would give it. A failure leaves the disk as it was.
    [[nodiscard]] QString store(Deck& deck) const;

    /// Removes the media that no version uses, and the folder once it has no version.
    void removeUnused() const;
    /// With every version.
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
