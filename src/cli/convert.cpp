#include "memorygame/cli/convert.h"

#include "memorygame/cli/command_line.h"
#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/shared_deck.h"
#include "memorygame/decks/validate.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/import/importer.h"
#include "memorygame/paint/card_pages.h"
#include "memorygame/platform/text.h"

#include <QTemporaryDir>
#include <QTextStream>

namespace memorygame {
namespace {

QString oneLine(QString text) {
    return text.replace('\n', ' ');
}

QString oneLine(const Side& side) {
    return oneLine(side.text.isEmpty() ? side.name : side.text);
}

/// Writes a PDF or a shared deck, as the path's suffix says. Returns a sentence that says why it failed, or
/// nothing.
QString exportDeck(const Deck& deck, const DeckLibrary& library, const QString& path,
                   const PrintOptions& options, QTextStream& err) {
    if (!path.endsWith(sharedDeckSuffix, Qt::CaseInsensitive))
        return writePdf(path, CardPages(deck, library, options).toPdf(unwatched));
    const SharingResult shared = writeSharedDeck(deck, library, path);
    for (const QString& note : shared.notes)
        err << note.simplified() << '\n';
    return shared.error;
}

QString exportPaths(const CommandLine& line, const PrintOptions& options, QTextStream& err) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return Text::tr("There is no room to work in: %1.").arg(scratch.errorString());
    const DeckLibrary library(scratch.path());
    const DeckImport import = DeckImport::read(
        library, {.paths = line.options.paths, .readOptions = line.options.readOptions}, unwatched);
    for (const QString& note : import.reading.notes)
        err << note.simplified() << '\n';
    if (!import.reading.error.isEmpty())
        return import.reading.error;
    const Deck& deck = import.newDeck;
    const std::optional<DeckProblem> problem = validate(deck);
    return problem ? problem->text : exportDeck(deck, library, line.exportTo, options, err);
}

} // namespace

int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err) {
    const Reading reading = readSource({.source = source});
    for (qsizetype index = 0; index < reading.entries.size(); ++index) {
        const Entry& entry = reading.entries[index];
        out << oneLine(entry.front) << '\t';
        if (reading.sizes.isEmpty())
            out << oneLine(entry.back) << '\n';
        else
            out << reading.sizes[index].width() << 'x' << reading.sizes[index].height() << '\n';
    }
    for (const QString& note : reading.notes)
        err << oneLine(note) << '\n';
    if (reading.error.isEmpty())
        return 0;
    err << reading.error << '\n';
    return 1;
}

int exportFromCommandLine(const CommandLine& line, const DeckLibrary& library, QTextStream& err) {
    const PrintOptions options{.size = static_cast<PrintOptions::Size>(line.cardSize),
                               .backs = line.printsBacks};
    QString error = Text::tr("The deck has gone, or cannot be read.");
    if (!line.options.deck)
        error = exportPaths(line, options, err);
    else if (const std::optional<Deck> deck = library.load(*line.options.deck))
        error = exportDeck(translated(*deck), library, line.exportTo, options, err);
    if (!error.isEmpty())
        err << error << '\n';
    return error.isEmpty() ? 0 : 1;
}

} // namespace memorygame
