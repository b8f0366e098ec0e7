#include "memorygame/decks/deck_library.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/same_pair.h"
#include "memorygame/decks/validate.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/natural_order.h"
#include "memorygame/platform/text.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>

namespace memorygame {
namespace {

QString distinctTitle(const Deck& deck, const QList<DeckSummary>& decks) {
    DistinctNames titles;
    for (const char* id : {"classic", "mixed"}) // --deck would find these first
        titles.take(id);
    for (const DeckSummary& other : listedBuiltInDecks() + decks) {
        if (other.id != deck.id)
            titles.take(other.id.isOwn() ? other.title : other.id.text()); // the same in every language
    }
    return titles.take(deck.title.normalized(QString::NormalizationForm_C));
}

/// The folder's deck or, if that has been deleted, its last version.
std::optional<Deck> lastVersionIn(const DeckFolder& folder) {
    return (folder.holdsDeck() ? folder.load() : folder.load(folder.keptVersions().value(0).path)).deck;
}

/// Without a new id, the old pair's practice record would count for the new pair. An entry that has kept one
/// side stays linked to its source.
void renewIdsOfChangedPairs(const QList<Entry>& before, Deck& deck) {
    QHash<EntryId, const Entry*> withId;
    for (const Entry& entry : before)
        withId.insert(entry.id, &entry);
    const QSet<QString> repeated = repeatedSidesIn(before);
    QHash<EntryId, EntryId> renewed;
    for (Entry& entry : deck.entries) {
        const Entry* earlier = withId.value(entry.id);
        if (!earlier || isStillSamePair(*earlier, entry, repeated))
            continue;
        const EntryId id{QRandomGenerator::global()->generate64()};
        if (keyOf(earlier->front) == keyOf(entry.front) || keyOf(earlier->back) == keyOf(entry.back))
            renewed.insert(entry.id, id);
        entry.id = id;
    }
    for (ReadEntry& read : deck.source.entries)
        read.became = renewed.value(read.became, read.became);
}

} // namespace

DeckLibrary::Listing DeckLibrary::list() const {
    Listing listing;
    for (const DeckFolder& folder : folders()) {
        if (const auto [deck, problem] = folder.load(); deck) {
            if (isShown(*deck))
                listing.decks.append(DeckSummary::of(*deck));
        } else if (folder.holdsDeck()) {
            listing.notes.append(Text::tr("%1 cannot be used, and was left as it is. %2")
                                     .arg(QDir::toNativeSeparators(folder.deckFile()), problem));
        }
    }
    std::ranges::sort(listing.decks, comesBefore, &DeckSummary::title);
    return listing;
}

std::optional<Deck> DeckLibrary::load(const DeckId& id) const {
    std::optional<Deck> deck = id.isOwn() ? folderOf(id).load().deck : builtInDeck(id);
    return deck && isShown(*deck) ? deck : std::nullopt;
}

bool DeckLibrary::isCurrent(const Deck& deck) const {
    return !deck.id.isOwn() || folderOf(deck.id).revision() == deck.revision;
}

std::optional<Deck> DeckLibrary::findByName(const QString& name) const {
    if (auto deck = load(DeckId(name.toLower())))
        return deck;
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    for (const DeckSummary& deck : list().decks + listedBuiltInDecks()) {
        if (deck.title.compare(wanted, Qt::CaseInsensitive) == 0)
            return load(deck.id);
    }
    return std::nullopt;
}

QList<Deck> DeckLibrary::find(const std::function<bool(const Deck&)>& isWanted) const {
    QList<Deck> decks;
    for (const DeckFolder& folder : folders()) {
        if (const std::optional<Deck> deck = load(folder.id()); deck && isWanted(*deck))
            decks.append(*deck);
    }
    std::ranges::sort(decks, std::greater(), [](const Deck& deck) { return deck.edition.date; });
    return decks;
}

bool DeckLibrary::hides(const DeckId& id) const {
    const std::optional<Deck> deck =
        id.isOwn() && m_isSomeoneElse ? lastVersionIn(folderOf(id)) : std::nullopt;
    return deck && !isShown(*deck);
}

bool DeckLibrary::isShown(const Deck& deck) const {
    return deck.owner.isEmpty() || !m_isSomeoneElse || !m_isSomeoneElse(deck.owner);
}

DeckLibrary::Staging DeckLibrary::makeStagingFolder() const {
    if (const QString error = disk::makeFolder(m_folder); !error.isEmpty())
        return {.error = error};
    auto folder = std::make_shared<QTemporaryDir>(m_folder + "/staging-XXXXXX");
    return folder->isValid() ? Staging{.folder = folder} : Staging{.error = folder->errorString()};
}

DeckLibrary::Saved DeckLibrary::save(Deck deck, const Progress& progress) const {
    if (const auto problem = validate(deck))
        return {.error = problem->text};
    if (const auto stored = deck.id.isOwn() ? folderOf(deck.id).load().deck : std::nullopt;
        stored && stored->revision == deck.revision)
        renewIdsOfChangedPairs(stored->entries, deck);
    assignEntryIds(deck.entries, QRandomGenerator::global()->generate());
    const QList<DeckSummary> decks = allDecks(); // slow, so not while others wait for the lock
    const disk::Lock lock(lockedPath());
    if (!progress(0, 0))
        return {.error = Text::tr("Saving was cancelled.")};
    if (!deck.id.isOwn() || isCurrent(deck))
        return store(std::move(deck), decks);

    const bool otherStays = folderOf(deck.id).holdsDeck();
    deck.id = {};
    if (otherStays) { // only one deck may follow a source or have an origin
        deck.source = {};
        deck.edition = {};
    }
    Saved saved = store(std::move(deck), decks);
    const QString note = otherStays
                             ? Text::tr("Another window has changed this deck. Both are kept: yours is “%1”.")
                             : Text::tr("Another window has deleted this deck. Yours is kept as “%1”.");
    if (saved.error.isEmpty())
        saved.note = note.arg(saved.deck.title);
    return saved;
}

DeckLibrary::Saved DeckLibrary::store(Deck deck, const QList<DeckSummary>& decks) const {
    const DeckFolder folder = folderOf(deck.id.isOwn() ? deck.id : DeckId::makeOwn());
    deck.title = distinctTitle(deck, decks);
    if (deck.edition.origin.isEmpty())
        deck.edition.origin = originOf(folder.id());
    const std::optional<Deck> stored = folder.load().deck;
    if (stored)
        deck.edition.date = stored->edition.date;
    // Opening the same file day after day must neither need room nor pile up versions.
    if (stored && deckToJson(*stored) == deckToJson(deck) && folder.hasMediaOf(*stored))
        return {.deck = *stored};
    // Later than its last change, whatever the clock says.
    deck.edition.date = std::max(QDateTime::currentMSecsSinceEpoch(), deck.edition.date + 1);
    if (const QString error = folder.store(deck); !error.isEmpty())
        return {.error = Text::tr("The deck cannot be saved: %1.").arg(error)};
    return {.deck = deck};
}

QString DeckLibrary::adopt(Deck deck, QList<DeckSummary>& decks) const {
    const disk::Lock lock(lockedPath());
    deck.title = distinctTitle(deck, decks);
    decks.append({.id = deck.id, .title = deck.title});
    return folderOf(deck.id).store(deck);
}

QString DeckLibrary::remove(const DeckId& id) const {
    const disk::Lock lock(lockedPath());
    return id.isOwn() && folderOf(id).holdsDeck() ? disk::removeAndKeep(folderOf(id).deckFile()) : QString();
}

DeckLibrary::Saved DeckLibrary::undo(const Deck& saved) const {
    const DeckFolder folder = folderOf(saved.id);
    if (!isCurrent(saved))
        return {.error = Text::tr("The deck has changed since. Restore has its earlier versions.")};
    const Saved restored = restore({{.id = saved.id}, folder.keptVersions().value(0)});
    if (restored.error.isEmpty()) // what was undone is no earlier version
        (void)removeForGood({{.id = saved.id}, folder.keptVersions().value(0)});
    return restored;
}

QList<Deck> DeckLibrary::earlierVersions(const DeckId& id) const {
    QList<Deck> decks;
    for (const disk::KeptVersion& version : folderOf(id).keptVersions()) {
        if (const std::optional<Deck> deck = folderOf(id).load(version.path).deck)
            decks.append(*deck);
    }
    return decks;
}

QList<DeckLibrary::KeptDeck> DeckLibrary::kept() const {
    QList<KeptDeck> decks;
    for (const DeckFolder& folder : folders()) {
        bool wasDeleted = !folder.holdsDeck();
        const QList<disk::KeptVersion> versions = folder.keptVersions();
        if (versions.isEmpty() || hides(folder.id()))
            continue;
        for (const disk::KeptVersion& version : versions) {
            if (const auto deck = folder.load(version.path).deck; deck && isShown(*deck))
                decks.append({DeckSummary::of(*deck), version, std::exchange(wasDeleted, false)});
        }
    }
    return decks;
}

DeckLibrary::Saved DeckLibrary::restore(const KeptDeck& kept) const {
    const QList<DeckSummary> decks = allDecks();
    const disk::Lock lock(lockedPath());
    const DeckFolder folder = folderOf(kept.deck.id);
    LoadedDeck earlier = folder.load(kept.version.path);
    if (!earlier.deck)
        return {.error = Text::tr("The deck cannot be restored. %1").arg(earlier.problem)};
    if (folder.holdsDeck() && !folder.load().deck) // what cannot be read is left as it is
        earlier.deck->id = {};
    else if (const std::optional<Deck> last = lastVersionIn(folder)) // old cards do not change who sees them
        earlier.deck->owner = last->owner.isEmpty() ? earlier.deck->owner : last->owner;
    Saved saved = store(*earlier.deck, decks);
    if (saved.error.isEmpty())
        (void)disk::removeForGood(kept.version);
    return saved;
}

QString DeckLibrary::removeForGood(const KeptDeck& kept) const {
    const disk::Lock lock(lockedPath());
    QString error = disk::removeForGood(kept.version);
    folderOf(kept.deck.id).removeUnused();
    return error;
}

void DeckLibrary::tidy() const {
    if (!QFile::exists(m_folder))
        return;
    // A younger folder may belong to an import that has been left open in another window.
    for (const QFileInfo& staging : QDir(m_folder).entryInfoList({"staging-*"}, QDir::Dirs)) {
        if (staging.lastModified() < QDateTime::currentDateTimeUtc().addDays(-7))
            QDir(staging.filePath()).removeRecursively();
    }
    const disk::Lock lock(lockedPath());
    for (const DeckFolder& folder : folders())
        folder.tidy();
}

void DeckLibrary::removeDecksOf(const OwnerTest& isGone) const {
    for (const DeckFolder& folder : folders()) {
        if (const std::optional<Deck> deck = lastVersionIn(folder); deck && isGone(deck->owner)) {
            const disk::Lock lock(lockedPath());
            folder.removeForGood();
        }
    }
}

QList<DeckFolder> DeckLibrary::folders() const {
    QList<DeckFolder> found;
    for (const QString& name : QDir(m_folder).entryList(QDir::Dirs)) {
        if (const DeckId id(name); id.isOwn())
            found.append(folderOf(id));
    }
    return found;
}

} // namespace memorygame
