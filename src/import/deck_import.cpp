#include "memorygame/import/deck_import.h"

#include "memorygame/decks/entry_matching.h"
#include "memorygame/decks/same_pair.h"
#include "memorygame/import/importer.h"
#include "memorygame/import/text_decoding.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QFileInfo>

#include <algorithm>

namespace memorygame {
namespace {

bool isFromPath(const Deck& deck, const QStringList& paths, const QString& sheet) {
    const QString& ownSheet = deck.source.readOptions.sheet;
    return !paths.isEmpty() && deck.source.paths == paths &&
           (sheet.isEmpty() || ownSheet.isEmpty() || ownSheet.compare(sheet, Qt::CaseInsensitive) == 0);
}

/// Whether the file was shared from this deck, or exported straight from the deck's source.
bool isOwnFileOf(const Deck& deck, const Edition& file) {
    return !file.origin.isEmpty() && file.origin != deck.source.edition.origin &&
           (file.origin == deck.edition.origin || file.origin == originOfPaths(deck.source));
}

/// A dated file identifies its deck, so its path is ignored.
bool hasSameSource(const Deck& deck, const Provenance& source) {
    const Edition& file = source.edition;
    return isOwnFileOf(deck, file) || (!file.origin.isEmpty() && file.origin == deck.source.edition.origin) ||
           (!file.isDated() && isFromPath(deck, source.paths, source.readOptions.sheet));
}

/// An undated file may give two families' photos the same ids, if they have the same names.
bool trustsIdsFor(const Deck& deck, const Edition& file) {
    return file.isDated() || isOwnFileOf(deck, file);
}

/// The share of all pairs that both lists have, or 0 if they share less than half of the shorter list.
double likeness(const QList<Entry>& earlier, const QList<Entry>& read, bool trustsIds) {
    const qsizetype common =
        std::ranges::count(matchEntries(earlier, read, trustsIds), EntryMatch::Same, &EntryMatch::kind);
    if (common == 0 || common * 2 < std::min(earlier.size(), read.size()))
        return 0;
    return static_cast<double>(common) / static_cast<double>(earlier.size() + read.size() - common);
}

/// Returns the first deck that is most like the source, or a deck with no id if none matches.
Deck sameDeckAmong(const QList<Deck>& decks, const Provenance& source) {
    const QList<Entry> read = source.asRead();
    Deck same;
    double best = 0;
    for (const Deck& deck : decks) {
        if (!hasSameSource(deck, source))
            continue;
        const bool trustsIds = trustsIdsFor(deck, source.edition);
        const double own = std::max(likeness(deck.source.asRead(), read, trustsIds),
                                    likeness(deck.entries, read, trustsIds));
        if (own > best)
            std::tie(same, best) = std::tie(deck, own);
    }
    return same;
}

/// A deck stored in version 3 does not know its file's time. A file from before it was stored may be the
/// older or the newer, and is taken for the older if it lacks cards and brings none.
bool seemsOlder(const Deck& deck, const Provenance& source) {
    if (deck.source.edition.fileTime != 0 || source.edition.fileTime > deck.edition.date)
        return false;
    const QList<EntryMatch> matches = matchEntries(deck.source.asRead(), source.asRead(), false);
    return matches.size() < deck.source.entries.size() &&
           std::ranges::count(matches, EntryMatch::None, &EntryMatch::kind) == 0;
}

/// An undated file is also older if the deck has had it before, and has had another since.
bool isOlderFile(const DeckLibrary& library, const Deck& deck, const Provenance& source) {
    const Edition& current = deck.source.edition;
    if (source.edition.origin.isEmpty() || source.hasCardsOf(deck.source))
        return false;
    if (source.edition.isDated() || current.isDated())
        return source.edition.isOlderThan(current);
    return source.edition.isOlderThan(current) || seemsOlder(deck, source) ||
           std::ranges::any_of(library.earlierVersions(deck.id), [&](const Deck& earlier) {
               return !current.isOlderThan(earlier.source.edition) && source.hasCardsOf(earlier.source);
           });
}

/// `decks` must include all the library's decks that came from the source's path.
Deck newDeckOf(const Reading& reading, const DeckSource& source, const QList<Deck>& decks) {
    QList<Entry> entries = reading.entries;
    for (Entry& entry : entries)
        entry.id = entry.id == EntryId::None ? idFromContents(entry) : entry.id;
    Deck deck = DeckUpdate::of({}, entries, reading.about, MissingPictures::FollowSource, false).deck;
    deck.title = reading.title.simplified().left(Deck::maxTitleLength);
    if (deck.title.isEmpty())
        deck.title = source.suggestedTitle();
    deck.source.paths = source.identity();
    deck.source.readOptions = source.readOptions.value_or(ReadOptions());
    if (ReadOptions& options = deck.source.readOptions; reading.preview) {
        options.sheet = reading.preview->used.sheet;
        const auto marks = std::exchange(options.rows, {});
        for (const Row& row : marks.isEmpty() ? QList<Row>() : reading.preview->rows) {
            if (marks.contains(row.key()))
                options.rows.insert(row.key(), marks[row.key()]);
        }
    }
    deck.source.edition = reading.edition;
    // The first deck from a path takes the path's origin, so that sharing either gives the same deck.
    if (reading.edition.origin.isEmpty() && std::ranges::none_of(decks, [&](const Deck& other) {
            return isFromPath(other, deck.source.paths, deck.source.readOptions.sheet);
        }))
        deck.edition.origin = originOfPaths(deck.source);
    return deck;
}

DeckUpdate updateOf(const Deck& deck, const Provenance& source, MissingPictures missing) {
    DeckUpdate update =
        DeckUpdate::of(deck, source.asRead(), source.about, missing, trustsIdsFor(deck, source.edition));
    if (!isOwnFileOf(deck, source.edition)) {
        Provenance& updated = update.deck.source;
        updated.paths = source.paths;
        updated.readOptions = source.readOptions;
        if (source.edition.origin != updated.edition.origin || !source.edition.isOlderThan(updated.edition))
            updated.edition = source.edition;
    }
    return update;
}

DeckImport::Kind kindOf(const DeckLibrary& library, const Deck& deck, const Provenance& source) {
    using enum DeckImport::Kind;
    if (!deck.id.isOwn())
        return NewDeck;
    if (isOwnFileOf(deck, source.edition))
        return deck.edition.isOlderThan(source.edition) ? Update : OwnFile;
    return isOlderFile(library, deck, source) ? OlderFile : Update;
}

/// `decks` are the library's decks that came from the source's path.
DeckImport importOf(const DeckLibrary& library, const DeckSource& source, QList<Deck> decks,
                    const Progress& progress) {
    using Kind = DeckImport::Kind;
    const bool isOfPictures = importerFor(source).takesManyFiles;

    DeckImport import{.source = source};
    // One picture is enough for an update, which keeps those that are missing.
    const int fewest = isOfPictures && !decks.isEmpty() ? 1 : Deck::minEntries;
    import.reading = readSource({.source = source, .progress = progress, .fewest = fewest}, library);
    import.newDeck = newDeckOf(import.reading, source, decks);
    const Provenance& now = import.newDeck.source;
    if (!now.edition.origin.isEmpty())
        decks = library.find([&](const Deck& deck) { return hasSameSource(deck, now); });

    import.stored = sameDeckAmong(decks, now);
    import.newDeck.owner = import.stored.owner;
    import.kind = kindOf(library, import.stored, now);
    const bool mayLackPictures =
        isOfPictures || (import.reading.preview && import.reading.preview->lacksFiles);
    import.update = import.kind != Kind::Update
                        ? DeckUpdate{.deck = import.stored}
                        : updateOf(import.stored, now,
                                   mayLackPictures ? MissingPictures::Keep : MissingPictures::FollowSource);
    return import;
}

/// With none from these paths, a file of the same name whose folder has gone has moved, as to another
/// computer.
QList<Deck> decksFrom(const DeckLibrary& library, const QStringList& paths) {
    const auto isFromHere = [&](const Deck& deck) { return isFromPath(deck, paths, {}); };
    QList<Deck> decks = library.find([&](const Deck& deck) {
        const QFileInfo old(deck.source.paths.value(0));
        return isFromHere(deck) ||
               (paths.size() == 1 && deck.source.paths.size() == 1 && deck.source.edition.origin.isEmpty() &&
                old.fileName() == QFileInfo(paths.first()).fileName() && !QFileInfo::exists(old.path()));
    });
    if (std::ranges::any_of(decks, isFromHere))
        decks.removeIf(std::not_fn(isFromHere));
    for (Deck& deck : decks)
        deck.source.paths = paths;
    return decks;
}

} // namespace

DeckImport DeckImport::read(const DeckLibrary& library, DeckSource source, const Progress& progress) {
    const QList<DeckSource> sources = decksIn(source, progress);
    if (sources.size() > 1)
        return {.several = sources};
    source = sources.first();
    const QStringList paths = source.identity();
    const QList<Deck> decks = decksFrom(library, paths);
    if (!source.readOptions && !decks.isEmpty() && decks.first().source.readOptions != ReadOptions()) {
        source.readOptions = decks.first().source.readOptions;
        // A file that has since been saved as Unicode would be garbled by the encoding that it had.
        if (!source.readOptions->encoding.isEmpty() &&
            decodeText(disk::read(paths.first(), maxListBytes).bytes, {}).isInEncoding)
            source.readOptions->encoding.clear();
        DeckImport import = importOf(library, source, decks, progress);
        if (import.kind == Kind::NewDeck &&
            (source.readOptions->columns || !source.readOptions->encoding.isEmpty()))
            import.reading.notes.append(
                Text::tr("This was read as you chose for an earlier file. Check its cards."));
        // The options were chosen for other rows, and give no permission to read what this file hides.
        const std::optional<RowsPreview>& preview = import.reading.preview;
        if (import.kind != Kind::NewDeck || !preview ||
            (import.reading.error.isEmpty() && !preview->usesHidden))
            return import;
        source.readOptions.reset();
    }
    return importOf(library, source, decks, progress);
}

Deck DeckImport::named(const QString& title) const {
    Deck deck = newDeck;
    deck.title = title;
    deck.edition = {};
    return deck;
}

void DeckImport::removeMissingPictures() {
    update = updateOf(stored, newDeck.source, MissingPictures::Remove);
}

QString DeckImport::news() const {
    switch (kind) {
    case Kind::NewDeck:
        return {};
    case Kind::OlderFile:
        return Text::tr("This file is older than “%1”, which stays as it is.").arg(stored.title);
    case Kind::OwnFile:
        return Text::tr("This file was shared from “%1”, which stays as it is.").arg(stored.title);
    case Kind::Update:
        break;
    }
    if (const QString summary = update.summary(); !summary.isEmpty())
        return Text::tr("Update of “%1”: %2.").arg(stored.title, summary);
    return Text::tr("“%1” has these cards already.").arg(stored.title);
}

bool DeckImport::changesDeck() const {
    return update.counts != DeckUpdate::Counts();
}

} // namespace memorygame
