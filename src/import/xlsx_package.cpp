#include "memorygame/import/number_format.h"
#include "memorygame/import/package.h"
#include "memorygame/import/workbook.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace memorygame {
namespace {

/// Excel writes what XML cannot hold as _x000D_.
QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype from = 0; text.contains(u'_');) {
        const QRegularExpressionMatch match = escape.match(text, from);
        if (!match.hasMatch())
            break;
        text.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
        from = match.capturedStart() + 1;
    }
    return text;
}

/// Joins the text's runs, except the phonetic ones, which a cell does not show.
QString readRichText(QXmlStreamReader& xml) {
    constexpr qsizetype longerThanAnyCard = 4000;
    QString text;
    for (int depth = 0; findElement(xml, {u"t", u"rPh"}, depth);) {
        if (xml.name() == u"t")
            text += xml.readElementText();
        else
            xml.skipCurrentElement();
    }
    return unescaped(text.left(longerThanAnyCard));
}

/// "AB12" is column 27.
qsizetype columnOf(const QString& reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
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
    Q_DECLARE_TR_FUNCTIONS(XlsxReader)

public:
    explicit XlsxReader(Package& package) : m_package(package) {}

    [[nodiscard]] Reading read() {
        QHash<QString, QString> parts;
        eachElement("xl/_rels/workbook.xml.rels", {u"Relationship"}, [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            for (const QString& key : {attribute(xml, u"Id"), attribute(xml, u"Type").section('/', -1)})
                parts.insert(key, target.startsWith('/') ? target : "xl/" + target);
        });
        QList<Sheet> sheets;
        eachElement("xl/workbook.xml", {u"sheet"}, [&](QXmlStreamReader& xml) {
            sheets.append(
                {attribute(xml, u"name"), attribute(xml, u"state").contains("idden"),
                 std::bind_front(&XlsxReader::readSheet, this, parts.value(attribute(xml, u"id")))});
        });
        eachElement("xl/workbook.xml", {u"workbookPr"},
                    [&](QXmlStreamReader& xml) { m_countsFrom1904 = isSet(xml, u"date1904"); });
        if (const QString strings = parts.value("sharedStrings", "xl/sharedStrings.xml");
            m_package.has(strings))
            eachElement(strings, {u"si"},
                        [&](QXmlStreamReader& xml) { m_strings.append(readRichText(xml)); });
        if (const QString styles = parts.value("styles", "xl/styles.xml"); m_package.has(styles))
            readStyles(styles);

        Reading reading = readWorkbook(sheets, m_package);
        if (m_lacksResults)
            reading.notes.append(tr(
                "Some formulas have no saved result. Open the workbook in a spreadsheet and save it again."));
        return reading;
    }

private:
    /// `take` may leave the element unread or read it to its end, and can stop the loop with raiseError().
    void eachElement(const QString& part, std::initializer_list<QStringView> names,
                     const std::function<void(QXmlStreamReader&)>& take) {
        QXmlStreamReader xml(m_package.read(part));
        for (int depth = 0; m_package.goesOn() && findElement(xml, names, depth);) {
            take(xml);
            if (xml.isStartElement())
                xml.skipCurrentElement();
        }
        if (xml.hasError() && xml.error() != QXmlStreamReader::CustomError)
            m_package.failAsDamaged(part, xml.errorString());
    }

    void readStyles(const QString& part) {
        QHash<int, QString> own;
        eachElement(part, {u"numFmts"}, [&](QXmlStreamReader& xml) {
            for (; xml.readNextStartElement(); xml.skipCurrentElement())
                own.insert(attribute(xml, u"numFmtId").toInt(), attribute(xml, u"formatCode"));
        });
        eachElement(part, {u"cellXfs"}, [&](QXmlStreamReader& xml) {
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int id = attribute(xml, u"numFmtId").toInt();
                m_formats.append(own.contains(id) ? own[id] : builtInNumberFormat(id));
            }
        });
    }

    [[nodiscard]] SheetCells readSheet(const QString& part) {
        SheetCells cells;
        qint64 line = 0;
        eachElement(part, {u"col", u"row"}, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"col") {
                if (isHidden(xml, u"width"))
                    cells.hideColumns(attribute(xml, u"min").toInt() - qsizetype{1},
                                      attribute(xml, u"max").toInt());
                return;
            }
            const bool isRowHidden = isHidden(xml, u"ht");
            line = std::max<qint64>(line + 1, attribute(xml, u"r").toInt());
            Row row{.line = static_cast<int>(std::min<qint64>(line, 1 << 30))};
            for (qsizetype column = -1; xml.readNextStartElement();) {
                column = std::max(column + 1, columnOf(attribute(xml, u"r")));
                setCell(row, column, readCell(xml));
            }
            cells.add(row, isRowHidden, m_package);
            if (cells.rows.size() >= SourceRows::tooManyRows)
                xml.raiseError();
        });
        return cells;
    }

    /// Returns the text that the cell showed.
    [[nodiscard]] QString readCell(QXmlStreamReader& xml) {
        const QString type = attribute(xml, u"t");
        const QString format = m_formats.value(attribute(xml, u"s").toInt());
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v" || xml.name() == u"is")
                value = xml.name() == u"v" ? xml.readElementText() : readRichText(xml);
            else
                xml.skipCurrentElement();
        }
        m_lacksResults = m_lacksResults || (isFormula && value.isEmpty() && type != "str");
        return shown(value, type, format);
    }

    [[nodiscard]] QString shown(const QString& value, const QString& type, const QString& format) const {
        if (type == "s" && !value.isEmpty())
            return m_strings.value(value.toInt());
        if (type == "b")
            return value == "1" ? "TRUE" : "FALSE";
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (const QDateTime time = type == "d" ? QDateTime::fromString(value, Qt::ISODate) : QDateTime();
            time.isValid())
            return formatNumber(serialOf(time), format.isEmpty() ? builtInNumberFormat(14) : format, false);
        return isNumber && (type.isEmpty() || type == "n") ? formatNumber(number, format, m_countsFrom1904)
                                                           : value;
    }

    Package& m_package;
    QStringList m_strings;
    /// The number format of each cell style.
    QStringList m_formats;
    bool m_countsFrom1904 = false;
    bool m_lacksResults = false;
};

} // namespace

Reading readXlsx(Package& package) {
    return XlsxReader(package).read();
}

} // namespace memorygame
