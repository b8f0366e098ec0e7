#include "memorygame/decks/import/word_list.h"

#include "memorygame/decks/import/list_header.h"
#include "memorygame/decks/import/list_preamble.h"
#include "memorygame/decks/import/list_table.h"
#include "memorygame/decks/import/text_decoding.h"

#include <QCoreApplication>
#include <QMap>

#include <algorithm>

namespace memorygame {
namespace {

/// Titles and a header are looked for this far down, and do not count towards the limit on rows.
constexpr qsizetype topRows = 10;

/// Takes the rows of a table and works out which of them, and which of their columns, are cards.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(WordList)

public:
    TableReader(QList<Row> rows, Preamble preamble)
        : m_rows(std::move(rows)), m_preamble(std::move(preamble)) {
        m_rows.removeIf(isMarkdownRule);
        const QList<qsizetype> used = usedColumns();
        for (Row& row : m_rows) {
            QStringList fields;
            for (const qsizetype column : used)
                fields.append(row.fields.value(column));
            row.fields = fields;
        }
        m_columns.back = used.size() > 1 ? 1 : 0;
        if (used.size() > 1 && used[1] > used[0] + 1 && !m_preamble.isAnki)
            m_notes.append(
                tr("Column %1 is empty, so column %2 took its place.").arg(used[0] + 2).arg(used[1] + 1));
    }

    void readInto(Reading& reading) {
        if (!m_preamble.isAnki)
            skipTop();
        const qsizetype width = usualWidth();
        for (const Row& row : std::as_const(m_rows)) {
            if (row.hasUnclosedQuote)
                note(row, tr("Line %1 has a quotation mark that is never closed. It was kept as text."));
            if (row.mayEncloseRows)
                note(row,
                     tr("Line %1 opens a quotation that runs over several lines. It was read as one card."));
            if (hasFieldsBeyond(row, hasHeader() ? m_headerWidth : std::max<qsizetype>(width, 2)))
                note(row, tr("Line %1 has more columns than most. The extra ones were skipped."));
            if (const auto entry = readEntry(row))
                reading.entries.append(*entry);
        }
        reading.notes += m_notes;
    }

private:
    [[nodiscard]] static bool isMarkdownRule(const Row& row) {
        const auto ruled = [](const QString& field) {
            return field.isEmpty() ||
                   (field.contains("---") && field.count('-') + field.count(':') == field.size());
        };
        return std::all_of(row.fields.begin(), row.fields.end(), ruled);
    }

    [[nodiscard]] static bool hasFieldsBeyond(const Row& row, qsizetype columns) {
        return Row{.fields = row.fields.mid(columns)}.filledFields() > 0;
    }

    /// Without Anki's own columns, and without those that are empty all the way down.
    [[nodiscard]] QList<qsizetype> usedColumns() const {
        QMap<qsizetype, bool> used;
        for (const Row& row : m_rows) {
            for (qsizetype column = 0; column < row.fields.size(); ++column) {
                if (!row.fields[column].isEmpty())
                    used.insert(column, true);
            }
        }
        for (const qsizetype column : m_preamble.ignoredColumns)
            used.remove(column);
        return used.keys();
    }

    [[nodiscard]] qsizetype usualWidth() const {
        QMap<qsizetype, int> counts;
        for (const Row& row : m_rows)
            ++counts[row.filledFields()];
        return counts.isEmpty() ? 0 : std::max_element(counts.begin(), counts.end()).key();
    }

    [[nodiscard]] bool hasHeader() const { return m_headerWidth > 0; }

    void note(const Row& row, const QString& message) { m_notes.append(message.arg(row.line)); }

    void skipTop() {
        if (m_columns.back == m_columns.front) {
            if (!m_rows.isEmpty() && isHeading(m_rows.first().fields.value(0)))
                note(m_rows.takeFirst(), tr("Line %1 was skipped as a header."));
            return;
        }
        skipToHeader();
        while (!hasHeader() && !m_rows.isEmpty() && m_rows.first().filledFields() < 2)
            note(m_rows.takeFirst(), tr("Line %1 has only one side, and was skipped as a title."));
        if (!hasHeader() && m_rows.size() > 2 && standsApart(1))
            note(m_rows.first(),
                 tr("Line %1 stands apart like a title, but has two sides, so it is a card."));
        if (!hasHeader() && usualWidth() > 2)
            m_notes.append(tr("The list has more than two columns and no header. The first two were used."));
    }

    /// Whether an empty line lies above this row, and none below it.
    [[nodiscard]] bool standsApart(qsizetype index) const {
        return index + 1 < m_rows.size() && m_rows[index].line > m_rows[index - 1].line + 1 &&
               m_rows[index + 1].line == m_rows[index].line + 1;
    }

    /// "front, back" below other cards may well be a card itself, in a list of opposites.
    void skipToHeader() {
        bool belowCards = false;
        for (qsizetype index = 0; index < std::min(topRows, m_rows.size()); ++index) {
            const auto columns = headerColumns(m_rows[index].fields);
            if (columns && (!belowCards || standsApart(index))) {
                takeHeader(index, *columns);
                return;
            }
            if (columns)
                note(m_rows[index],
                     tr("Line %1 looks like a header, but is below other cards, so it is a card."));
            belowCards = belowCards || m_rows[index].filledFields() >= 2;
        }
    }

    void takeHeader(qsizetype index, Columns columns) {
        for (qsizetype title = 0; title < index; ++title)
            note(m_rows.takeFirst(), tr("Line %1 was skipped as a title."));
        // In a list of the names of languages, what was taken for the header may have been a card.
        const Row header = m_rows.takeFirst();
        if (!m_rows.isEmpty() && headerColumns(m_rows.first().fields))
            note(header, tr("Line %1 was skipped as a header."));
        for (m_headerWidth = header.fields.size(); !hasFieldsBeyond(header, m_headerWidth - 1);)
            --m_headerWidth;
        m_columns = columns;
    }

    /// Empty if it is too long.
    [[nodiscard]] std::optional<QString> side(const Row& row, qsizetype column) const {
        // Cleaning takes more than linear time, so what could never become short enough is not cleaned.
        const QString field = row.fields.value(column);
        if (field.size() > qsizetype{Deck::maxTextLength} * (m_preamble.isAnki ? 100 : 8))
            return std::nullopt;
        const QString text =
            m_preamble.plainText(field).replace('\t', ' ').normalized(QString::NormalizationForm_C);
        return text.toUcs4().size() > Deck::maxTextLength ? std::nullopt : std::optional(text);
    }

    [[nodiscard]] std::optional<Entry> readEntry(const Row& row) {
        const auto front = side(row, m_columns.front);
        const auto back = side(row, m_columns.back);
        if (!front || !back)
            note(row, tr("Line %1 was skipped: a side has more than 200 characters."));
        else if (front->isEmpty() || back->isEmpty())
            note(row, tr("Line %1 was skipped: one side is missing."));
        else
            return Entry{Side::ofText(*front), Side::ofText(*back)};
        return std::nullopt;
    }

    QList<Row> m_rows;
    Preamble m_preamble;
    Columns m_columns;
    /// Up to its last named column. Zero without a header.
    qsizetype m_headerWidth = 0;
    QStringList m_notes;
};

QString withPlainSpaces(QString text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .remove(QChar::ByteOrderMark)
        .remove(u'\u200B');
}

} // namespace

Reading readWordList(const QByteArray& bytes, std::optional<Separator> separator) {
    if (bytes.size() > maxListBytes)
        return {.error = QCoreApplication::translate("WordList", "The list is larger than 10 MB.")};
    const DecodedText decoded = decodeText(bytes);
    if (!decoded.error.isEmpty())
        return {.error = decoded.error};

    QString text = withPlainSpaces(decoded.text);
    const Preamble preamble = takePreamble(text);
    constexpr qsizetype tooManyRows = Deck::maxRows + topRows + 1;
    const ListTable table = splitTable(text, separator ? separator : preamble.separator, tooManyRows);
    Reading reading{.notes = QStringList{decoded.note} + preamble.notes + QStringList{table.note},
                    .separator = table.separator};
    reading.notes.removeAll(QString());
    if (table.rows.size() < tooManyRows)
        TableReader(table.rows, preamble).readInto(reading);
    if (table.rows.size() == tooManyRows || reading.entries.size() > Deck::maxRows)
        return {.error = QCoreApplication::translate("WordList", "The list has more than 20,000 rows.")};
    return reading;
}

} // namespace memorygame
