#include "memorygame/cli/check_deck.h"

#include "memorygame/import/importer.h"

#include <QTextStream>

namespace memorygame {
namespace {

QString oneLine(QString text) {
    return text.replace('\n', ' ');
}

QString oneLine(const Side& side) {
    return oneLine(side.text.isEmpty() ? side.name : side.text);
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

} // namespace memorygame
