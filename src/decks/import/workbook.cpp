#include "memorygame/decks/import/workbook.h"

#include "memorygame/decks/import/package.h"
#include "memorygame/decks/import/word_list.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace memorygame {
namespace {

struct WorkbookText {
    Q_DECLARE_TR_FUNCTIONS(Workbook)
};

} // namespace

Reading readWorkbook(const QList<Sheet>& sheets, const Package& package) {
    TableChoice choice = package.job().source.table.value_or(TableChoice());
    choice.separator.reset();
    QStringList names;
    for (const Sheet& sheet : sheets)
        names.append(sheet.name);

    Reading reading;
    for (const Sheet& sheet : sheets) {
        const bool isWanted = choice.sheet.isEmpty()
                                  ? !sheet.isHidden
                                  : sheet.name.compare(choice.sheet, Qt::CaseInsensitive) == 0;
        if (!isWanted || !package.error().isEmpty())
            continue;
        Reading candidate = readTable({.rows = sheet.rows()}, choice);
        // A cover sheet has a few lines in one column.
        const bool isTheOne = !candidate.table || (candidate.entries.size() >= Deck::minEntries &&
                                                   Deck{.entries = candidate.entries}.isTwoSided());
        candidate.table = candidate.table.value_or(TableView{.used = choice});
        candidate.table->used.sheet = sheet.name;
        if (isTheOne || !reading.table || candidate.entries.size() > reading.entries.size())
            reading = candidate;
        if (isTheOne)
            break;
    }
    if (!reading.table) {
        reading.table = TableView();
        reading.error = choice.sheet.isEmpty()
                            ? WorkbookText::tr("The workbook has no sheet with cards.")
                            : WorkbookText::tr("There is no sheet “%1”. The workbook has: %2.")
                                  .arg(choice.sheet, names.join(", "));
    } else if (names.size() > 1 && choice.sheet.isEmpty()) {
        reading.notes.prepend(WorkbookText::tr("The sheet “%1” was read. The workbook has: %2.")
                                  .arg(reading.table->used.sheet, names.join(", ")));
    }
    reading.table->sheets = names;
    return reading;
}

void setCell(Row& row, qsizetype column, const QString& text) {
    QString plain = withPlainSpaces(text).trimmed();
    plain.removeIf([](QChar letter) { return letter.unicode() < u' ' && !letter.isSpace(); });
    if (column < 0 || column >= TableChoice::maxColumns || plain.isEmpty())
        return;
    row.fields.resize(std::max(row.fields.size(), column + 1));
    row.fields[column] = plain;
}

bool findElement(QXmlStreamReader& xml, QStringView name, int& depth) {
    while (depth >= 0 && !xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == name)
            return true;
        depth += static_cast<int>(xml.isStartElement()) - static_cast<int>(xml.isEndElement());
    }
    return false;
}

QString attribute(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

} // namespace memorygame
