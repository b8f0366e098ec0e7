#include "memorygame/cli/convert.h"

#include "memorygame/cli/command_line.h"
#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/shared_deck.h"
#include "memorygame/decks/validate.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/import/importer.h"
#include "memorygame/import/own_list.h"
#include "memorygame/moving/backup.h"
#include "memorygame/paint/card_pages.h"
#include "memorygame/platform/text.h"
#include "memorygame/web/web_page.h"

#include <QTemporaryDir>
#include <QTextStream>

namespace memorygame {
namespace {

QString oneLine(QString text) {
    return text.replace('\n', ' ');
}

/// Returns the result's error.
QString reported(const SharingResult& result, QTextStream& err) {
    for (const QString& note : result.notes)
        err << note.simplified() << '\n';
    return result.error;
}

SharingResult exportPage(const Deck& whole, const QStringList& parts, const DeckLibrary& library,
                         const CommandLine& line) {
    const WebPage page = WebPage::of(whole, library, {parts, line.opening, line.options.deal.value_or(0)});
    if (const QString error = page.error.isEmpty() ? page.write(line.exportTo) : page.error; !error.isEmpty())
        return {error};
    QStringList notes = page.notes;
    if (!page.sizeWarning().isEmpty())
        notes.append(page.sizeWarning() + ' ' +
                     Text::tr("--part exports fewer cards, and Share can make the pictures smaller."));
    return {.notes = notes};
}

/// Writes the kind of file that the suffix says. Returns a sentence that says why it failed, or nothing.
QString exportDeck(const Deck& whole, const DeckLibrary& library, const CommandLine& line, QTextStream& err) {
    const FoundParts parts = findParts(whole, line.options.parts);
    Deck deck = whole.excerpt(parts.names);
    if (const std::optional<DeckProblem> problem = validate(deck); problem || !parts.problem.isEmpty())
        return problem ? problem->text : parts.problem;
    const QString& path = line.exportTo;
    if (QString problem = overwritingProblem(whole, path); !problem.isEmpty())
        return problem;
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        return CardPages(deck, library, line.printing).writePdf(path, unwatched);
    if (path.endsWith(pageSuffix, Qt::CaseInsensitive))
        return reported(exportPage(whole, parts.names, library, line), err);
    if (!path.endsWith(sharedDeckSuffix, Qt::CaseInsensitive))
        return reported(writeOwnList(deck, path), err);
    deck.opening = line.opening;
    const QString problem = line.opening.kind.isEmpty() ? QString() : openingProblem(deck, line.opening);
    return problem.isEmpty() ? reported(writeSharedDeck(deck, library, path), err) : problem;
}

QString exportPaths(const CommandLine& line, QTextStream& err) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return Text::tr("There is no room to work in: %1.").arg(scratch.errorString());
    const DeckLibrary library(scratch.path());
    const DeckImport import = DeckImport::read(
        library, {.paths = line.options.paths, .readOptions = line.options.readOptions}, unwatched);
    if (!import.several.isEmpty())
        return Text::tr("These files make several decks. Export one at a time.");
    const QString error = reported({import.reading.error, import.reading.notes}, err);
    return error.isEmpty() ? exportDeck(import.newDeck, library, line, err) : error;
}

/// Each note begins with `label`. Returns whether the source gives a deck.
bool printDeck(const DeckSource& source, const QStringList& typedParts, const QString& label,
               QTextStream& out, QTextStream& err) {
    Reading reading = readSource({.source = source});
    const Deck deck{.entries = reading.entries};
    const FoundParts parts = findParts(deck, typedParts);
    reading.entries = parts.problem.isEmpty() ? deck.excerpt(parts.names).entries : QList<Entry>();
    for (qsizetype index = 0; index < reading.entries.size(); ++index) {
        const Entry& entry = reading.entries[index];
        out << oneLine(entry.front.words()) << '\t';
        if (reading.sizes.isEmpty())
            out << oneLine(entry.back.words()) << '\n';
        else
            out << reading.sizes[index].width() << 'x' << reading.sizes[index].height() << '\n';
    }
    const QString error = reading.error.isEmpty() ? parts.problem : reading.error;
    for (const QString& note : error.isEmpty() ? reading.notes : reading.notes << error)
        err << label << oneLine(note) << '\n';
    return error.isEmpty();
}

} // namespace

int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err, const QStringList& parts) {
    const QList<DeckSource> decks = decksIn(source, unwatched);
    bool allAreDecks = true;
    for (const DeckSource& deck : decks)
        allAreDecks &=
            printDeck(deck, parts, decks.size() > 1 ? deck.suggestedTitle() + ": " : QString(), out, err);
    return allAreDecks ? 0 : 1;
}

int exportFromCommandLine(const CommandLine& line, const Locations& locations, QTextStream& err) {
    const DeckLibrary library(locations.decksFolder());
    QString error = Text::tr("The deck has gone, or cannot be read.");
    if (isBackup({line.exportTo}))
        error = reported(writeBackup(People(locations), line.exportTo), err);
    else if (!line.options.deck)
        error = exportPaths(line, err);
    else if (const std::optional<Deck> deck = library.load(*line.options.deck))
        error = exportDeck(translated(*deck), library, line, err);
    if (!error.isEmpty())
        err << error << '\n';
    return error.isEmpty() ? 0 : 1;
}

} // namespace memorygame
