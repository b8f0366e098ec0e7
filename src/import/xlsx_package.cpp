#include "memorygame/import/empty_row_filter.h"
#include "memorygame/import/number_format.h"
#include "memorygame/import/office_text.h"
#include "memorygame/import/package.h"
#include "memorygame/import/xlsx_pictures.h"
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

bool isSet(const QXmlStreamReader& xml, QStringView flag) {
    const QString value = attribute(xml, flag);
    return value == u"1" || value == u"true";
}

/// A row or a column can also be hidden by dragging it shut.
bool isHidden(const QXmlStreamReader& xml, QStringView size) {
    bool hasSize = false;
    return isSet(xml, u"hidden") || (attribute(xml, size).toDouble(&hasSize) <= 0 && hasSize);
}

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
            eachElement(m_package, strings, {u"si"},
                        [&](QXmlStreamReader& xml) { m_strings.append(readRichText(xml)); });
        m_strings.squeeze();
        if (const QString styles = parts.value("styles", "xl/styles.xml"); m_package.has(styles))
            readStyles(styles);
        m_cellPictures = readCellPictures(m_package);
        return readWorkbook(sheets, m_package);
    }

private:
    struct Style {
        QString format;
        OfficeFont font;
    };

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
        const auto take = [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row")
                readRow(xml, line, cells);
            else if (xml.name() == u"col" && isHidden(xml, u"width"))
                cells.hideColumns(attribute(xml, u"min").toInt() - qsizetype{1},
                                  attribute(xml, u"max").toInt());
            else if (xml.name() == u"pane" && attribute(xml, u"state").startsWith("frozen"))
                headerLines.append(attribute(xml, u"ySplit").toInt());
            else if (xml.name() == u"tablePart")
                headerLines.append(headerLineOf(relations.value(attribute(xml, u"id"))));
            else if (xml.name() == u"drawing" && m_package.has(relations.value(attribute(xml, u"id"))))
                cells.pictures = readDrawing(m_package, relations.value(attribute(xml, u"id")));
        };
        eachElement(m_package, part, {u"row", u"col", u"pane", u"tablePart", u"drawing"}, take,
                    EmptyRowFilter());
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
        constexpr double usualHeight = 15;
        const bool isRowHidden = isHidden(xml, u"ht");
        line = std::min(std::max(line + 1, attribute(xml, u"r").toInt()), 1 << 30);
        if (const double height = attribute(xml, u"ht").toDouble();
            height > 0 && line < SourceRows::tooManyRows)
            cells.heights.insert({{line, height}, {line + 1, usualHeight}});
        Row row{.line = line, .look = Row::Look::StandsOut};
        for (qsizetype column = -1; xml.readNextStartElement();)
            readCell(xml, column, row);
        row.fields.squeeze();
        cells.add(row, isRowHidden, m_package);
        if (cells.rows.size() >= SourceRows::tooManyRows)
            xml.raiseError();
    }

    /// Gives the row what its next cell showed.
    void readCell(QXmlStreamReader& xml, qsizetype& column, Row& row) const {
        static const Style plain;
        const Style* style = m_styles.isEmpty() ? &plain : m_styles.constData();
        QString type;
        QString picture;
        ++column;
        for (const QXmlStreamAttributes all = xml.attributes(); const QXmlStreamAttribute& one : all) {
            if (one.name() == u"r")
                column = std::max(column, columnOf(one.value()));
            else if (one.name() == u"t")
                type = one.value() == u"s" ? QStringLiteral("s") : one.value().toString();
            else if (one.name() == u"s" && one.value().toUInt() < m_styles.size())
                style = &m_styles[one.value().toUInt()];
            else if (one.name() == u"vm")
                picture = m_cellPictures.value(one.value().toInt() - qsizetype{1});
        }
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v" || xml.name() == u"is")
                value = xml.name() == u"v" ? xml.readElementText() : readRichText(xml);
            else
                xml.skipCurrentElement();
        }
        if (!picture.isEmpty())
            row.setMedia(column, {.picture = picture});
        else if (isFormula && type != u"e" && (m_lacksResults || (value.isEmpty() && type != u"str")))
            row.setText(column, flagOf(Fault::NoResult));
        else if (!value.isEmpty())
            row.setText(column, shifted(shown(value, type, style->format), style->font.shift));
        if (row.has(column) && !style->font.isBold)
            row.look = Row::Look::Plain;
    }

    [[nodiscard]] QString shown(const QString& value, const QString& type, const QString& format) const {
        if (type == u"s" || type == u"inlineStr")
            return formatText(type == u"s" ? m_strings.value(value.toInt()) : value, format);
        if (type == u"b")
            return value == u"1" ? "TRUE" : "FALSE";
        if (type == u"e" || value.startsWith(u"=DISPIMG(")) // a picture in one of WPS Office's cells
            return flagOf(type == u"e" ? Fault::Error : Fault::Formula) + value;
        if (type == u"str")
            return formatText(unescaped(value), format);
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
