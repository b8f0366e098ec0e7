#pragma once

#include "memorygame/decks/deck_folder.h"
#include "memorygame/platform/progress.h"

#include <memory>

class QTemporaryDir;

namespace memorygame {

/// The player's own decks, shared by every window. Nothing in it is destroyed at once: a deck that is
/// replaced or removed can be restored for 30 days. Every call goes to the disk, and may be made from any
/// thread. Those that look at every deck can take a second, and belong in the background.
class DeckLibrary {
public:
    struct Listing {
        /// In order of title.
        QList<DeckSummary> decks;
        /// Names each deck that cannot be loaded, and why. Those are left as they are.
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
        /// Otherwise it is an earlier version of a deck.
        bool wasDeleted = false;
    };

    /// A folder for an import's copies until their deck is saved. It goes with its last owner.
    struct Staging {
        std::shared_ptr<QTemporaryDir> folder;
        QString error;
    };

    /// Says something of the person with this id. It may be called from any thread.
    using OwnerTest = std::function<bool(const QString& owner)>;

    /// Decks whose owner `isSomeoneElse` are not listed, found or loaded.
    explicit DeckLibrary(QString folder, OwnerTest isSomeoneElse = {})
        : m_folder(std::move(folder)), m_isSomeoneElse(std::move(isSomeoneElse)) {}

    [[nodiscard]] const QString& folder() const { return m_folder; }

    [[nodiscard]] Listing list() const;
    /// A deck of the library, or a built-in one.
    [[nodiscard]] std::optional<Deck> load(const DeckId& id) const;
    /// Whether load() would give this deck again. It is much quicker.
    [[nodiscard]] bool isCurrent(const Deck& deck) const;
    /// By id or title, in any letter case.
    [[nodiscard]] std::optional<Deck> findByName(const QString& name) const;
    /// The last to be changed comes first.
    [[nodiscard]] QList<Deck> find(const std::function<bool(const Deck&)>& isWanted) const;
    [[nodiscard]] bool isShown(const Deck& deck) const;
    /// Whether there is such a deck, or was until it was deleted, and it is for someone else.
    [[nodiscard]] bool hides(const DeckId& id) const;
    /// Empty for a key that does not lead into the library.
    [[nodiscard]] QString mediaPath(const MediaKey& key) const { return mediaPathIn(m_folder, key); }

    [[nodiscard]] Staging makeStagingFolder() const;

    /// Adds a deck that has no id, and replaces one that has, unless that has changed or gone since it was
    /// loaded: then both stay. Numbers a title that another deck has, and gives a new id to an entry that has
    /// become another pair. It can be cancelled until it writes.
    [[nodiscard]] Saved save(Deck deck, const Progress& progress = unwatched) const;
    /// Returns why it failed, or nothing.
    [[nodiscard]] QString remove(const DeckId& id) const;

    /// Takes back the save that gave this deck, unless the deck has changed since.
    [[nodiscard]] Saved undo(const Deck& saved) const;

    /// Newest first.
    [[nodiscard]] QList<Deck> earlierVersions(const DeckId& id) const;
    /// What can be restored.
    [[nodiscard]] QList<KeptDeck> kept() const;
    /// The version that this replaces is kept in its turn.
    [[nodiscard]] Saved restore(const KeptDeck& kept) const;
    /// Returns why it failed, or nothing.
    [[nodiscard]] QString removeForGood(const KeptDeck& kept) const;
    /// Removes what can no longer be restored, and what killed imports left.
    void tidy() const;
    /// Removes for good the decks of those who are gone for good.
    void removeDecksOf(const OwnerTest& isGone) const;

private:
    [[nodiscard]] DeckFolder folderOf(const DeckId& id) const { return {m_folder, id}; }
    [[nodiscard]] QList<DeckFolder> folders() const;
    [[nodiscard]] QString lockedPath() const { return m_folder + "/library"; }
    /// Everyone's, so that a title always means one deck.
    [[nodiscard]] QList<DeckSummary> allDecks() const { return DeckLibrary(m_folder).list().decks; }
    [[nodiscard]] Saved store(Deck deck, const QList<DeckSummary>& decks) const;

    QString m_folder;
    OwnerTest m_isSomeoneElse;
};

} // namespace memorygame
