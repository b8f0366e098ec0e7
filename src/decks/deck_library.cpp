#include "memorygame/decks/deck_library.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/validate.h"
#include "memorygame/disk/files.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>

namespace memorygame {
namespace {

struct DeckLibraryText {
    Q_DECLARE_TR_FUNCTIONS(DeckLibrary)
};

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

} // namespace

DeckLibrary::Listing DeckLibrary::list() const {
    Listing listing;
    for (const DeckFolder& folder : folders()) {
        if (const auto [deck, problem] = folder.load(); deck) {
            listing.decks.append(DeckSummary::of(*deck));
        } else if (folder.holdsDeck()) {
            listing.notes.append(DeckLibraryText::tr("%1 cannot be used, and was left as it is. %2")
                                     .arg(QDir::toNativeSeparators(folder.deckFile()), problem));
        }
    }
    std::ranges::sort(listing.decks, [](const DeckSummary& left, const DeckSummary& right) {
        return left.title.toCaseFolded().localeAwareCompare(right.title.toCaseFolded()) < 0;
    });
    return listing;
}

std::optional<Deck> DeckLibrary::load(const DeckId& id) const {
    return id.isOwn() ? folderOf(id).load().deck : builtInDeck(id);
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

std::optional<Deck> DeckLibrary::findBySources(const QStringList& sources, const QString& sheet) const {
    const QList<DeckSummary> decks = sources.isEmpty() ? QList<DeckSummary>() : list().decks;
    const auto found = std::ranges::find_if(decks, [&](const DeckSummary& deck) {
        return deck.sources == sources && (sheet.isEmpty() || deck.sheet.isEmpty() ||
                                           deck.sheet.compare(sheet, Qt::CaseInsensitive) == 0);
    });
    return found == decks.end() ? std::nullopt : load(found->id);
}

std::optional<Deck> DeckLibrary::findByOrigin(const QString& origin) const {
    const QList<DeckSummary> decks = list().decks;
    const auto found = std::ranges::find(decks, origin, &DeckSummary::origin);
    return found == decks.end() ? std::nullopt : load(found->id);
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
    assignEntryIds(deck.entries, QRandomGenerator::global()->generate());
    const QList<DeckSummary> decks = list().decks; // slow, so not while others wait for the lock
    const disk::Lock lock(lockedPath());
    if (!progress(0, 0))
        return {.error = DeckLibraryText::tr("Saving was cancelled.")};
    if (!deck.id.isOwn() || isCurrent(deck))
        return store(std::move(deck), decks);

    const bool otherStays = folderOf(deck.id).holdsDeck();
    deck.id = {};
    if (otherStays) { // a source updates one deck
        deck.sources.clear();
        deck.origin.clear();
    }
    Saved saved = store(std::move(deck), decks);
    const QString note =
        otherStays
            ? DeckLibraryText::tr("Another window has changed this deck. Both are kept: yours is “%1”.")
            : DeckLibraryText::tr("Another window has deleted this deck. Yours is kept as “%1”.");
    if (saved.error.isEmpty())
        saved.note = note.arg(saved.deck.title);
    return saved;
}

DeckLibrary::Saved DeckLibrary::store(Deck deck, const QList<DeckSummary>& decks) const {
    const DeckFolder folder = folderOf(deck.id.isOwn() ? deck.id : DeckId::makeOwn());
    deck.title = distinctTitle(deck, decks);
    // Opening the same file day after day must neither need room nor pile up versions.
    if (const auto stored = folder.load().deck;
        stored && deckToJson(*stored) == deckToJson(deck) && folder.hasMediaOf(*stored))
        return {.deck = *stored};
    if (const QString error = folder.store(deck); !error.isEmpty())
        return {.error = DeckLibraryText::tr("The deck cannot be saved: %1.").arg(error)};
    return {.deck = deck};
}

QString DeckLibrary::remove(const DeckId& id) const {
    const disk::Lock lock(lockedPath());
    return id.isOwn() && folderOf(id).holdsDeck() ? disk::removeAndKeep(folderOf(id).deckFile()) : QString();
}

QList<DeckLibrary::KeptDeck> DeckLibrary::kept() const {
    QList<KeptDeck> decks;
    for (const DeckFolder& folder : folders()) {
        bool wasDeleted = !folder.holdsDeck();
        for (const disk::KeptVersion& version : folder.keptVersions()) {
            if (const auto deck = version.hasExpired() ? std::nullopt : folder.load(version.path).deck)
                decks.append({DeckSummary::of(*deck), version, std::exchange(wasDeleted, false)});
        }
    }
    return decks;
}

DeckLibrary::Saved DeckLibrary::restore(const KeptDeck& kept) const {
    const QList<DeckSummary> decks = list().decks;
    const disk::Lock lock(lockedPath());
    const DeckFolder folder = folderOf(kept.deck.id);
    LoadedDeck earlier = folder.load(kept.version.path);
    if (!earlier.deck)
        return {.error = DeckLibraryText::tr("The deck cannot be restored. %1").arg(earlier.problem)};
    if (folder.holdsDeck() && !folder.load().deck) // what cannot be read is left as it is
        earlier.deck->id = {};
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

QList<DeckFolder> DeckLibrary::folders() const {
    QList<DeckFolder> found;
    for (const QString& name : QDir(m_folder).entryList(QDir::Dirs)) {
        if (const DeckId id(name); id.isOwn())
            found.append(folderOf(id));
    }
    return found;
}

} // namespace memorygame
