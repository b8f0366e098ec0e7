#include "memorygame/import/package.h"
#include "memorygame/import/workbook.h"
#include "memorygame/platform/text.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace memorygame {
namespace {

/// The count is limited, because empty rows and columns are repeated to the edge of the sheet.
int repeatsOf(const QXmlStreamReader& xml, QStringView name) {
    constexpr int largestSheet = 1 << 24;
    return std::clamp(attribute(xml, name).toInt(), 1, largestSheet);
}

/// A cell's paragraphs are what it shows, with its number format applied.
QString readOdsCell(QXmlStreamReader& xml) {
    constexpr qsizetype longerThanAnyCard = 4000;
    QStringList paragraphs;
    for (int depth = 0; depth >= 0 && !xml.atEnd();) {
        xml.readNext();
        const QStringView name = xml.name();
        const bool isShown =
            xml.namespaceUri().contains(u":text:") && name != u"ruby-text" && name != u"note";
        if (xml.isStartElement() && !isShown) // a comment, or a drawing
            xml.skipCurrentElement();
        else if (xml.isStartElement() && ++depth == 1)
            paragraphs.append(QString());
        else if (xml.isEndElement())
            --depth;
        if (depth <= 0 || paragraphs.last().size() > longerThanAnyCard)
            continue;
        if (xml.isCharacters())
            paragraphs.last() += xml.text();
        else if (xml.isStartElement() && (name == u"s" || name == u"tab"))
            paragraphs.last() += QString(std::min<qsizetype>(repeatsOf(xml, u"c"), longerThanAnyCard), ' ');
        else if (xml.isStartElement() && name == u"line-break")
            paragraphs.last() += '\n';
    }
    return paragraphs.join('\n');
}

Row readOdsRow(QXmlStreamReader& xml) {
    Row row;
    for (qsizetype column = 0; xml.readNextStartElement();) {
        const qsizetype next = column + repeatsOf(xml, u"number-columns-repeated");
        const bool isCovered = xml.name() == u"covered-table-cell";
        const QString text = readOdsCell(xml);
        for (; !isCovered && !text.isEmpty() && column < std::min(next, ReadOptions::maxColumns); ++column)
            setCell(row, column, text);
        column = next;
    }
    return row;
}

SheetCells readOdsSheet(QXmlStreamReader& xml, Package& package) {
    constexpr int lastLine = 1 << 30;
    SheetCells cells;
    int line = 1;
    qsizetype column = 0;
    for (int depth = 0; package.goesOn() && findElement(xml, {u"table-column", u"table-row"}, depth);) {
        const QString visibility = attribute(xml, u"visibility");
        const bool isHidden = visibility == u"collapse" || visibility == u"filter";
        if (xml.name() == u"table-column") {
            const qsizetype first =
                std::exchange(column, column + repeatsOf(xml, u"number-columns-repeated"));
            cells.hideColumns(first, isHidden ? column : first);
            xml.skipCurrentElement();
            continue;
        }
        const int next = std::min(line + repeatsOf(xml, u"number-rows-repeated"), lastLine);
        Row row = readOdsRow(xml);
        for (row.line = line;
             !row.fields.isEmpty() && row.line < next && row.line - line < SourceRows::tooManyRows &&
             cells.rows.size() < SourceRows::tooManyRows;
             ++row.line)
            cells.add(row, isHidden, package);
        line = next;
    }
    return cells;
}

/// Collects the styles that hide a sheet, and stops at the start of the spreadsheet, if there is one.
QSet<QString> readHidingStyles(QXmlStreamReader& xml) {
    QSet<QString> styles;
    for (int depth = 0; findElement(xml, {u"style", u"spreadsheet"}, depth) && xml.name() == u"style";) {
        const QString name = attribute(xml, u"name");
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            if (xml.name() == u"table-properties" && attribute(xml, u"display") == u"false")
                styles.insert(name);
        }
    }
    return styles;
}

} // namespace

Reading readOds(Package& package) {
    if (package.has("META-INF/manifest.xml") &&
        package.read("META-INF/manifest.xml").contains("encryption-data"))
        package.fail(Text::tr("The spreadsheet is encrypted. Save it again without a password."));
    QXmlStreamReader xml(package.read("content.xml"));
    const QSet<QString> hidingStyles = readHidingStyles(xml);
    const bool isSpreadsheet = xml.isStartElement();
    QList<Sheet> sheets;
    qsizetype held = 0;
    for (int depth = 0; isSpreadsheet && findElement(xml, {u"table"}, depth);) {
        const QString name = attribute(xml, u"name");
        const bool isHidden = hidingStyles.contains(attribute(xml, u"style-name"));
        const SheetCells cells = readOdsSheet(xml, package);
        sheets.append({name, isHidden, [cells] { return SheetCells(cells); }});
        constexpr qsizetype mostRowsOfAllSheets = 1'000'000;
        if ((held += cells.rows.size()) > mostRowsOfAllSheets)
            return {.error = tooManyRowsProblem()};
    }
    if (xml.hasError())
        package.failAsDamaged("content.xml", xml.errorString());
    else if (!isSpreadsheet)
        package.fail(Text::tr(
            "This is a document, and not a spreadsheet. Copy its table, and paste that into the game."));
    return readWorkbook(sheets, package);
}

} // namespace memorygame
