#pragma once

#include "memorygame/decks/deck_folder.h"
#include "memorygame/platform/progress.h"

#include <memory>

class QTemporaryDir;

namespace memorygame {

/// The player's own decks, shared by every window. A replaced or removed deck can be restored for 30 days.
/// Every call goes to the disk, and is safe on any thread. Calls that look at every deck can take a second,
/// and belong in the background.
class DeckLibrary {
public:
    struct Listing {
        /// In order of title.
        QList<DeckSummary> decks;
        /// Names each deck that cannot be loaded, and why. Its files are left alone.
        QStringList notes;
    };

    struct Saved {
        Deck deck;
        /// Set when the deck had to be saved beside the one it was meant to replace.
        QString note;
        /// Set when nothing was saved.
        QString error;
    };

    struct KeptDeck {
        DeckSummary deck;
        disk::KeptVersion version;
        /// False for an earlier version of a deck that still exists.
        bool wasDeleted = false;
    };

    /// Holds an import's media until its deck is saved. The folder is removed with the last pointer to it.
    struct Staging {
        std::shared_ptr<QTemporaryDir> folder;
        QString error;
    };

    /// Tests a person by their id. It may be called from any thread.
    using OwnerTest = std::function<bool(const QString& owner)>;

    /// Decks whose owner `isSomeoneElse` are not listed, found or loaded.
    explicit DeckLibrary(QString folder, OwnerTest isSomeoneElse = {})
        : m_folder(std::move(folder)), m_isSomeoneElse(std::move(isSomeoneElse)) {}

    [[nodiscard]] const QString& folder() const { return m_folder; }

    [[nodiscard]] Listing list() const;
    /// Loads a deck of the library, or a built-in deck.
    [[nodiscard]] std::optional<Deck> load(const DeckId& id) const;
    /// Whether load() would give this deck again, found out much faster than by loading.
    [[nodiscard]] bool isCurrent(const Deck& deck) const;
    /// Finds a deck by its id or title, in any letter case.
    [[nodiscard]] std::optional<Deck> findByName(const QString& name) const;
    /// The most recently changed deck comes first.
    [[nodiscard]] QList<Deck> find(const std::function<bool(const Deck&)>& isWanted) const;
    [[nodiscard]] bool isShown(const Deck& deck) const;
    /// Whether the deck exists or was deleted, and belongs to someone else.
    [[nodiscard]] bool hides(const DeckId& id) const;
    /// Empty for a key that does not lead into the library.
    [[nodiscard]] QString mediaPath(const MediaKey& key) const { return mediaPathIn(m_folder, key); }

    [[nodiscard]] Staging makeStagingFolder() const;

    /// Adds a deck that has no id, or replaces the stored deck. If that has changed or gone since loading,
    /// this one is saved as a new deck. A duplicate title gets a number, and an entry that has become another
    /// pair gets a new id. Saving can be cancelled until it writes.
    [[nodiscard]] Saved save(Deck deck, const Progress& progress = unwatched) const;
    /// Stores a valid deck of another library under the id and date that it has there. Its title is made
    /// distinct from those of `decks`, which it then joins. Returns why it failed, or nothing.
    [[nodiscard]] QString adopt(Deck deck, QList<DeckSummary>& decks) const;
    /// Returns why it failed, or nothing.
    [[nodiscard]] QString remove(const DeckId& id) const;

    /// Takes back the save that gave this deck, unless the deck has changed since.
    [[nodiscard]] Saved undo(const Deck& saved) const;

    /// Newest first.
    [[nodiscard]] QList<Deck> earlierVersions(const DeckId& id) const;
    /// The deleted decks and earlier versions that can be restored.
    [[nodiscard]] QList<KeptDeck> kept() const;
    /// The version that the restored deck replaces is kept too.
    [[nodiscard]] Saved restore(const KeptDeck& kept) const;
    /// Returns why it failed, or nothing.
    [[nodiscard]] QString removeForGood(const KeptDeck& kept) const;
    /// Removes what can no longer be restored, and what killed imports left.
    void tidy() const;
    /// Permanently removes the decks whose owner `isGone`.
    void removeDecksOf(const OwnerTest& isGone) const;

private:
    [[nodiscard]] DeckFolder folderOf(const DeckId& id) const { return {m_folder, id}; }
    [[nodiscard]] QList<DeckFolder> folders() const;
    [[nodiscard]] QString lockedPath() const { return m_folder + "/library"; }
    /// Includes other people's decks, so that a title always means one deck.
    [[nodiscard]] QList<DeckSummary> allDecks() const { return DeckLibrary(m_folder).list().decks; }
    [[nodiscard]] Saved store(Deck deck, const QList<DeckSummary>& decks) const;

    QString m_folder;
    OwnerTest m_isSomeoneElse;
};

} // namespace memorygame
