#include "memorygame/decks/distinct_names.h"
#include "memorygame/import/office_text.h"
#include "memorygame/import/package.h"
#include "memorygame/import/workbook.h"
#include "memorygame/import/xml_part.h"
#include "memorygame/platform/text.h"

#include <algorithm>

namespace memorygame {
namespace {

/// What a paragraph or a cell of a Word document shows.
struct WordText {
    QString text;
    CellMedia media;
    bool isBold = true;
    /// How many of the table's columns a cell spans.
    int span = 1;
    /// Whether a cell is merged with the one above it.
    bool continues = false;

    void append(const QString& run, const OfficeFont& font) {
        text += font.isHidden ? QString() : shifted(run, font.shift);
        isBold &= font.isBold || run.trimmed().isEmpty();
    }
};

/// Reads each table as a sheet, named by the last paragraph above it that is no sentence.
class DocxReader {
public:
    explicit DocxReader(Package& package)
        : m_package(package), m_relations(relationsOf(package, "word/document.xml")) {}

    [[nodiscard]] QList<Sheet> read() {
        if (m_package.has("word/styles.xml"))
            eachElement(m_package, "word/styles.xml", {u"style"}, [this](QXmlStreamReader& xml) {
                const QString id = attribute(xml, u"styleId");
                for (int depth = 0; findElement(xml, {u"rPr"}, depth);)
                    m_styles.insert(id, OfficeFont::read(xml));
            });
        QList<Sheet> sheets;
        DistinctNames names;
        QString above;
        eachElement(m_package, "word/document.xml", {u"p", u"tbl"}, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"p") {
                const QString text = partName(withoutFlags(readText(xml).text));
                const bool isInstruction = !above.isEmpty() && QStringView(u".!?。").contains(text.right(1));
                above = text.isEmpty() || isInstruction ? above : text;
                return;
            }
            const QString name =
                above.isEmpty() ? Text::tr("Table %1").arg(sheets.size() + 1) : std::exchange(above, {});
            sheets.append(
                {.name = names.take(name), .cells = [cells = readTable(xml)] { return SheetCells(cells); }});
            if (m_rows >= SourceRows::tooManyRows || sheets.size() > Deck::maxRows)
                m_package.fail(tooManyRowsProblem());
        });
        return sheets;
    }

private:
    [[nodiscard]] SheetCells readTable(QXmlStreamReader& xml) {
        SheetCells cells;
        Row row{.line = 0};
        for (int depth = 0; m_rows < SourceRows::tooManyRows && findElement(xml, {u"tr"}, depth);) {
            row = readRow(xml, row);
            m_rows += row.fields.isEmpty() ? 0 : 1;
            cells.add(row, false, m_package);
        }
        return cells;
    }

    [[nodiscard]] Row readRow(QXmlStreamReader& xml, const Row& above) const {
        Row row{.line = above.line + 1};
        bool isHeader = false;
        bool standsOut = true;
        qsizetype column = 0;
        for (int depth = 0; findElement(xml, {u"tc", u"tblHeader", u"gridBefore"}, depth);) {
            if (xml.name() != u"tc") {
                isHeader |= xml.name() == u"tblHeader" && isOn(xml);
                column += xml.name() == u"gridBefore" ? attribute(xml, u"val").toUShort() : 0;
                xml.skipCurrentElement();
                continue;
            }
            const WordText cell = readText(xml);
            row.setText(column, cell.continues ? above.fields.value(column) : cell.text);
            row.setMedia(column, cell.continues ? above.media.value(column) : cell.media);
            standsOut &= (cell.isBold || cell.span > 1) && cell.media.isEmpty();
            column += cell.span;
        }
        row.look = isHeader || standsOut ? Row::Look::StandsOut : Row::Look::Plain;
        return row;
    }

    /// Deleted and hidden text is not shown, nor are text boxes, tab stops and the stand-ins for old
    /// programs.
    [[nodiscard]] WordText readText(QXmlStreamReader& xml) const {
        static const QHash<QString, QString> signs{{"tab", " "},
                                                   {"br", "\n"},
                                                   {"cr", "\n"},
                                                   {"noBreakHyphen", "-"},
                                                   {"sym", flagOf(Fault::Formula)},
                                                   {"oMath", flagOf(Fault::Formula)}};
        static const QStringList unseen{"pPr", "del", "moveFrom", "Fallback", "txbxContent", "rt"};
        WordText shown;
        OfficeFont font;
        for (int depth = 0; depth >= 0 && !xml.atEnd(); shown.text.truncate(longerThanAnyCard)) {
            xml.readNext();
            const QString name = xml.name().toString();
            if (xml.isEndElement()) {
                --depth;
                shown.text += name == u"p" && !shown.text.endsWith('\n') ? "\n" : "";
            } else if (!xml.isStartElement()) {
                continue;
            } else if (name == u"rPr") {
                font = OfficeFont::read(xml, m_styles);
            } else if (name == u"t") {
                shown.append(xml.readElementText(), font);
            } else if (unseen.contains(name) || signs.contains(name)) {
                shown.text += signs.value(name);
                xml.skipCurrentElement();
            } else {
                ++depth;
                font = name == u"r" ? OfficeFont() : font;
                readAttributes(xml, shown);
            }
        }
        return shown;
    }

    void readAttributes(const QXmlStreamReader& xml, WordText& shown) const {
        if (xml.name() == u"gridSpan")
            shown.span = std::max<int>(1, attribute(xml, u"val").toUShort());
        else if (xml.name() == u"vMerge")
            shown.continues = attribute(xml, u"val") != u"restart";
        else if (xml.name() == u"srcRect" && shown.media.crop.isNull())
            shown.media.crop = readCrop(xml);
        else if (xml.name() == u"docPr" && shown.media.isEmpty())
            shown.media.name = pictureNameOf(attribute(xml, u"descr"));
        else if ((xml.name() == u"blip" || xml.name() == u"imagedata") && shown.media.isEmpty())
            shown.media.picture = m_relations.value(attribute(xml, xml.name() == u"blip" ? u"embed" : u"id"));
    }

    Package& m_package;
    QHash<QString, QString> m_relations;
    QHash<QString, OfficeFont> m_styles;
    qsizetype m_rows = 0;
};

} // namespace

Reading readDocx(Package& package) {
    const QList<Sheet> tables = DocxReader(package).read();
    if (tables.isEmpty())
        package.fail(Text::tr("This document has no table. Copy its list, and paste that into the game."));
    Reading reading = readWorkbook(tables, package, tables.size() > 1 ? ReadOptions::everySheet : QString());
    if (reading.preview && tables.size() == 1) // a paragraph is too easily reworded to identify a deck
        std::tie(reading.preview->used.sheet, reading.preview->sheets) = std::pair(QString(), QStringList());
    return reading;
}

} // namespace memorygame
