#pragma once

#include "memorygame/decks/deck.h"

#include <memory>
#include <optional>

class QTemporaryDir;

namespace memorygame {

/// The player's own decks: a folder each, with its cards in deck.json and its own copies of any pictures.
/// A deck exists once that file does, so an interrupted import leaves no half deck. Every call goes to
/// the disk, and may be made from any thread.
class DeckLibrary {
public:
    struct Listing {
        /// In order of title.
        QList<Deck> decks;
        /// Names each deck that is damaged or from a newer version. Those are left as they are.
        QStringList notes;
    };

    struct Saved {
        Deck deck;
        /// Set when nothing was saved.
        QString error;
    };

    explicit DeckLibrary(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] Listing list() const;
    /// A deck of the library, or a built-in one.
    [[nodiscard]] std::optional<Deck> load(const QString& id) const;
    /// As load(), but also by title, in any letter case.
    [[nodiscard]] std::optional<Deck> findByName(const QString& name) const;
    [[nodiscard]] std::optional<Deck> findBySources(const QStringList& sources) const;
    [[nodiscard]] static bool isOwn(const QString& id);

    /// A folder for readPictures() to put copies in until their deck is saved. It removes itself.
    [[nodiscard]] std::shared_ptr<QTemporaryDir> makeStagingFolder() const;

    /// Adds a deck that has no id, and replaces one that has. Takes over its staged pictures, removes
    /// those it no longer uses, and numbers a title that another deck has.
    [[nodiscard]] Saved save(Deck deck) const;
    [[nodiscard]] bool remove(const QString& id) const;

    /// Empty for a key that does not lead into the library.
    [[nodiscard]] QString picturePath(const QString& key) const;

private:
    [[nodiscard]] QString deckFile(const QString& id) const { return m_folder + '/' + id + "/deck.json"; }
    [[nodiscard]] QString distinctTitle(const Deck& deck) const;
    [[nodiscard]] bool takePictures(Deck& deck) const;
    void removeUnusedPictures(const Deck& deck) const;
    void removeLeftovers() const;

    QString m_folder;
};

} // namespace memorygame
