#include "memorygame/decks/import/deck_import.h"

#include "memorygame/decks/import/importer.h"

#include <QCoreApplication>
#include <QSet>
#include <QTemporaryDir>

namespace memorygame {
namespace {

bool sharesHalfItsCards(const Deck& deck, const QList<Entry>& entries) {
    QSet<QString> fronts;
    for (const Entry& entry : entries)
        fronts.insert(entry.front.name);
    return std::ranges::count_if(deck.entries,
                                 [&](const Entry& entry) { return fronts.contains(entry.front.name); }) *
               2 >=
           deck.entries.size();
}

/// A shared deck is known wherever its file is put, and is not replaced by another that comes under its name.
void findSharedDeck(const DeckLibrary& library, DeckImport& import) {
    const Reading& reading = import.reading;
    if (reading.origin.isEmpty() || reading.origin == import.deck.origin)
        return;
    const QStringList sources = import.deck.sources;
    if (const std::optional<Deck> same = library.findByOrigin(reading.origin))
        import.deck = *same;
    else if (!import.deck.title.startsWith(reading.title) ||
             !sharesHalfItsCards(import.deck, reading.entries))
        import.deck = {};
    import.deck.sources = sources;
}

} // namespace

DeckImport DeckImport::read(const DeckLibrary& library, DeckSource source, const Progress& progress) {
    const Importer& importer = importerFor(source);
    DeckImport import{.deck =
                          library.findBySources(source.identity(), source.table.value_or(TableChoice()).sheet)
                              .value_or(Deck{.sources = source.identity()}),
                      .isOfPictures = importer.takesManyFiles};
    source.table = import.deck.table = source.table.value_or(import.deck.table);
    const auto [folder, error] = importer.copiesMedia ? library.makeStagingFolder() : DeckLibrary::Staging();
    // One picture is enough where those that are missing can be kept.
    const int fewest = import.isOfPictures && import.deck.hasPictures() ? 1 : Deck::minEntries;
    if (error.isEmpty())
        import.reading = readSource({source, folder ? folder->path() : QString(), progress, fewest});
    else
        import.reading.error =
            QCoreApplication::translate("DeckImport", "The deck cannot be saved: %1.").arg(error);
    import.folder = import.reading.entries.isEmpty() ? nullptr : folder;

    findSharedDeck(library, import);
    if (const QString title = import.reading.title.simplified().left(Deck::maxTitleLength);
        import.deck.title.isEmpty())
        import.deck.title = title.isEmpty() ? source.suggestedTitle() : title;
    return import;
}

int DeckImport::missingPictures() const {
    return isOfPictures ? countMissingPictures(deck.entries, reading.entries) : 0;
}

Deck DeckImport::result(MissingPictures missing) const {
    Deck updated = deck;
    updated.entries =
        updatedEntries(deck.entries, reading.entries, isOfPictures ? missing : MissingPictures::Remove);
    updated.edited = false;
    if (reading.table)
        updated.table.sheet = reading.table->used.sheet;
    updated.origin = reading.origin;
    // A shared deck has the last word. Any other source only fills in what the player has not said.
    for (const auto part : {&DeckAbout::frontLanguage, &DeckAbout::backLanguage, &DeckAbout::credits}) {
        if (!reading.origin.isEmpty() || (updated.about.*part).isEmpty())
            updated.about.*part = reading.about.*part;
    }
    return updated;
}

} // namespace memorygame
