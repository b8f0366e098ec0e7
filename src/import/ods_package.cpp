#include "memorygame/import/office_text.h"
#include "memorygame/import/package.h"
#include "memorygame/import/workbook.h"
#include "memorygame/import/xml_part.h"
#include "memorygame/platform/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

/// The count is limited, because empty rows and columns are repeated to the edge of the sheet.
int repeatsOf(const QXmlStreamReader& xml, QStringView name) {
    constexpr int largestSheet = 1 << 24;
    return std::clamp(attribute(xml, name).toInt(), 1, largestSheet);
}

double pointsOf(const QString& length) {
    static const QHash<QString, double> inUnit{{"cm", 72 / 2.54}, {"mm", 72 / 25.4}, {"in", 72}, {"pt", 1}};
    return QStringView(length).left(std::max<qsizetype>(0, length.size() - 2)).toDouble() *
           inUnit.value(length.right(2));
}

/// What matters of any style: a sheet's, a row's, a cell's, a span's or a picture's.
struct OdsStyle {
    bool isHidden = false;
    bool isBold = false;
    bool isCropped = false;
    Shift shift = Shift::None;
    double height = 0;

    /// A text's position is "super", "sub" or a share of the font's height, and then its size.
    [[nodiscard]] static OdsStyle read(QXmlStreamReader& xml) {
        OdsStyle style;
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            style.isHidden |= xml.name() == u"table-properties" && attribute(xml, u"display") == u"false";
            style.isBold |= attribute(xml, u"font-weight") == u"bold";
            style.height = std::max(style.height, pointsOf(attribute(xml, u"row-height")));
            if (const QString position = attribute(xml, u"text-position");
                !position.isEmpty() && !position.startsWith("0%"))
                style.shift =
                    position.startsWith("sub") || position.startsWith('-') ? Shift::Lowered : Shift::Raised;
            if (!attribute(xml, u"text-line-through-style").remove("none").isEmpty() ||
                isSymbolFont(attribute(xml, u"font-name")))
                style.shift = Shift::Unshowable;
            style.isCropped |= attribute(xml, u"clip").contains(QRegularExpression("[1-9]"));
        }
        return style;
    }
};

class OdsReader {
public:
    OdsReader(QXmlStreamReader& xml, const Package& package) : m_xml(xml), m_package(package) {}

    /// Empty if the file is another kind of document.
    [[nodiscard]] std::optional<QList<Sheet>> read() {
        for (int depth = 0;
             findElement(m_xml, {u"style", u"spreadsheet"}, depth) && m_xml.name() == u"style";) {
            const QString name = attribute(m_xml, u"name");
            m_styles.insert(name, OdsStyle::read(m_xml));
        }
        if (!m_xml.isStartElement())
            return std::nullopt;
        QList<Sheet> sheets;
        for (int depth = 0; findElement(m_xml, {u"table"}, depth);) {
            Sheet sheet{attribute(m_xml, u"name"), style().isHidden};
            readSheet();
            m_held += m_cells.rows.size();
            sheet.cells = [cells = std::exchange(m_cells, {})] { return SheetCells(cells); };
            sheets.append(sheet);
            if (holdsTooMuch())
                m_xml.raiseError();
        }
        return sheets;
    }

    [[nodiscard]] bool holdsTooMuch() const {
        constexpr qsizetype mostRowsOfAllSheets = 1'000'000;
        return m_held > mostRowsOfAllSheets;
    }

private:
    [[nodiscard]] OdsStyle style() const { return m_styles.value(attribute(m_xml, u"style-name")); }

    void readSheet() {
        constexpr int lastLine = 1 << 30;
        m_columnStyles.clear();
        int line = 1;
        for (int depth = 0; findElement(m_xml, {u"table-column", u"table-row", u"frame"}, depth);) {
            const QString visibility = attribute(m_xml, u"visibility");
            const bool isHidden = visibility == u"collapse" || visibility == u"filter";
            if (m_xml.name() == u"frame") {
                readFrame(1, 0);
            } else if (m_xml.name() == u"table-column") {
                readColumns(isHidden);
            } else {
                const int next = std::min(line + repeatsOf(m_xml, u"number-rows-repeated"), lastLine);
                if (line < SourceRows::tooManyRows && style().height > 0)
                    m_cells.heights.insert(line, style().height);
                Row row = readRow(line);
                for (;
                     !row.fields.isEmpty() && row.line < next && row.line - line < SourceRows::tooManyRows &&
                     m_cells.rows.size() < SourceRows::tooManyRows;
                     ++row.line)
                    m_cells.add(row, isHidden, m_package);
                line = next;
            }
        }
    }

    void readColumns(bool isHidden) {
        const qsizetype end = std::min(m_columnStyles.size() + repeatsOf(m_xml, u"number-columns-repeated"),
                                       ReadOptions::maxColumns);
        m_cells.hideColumns(m_columnStyles.size(), isHidden ? end : 0);
        m_columnStyles.resize(end, attribute(m_xml, u"default-cell-style-name"));
        m_xml.skipCurrentElement();
    }

    [[nodiscard]] Row readRow(int line) {
        Row row{.line = line, .look = Row::Look::StandsOut};
        for (qsizetype column = 0; m_xml.readNextStartElement();) {
            const qsizetype next = column + repeatsOf(m_xml, u"number-columns-repeated");
            const bool isCovered = m_xml.name() == u"covered-table-cell";
            const QString own = attribute(m_xml, u"style-name");
            const OdsStyle cell = m_styles.value(own.isEmpty() ? m_columnStyles.value(column) : own);
            const QXmlStreamAttributes all = m_xml.attributes();
            const bool isError = std::ranges::any_of(all, [](const QXmlStreamAttribute& one) {
                return one.name() == u"value-type" && one.value() == u"error";
            });
            const QString text =
                (isError ? QString(flagOf(Fault::Error)) : QString()) + readCell(line, column, cell.shift);
            for (; !isCovered && !text.isEmpty() && column < std::min(next, ReadOptions::maxColumns);
                 ++column) {
                row.setText(column, text);
                row.look = cell.isBold ? row.look : Row::Look::Plain;
            }
            column = next;
        }
        return row;
    }

    /// A cell's paragraphs are what it shows, with its number format applied.
    [[nodiscard]] QString readCell(int line, qsizetype column, Shift shift) {
        QStringList paragraphs;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"frame")
                readFrame(line, column);
            else if (m_xml.name() == u"p" || m_xml.name() == u"h")
                paragraphs.append(readParagraph(shift));
            else // a comment, or a drawing
                m_xml.skipCurrentElement();
        }
        return paragraphs.join('\n');
    }

    [[nodiscard]] QString readParagraph(Shift shift) {
        QString text;
        for (QList<Shift> open{shift}; !open.isEmpty() && !m_xml.atEnd(); text.truncate(longerThanAnyCard)) {
            m_xml.readNext();
            const QStringView name = m_xml.name();
            if (m_xml.isCharacters()) {
                text += shifted(m_xml.text().toString(), open.last());
            } else if (m_xml.isEndElement()) {
                open.removeLast();
            } else if (m_xml.isStartElement() && (!m_xml.namespaceUri().contains(u":text:") ||
                                                  name == u"ruby-text" || name == u"note")) {
                m_xml.skipCurrentElement();
            } else if (m_xml.isStartElement()) {
                open.append(style().shift == Shift::None ? open.last() : style().shift);
                if (name == u"s" || name == u"tab" || name == u"line-break")
                    text += QString(std::min<qsizetype>(repeatsOf(m_xml, u"c"), longerThanAnyCard),
                                    name == u"line-break" ? '\n' : ' ');
            }
        }
        return text;
    }

    void readFrame(int line, qsizetype column) {
        m_cells.losesCrops |= style().isCropped;
        FloatingPicture picture{
            {}, line, column, pointsOf(attribute(m_xml, u"y")), pointsOf(attribute(m_xml, u"height"))};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"image" && !attribute(m_xml, u"href").contains("ObjectReplacements"))
                picture.media.picture = attribute(m_xml, u"href");
            const bool isName = m_xml.name() == u"title" || m_xml.name() == u"desc";
            if (const QString text = m_xml.readElementText(QXmlStreamReader::SkipChildElements); isName)
                picture.media.name = pictureNameOf(text);
        }
        if (!picture.media.isEmpty() && m_cells.pictures.size() < SourceRows::tooManyRows)
            m_cells.pictures.append(picture);
    }

    QXmlStreamReader& m_xml;
    const Package& m_package;
    QHash<QString, OdsStyle> m_styles;
    /// These two are of the sheet that is being read.
    SheetCells m_cells;
    QStringList m_columnStyles;
    qsizetype m_held = 0;
};

} // namespace

Reading readOds(Package& package) {
    if (package.has("META-INF/manifest.xml") &&
        package.read("META-INF/manifest.xml").contains("encryption-data"))
        package.fail(Text::tr("The spreadsheet is encrypted. Save it again without a password."));
    std::optional<QList<Sheet>> sheets;
    readXml(package, "content.xml", [&](QXmlStreamReader& xml) {
        OdsReader reader(xml, package);
        sheets = reader.read();
        if (reader.holdsTooMuch())
            package.fail(tooManyRowsProblem());
    });
    if (!sheets)
        package.fail(Text::tr(
            "This is a document, and not a spreadsheet. Copy its table, and paste that into the game."));
    return readWorkbook(sheets.value_or(QList<Sheet>()), package);
}

} // namespace memorygame
