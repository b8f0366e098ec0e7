#include "memorygame/import/number_format.h"
#include "memorygame/import/office_text.h"
#include "memorygame/import/package.h"
#include "memorygame/import/xlsx_pictures.h"
#include "memorygame/import/xlsx_shorthand.h"
#include "memorygame/import/xml_part.h"

namespace memorygame {
namespace {

/// "AB12" is column 27.
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

/// "B3:C9" begins on line 3.
int firstLineOf(const QString& range) {
    return range.section(':', 0, 0).removeIf([](QChar sign) { return !sign.isDigit(); }).toInt();
}

QPoint cellOf(const QString& reference) {
    return {static_cast<int>(columnOf(reference)), std::min(firstLineOf(reference), 1 << 30)};
}

bool isSet(const QXmlStreamReader& xml, QStringView flag) {
    const QString value = attribute(xml, flag);
    return value == u"1" || value == u"true";
}

/// A row or a column can also be hidden by dragging it shut.
bool isHidden(const QXmlStreamReader& xml, QStringView size) {
    bool hasSize = false;
    return isSet(xml, u"hidden") || (attribute(xml, size).toDouble(&hasSize) <= 0 && hasSize);
}

/// Calls `take` for each line of XlsxShorthand's element.
template <typename Take>
void eachPlainLine(QXmlStreamReader& xml, Take take) {
    const QString text = xml.readElementText();
    for (qsizetype from = 0, end = 0; (end = text.indexOf('\n', from)) >= 0; from = end + 1)
        take(QStringView(text).sliced(from, end - from));
}

/// A cell as its sheet stores it.
struct StoredCell {
    QStringView reference;
    QStringView style;
    QStringView type;
    QStringView value;
    bool isFormula = false;
    /// The number of its picture, from 1.
    int picture = 0;

    [[nodiscard]] static StoredCell ofLine(QStringView line) {
        StoredCell cell;
        for (QStringView* field : {&cell.reference, &cell.style, &cell.type}) {
            *field = line.left(line.indexOf('\t'));
            line = line.mid(field->size() + 1);
        }
        cell.value = line;
        return cell;
    }
};

class XlsxReader {
public:
    explicit XlsxReader(Package& package) : m_package(package) {}

    [[nodiscard]] Reading read() {
        const QHash<QString, QString> parts = relationsOf(m_package, "xl/workbook.xml");
        QList<Sheet> sheets;
        eachElement(
            m_package, "xl/workbook.xml", {u"sheet", u"workbookPr", u"calcPr"},
            [&](const QXmlStreamReader& xml) {
                m_countsFrom1904 |= isSet(xml, u"date1904");
                m_lacksResults |= isSet(xml, u"fullCalcOnLoad"); // a program wrote it that cannot calculate
                if (xml.name() == u"sheet")
                    sheets.append(
                        {attribute(xml, u"name"), attribute(xml, u"state").contains("idden"),
                         std::bind_front(&XlsxReader::readSheet, this, parts.value(attribute(xml, u"id")))});
            });
        if (const QString strings = parts.value("sharedStrings", "xl/sharedStrings.xml");
            m_package.has(strings))
            readStrings(strings);
        if (const QString styles = parts.value("styles", "xl/styles.xml"); m_package.has(styles))
            readStyles(styles);
        m_cellPictures = readCellPictures(m_package);
        return readWorkbook(sheets, m_package);
    }

private:
    static constexpr qsizetype mostCells = 4'000'000;

    struct Style {
        QString format;
        OfficeFont font;
    };

    void readStrings(const QString& part) {
        const auto take = [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings.append(readRichText(xml));
            else
                eachPlainLine(xml,
                              [this](QStringView line) { m_strings.append(unescaped(line.toString())); });
            if (m_strings.size() > mostCells)
                m_package.failAsTooLarge("xl/sharedStrings.xml");
        };
        eachElement(m_package, part, {u"si", u"plain"}, take, XlsxShorthand());
    }

    void readStyles(const QString& part) {
        QHash<int, QString> formats;
        QList<OfficeFont> fonts;
        eachElement(m_package, part, {u"numFmts", u"fonts", u"cellXfs"}, [&](QXmlStreamReader& xml) {
            while (xml.readNextStartElement()) {
                const int id = attribute(xml, u"numFmtId").toInt();
                if (xml.name() == u"numFmt")
                    formats.insert(id, attribute(xml, u"formatCode"));
                else if (xml.name() == u"xf")
                    m_styles.append({formats.contains(id) ? formats[id] : builtInNumberFormat(id),
                                     fonts.value(attribute(xml, u"fontId").toInt())});
                if (xml.name() == u"font")
                    fonts.append(OfficeFont::read(xml));
                else
                    xml.skipCurrentElement();
            }
        });
    }

    [[nodiscard]] SheetCells readSheet(const QString& part) {
        const QHash<QString, QString> relations = relationsOf(m_package, part);
        SheetCells cells;
        QList<int> headerLines;
        int line = 0;
        qsizetype covered = 0;
        const auto take = [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row")
                readRow(xml, line, cells);
            else if (xml.name() == u"col" && isHidden(xml, u"width"))
                cells.hideColumns(attribute(xml, u"min").toInt() - qsizetype{1},
                                  attribute(xml, u"max").toInt());
            else if (xml.name() == u"pane" && attribute(xml, u"state").startsWith("frozen"))
                headerLines.append(attribute(xml, u"ySplit").toInt());
            else if (const QString range = attribute(xml, u"ref");
                     xml.name() == u"mergeCell" && covered < mostCells)
                covered += cells.cover({cellOf(range.section(':', 0, 0)), cellOf(range.section(':', -1))});
            else if (xml.name() == u"tablePart")
                headerLines.append(headerLineOf(relations.value(attribute(xml, u"id"))));
            else if (xml.name() == u"drawing" && m_package.has(relations.value(attribute(xml, u"id"))))
                cells.pictures = readDrawing(m_package, relations.value(attribute(xml, u"id")));
        };
        eachElement(m_package, part, {u"row", u"col", u"pane", u"mergeCell", u"tablePart", u"drawing"}, take,
                    XlsxShorthand());
        for (const int header : std::as_const(headerLines))
            cells.emphasise(header);
        return cells;
    }

    [[nodiscard]] int headerLineOf(const QString& tablePart) {
        int line = 0;
        if (m_package.has(tablePart))
            eachElement(m_package, tablePart, {u"table"}, [&](const QXmlStreamReader& xml) {
                line = attribute(xml, u"headerRowCount") == u"0" ? 0 : firstLineOf(attribute(xml, u"ref"));
            });
        return line;
    }

    void readRow(QXmlStreamReader& xml, int& line, SheetCells& cells) {
        const bool isRowHidden = isHidden(xml, u"ht");
        line = std::min(std::max(line + 1, attribute(xml, u"r").toInt()), 1 << 30);
        if (const double height = attribute(xml, u"ht").toDouble();
            height > 0 && line < SourceRows::tooManyRows)
            cells.heights.insert({{line, height}, {line + 1, SheetCells::usualHeight}});
        Row row{.line = line, .look = Row::Look::StandsOut};
        for (qsizetype column = -1; xml.readNextStartElement();) {
            if (xml.name() == u"plain")
                eachPlainLine(xml, [&](QStringView cell) { addCell(StoredCell::ofLine(cell), column, row); });
            else
                readCell(xml, column, row);
        }
        row.fields.squeeze();
        cells.add(row, isRowHidden, m_package);
        if (cells.rows.size() >= SourceRows::tooManyRows)
            xml.raiseError();
    }

    void readCell(QXmlStreamReader& xml, qsizetype& column, Row& row) const {
        const QString reference = attribute(xml, u"r");
        const QString style = attribute(xml, u"s");
        const QString type = attribute(xml, u"t");
        StoredCell cell{
            .reference = reference, .style = style, .type = type, .picture = attribute(xml, u"vm").toInt()};
        QString value;
        while (xml.readNextStartElement()) {
            cell.isFormula |= xml.name() == u"f";
            cell.type = xml.name() == u"is" ? u"text" : cell.type;
            if (xml.name() == u"v" || xml.name() == u"is")
                value = xml.name() == u"v" ? xml.readElementText() : readRichText(xml);
            else
                xml.skipCurrentElement();
        }
        cell.value = value;
        addCell(cell, column, row);
    }

    /// Gives the row what its next cell showed.
    void addCell(const StoredCell& cell, qsizetype& column, Row& row) const {
        static const Style plain;
        const Style& style = cell.style.toUInt() < m_styles.size() ? m_styles[cell.style.toUInt()] : plain;
        column = std::max(column + 1, columnOf(cell.reference));
        if (cell.picture > 0 && !m_cellPictures.value(cell.picture - 1).isEmpty())
            row.setMedia(column, {.picture = m_cellPictures[cell.picture - 1]});
        else if (cell.isFormula && cell.type != u"e" &&
                 (m_lacksResults || (cell.value.isEmpty() && cell.type != u"str")))
            row.setText(column, flagOf(Fault::NoResult));
        else if (!cell.value.isEmpty() && column < ReadOptions::maxColumns)
            row.setText(column, shifted(shown(cell.value, cell.type, style.format), style.font.shift));
        if (row.has(column) && !style.font.isBold)
            row.look = Row::Look::Plain;
    }

    /// The type "text" is an inline string that has been unescaped.
    [[nodiscard]] QString shown(QStringView stored, QStringView type, const QString& format) const {
        if (type == u"s")
            return formatText(m_strings.value(stored.toInt()), format);
        const QString value = stored.toString();
        if (type == u"b")
            return value == u"1" ? "TRUE" : "FALSE";
        if (type == u"e" || value.startsWith(u"=DISPIMG(")) // a picture in one of WPS Office's cells
            return flagOf(type == u"e" ? Fault::Error : Fault::Formula) + value;
        if (type == u"str" || type == u"inlineStr" || type == u"text")
            return formatText(type == u"text" ? value : unescaped(value), format);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        const QDateTime time = type == u"d" ? QDateTime::fromString(value, Qt::ISODate) : QDateTime();
        const std::optional<QString> text =
            time.isValid()
                ? formatNumber(serialOf(time), format.isEmpty() ? builtInNumberFormat(14) : format, false)
                : formatNumber(number, format, m_countsFrom1904);
        return text && (isNumber || time.isValid()) ? *text : flagOf(Fault::NumberFormat) + value;
    }

    Package& m_package;
    QStringList m_strings;
    QList<Style> m_styles;
    QStringList m_cellPictures;
    bool m_countsFrom1904 = false;
    bool m_lacksResults = false;
};

} // namespace

Reading readXlsx(Package& package) {
    return XlsxReader(package).read();
}

} // namespace memorygame
