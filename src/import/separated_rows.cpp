#include "memorygame/import/separated_rows.h"

#include <QCoreApplication>
#include <QHash>

#include <array>
#include <optional>

namespace memorygame {
namespace {

struct SeparatorRow {
    const char* title;
    /// Any one of these characters.
    QStringView marks;
    /// Whether the mark needs a space on each side, so that "well-known" stays whole.
    bool spaced = false;
};

/// In the order of Separator::Kind.
constexpr std::array allSeparators{
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "tab"), u"\t"},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "semicolon"), u";"},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "comma with no space after it"), u","},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "equals sign"), u"=", true},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "dash"), u"-–—", true},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "comma"), u","},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "vertical bar"), u"|"},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "colon with a space after it"), u":"},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "colon"), u":"},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "space"), u" "},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "line break: sides on alternate lines"), u""},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "none: one column"), u""},
    SeparatorRow{QT_TRANSLATE_NOOP("Separator", "text “%1”"), u""},
};

class RowScanner {
public:
    RowScanner(QStringView text, const Separator& separator)
        : m_text(text), m_separator(separator), m_rule(allSeparators.at(separator.kind)) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }

    [[nodiscard]] Row readRow() {
        Row row{.line = m_line};
        const qsizetype start = m_at;
        for (bool more = true; more;) {
            QString field = readField(row);
            if (row.fields.size() < ReadOptions::maxColumns)
                row.fields.append(std::move(field));
            more = at(m_at) != u'\n';
            m_at += more ? std::max<qsizetype>(1, m_separator.text.size()) : 1;
        }
        m_line += static_cast<int>(m_text.mid(start, m_at - start).count(u'\n'));
        return row;
    }

private:
    /// The text is taken to have a line end on either side.
    [[nodiscard]] QChar at(qsizetype index) const {
        return index >= 0 && index < m_text.size() ? m_text[index] : u'\n';
    }

    [[nodiscard]] bool isMark(qsizetype index) const {
        if (!m_separator.text.isEmpty())
            return m_text.mid(index).startsWith(m_separator.text);
        return std::find(m_rule.marks.begin(), m_rule.marks.end(), at(index)) != m_rule.marks.end();
    }

    [[nodiscard]] bool endsField(qsizetype index) const {
        if (!isMark(index))
            return at(index) == u'\n';
        if (m_separator.kind == Separator::ColonAndSpace)
            return at(index + 1) == u' ';
        if (m_separator.kind == Separator::TightComma)
            return at(index + 1) == u'\n' || !at(index + 1).isSpace();
        return !m_rule.spaced || (at(index - 1).isSpace() && at(index + 1).isSpace());
    }

    [[nodiscard]] qsizetype afterSpaces(qsizetype index) const {
        while (at(index).isSpace() && !endsField(index))
            ++index;
        return index;
    }

    [[nodiscard]] qsizetype closingQuote(qsizetype opening) const {
        qsizetype quote = m_text.indexOf(u'"', opening + 1);
        while (quote >= 0 && at(quote + 1) == u'"')
            quote = m_text.indexOf(u'"', quote + 2);
        return quote;
    }

    [[nodiscard]] std::optional<QString> readQuoted(Row& row) {
        const qsizetype closing = closingQuote(m_at);
        const qsizetype next = afterSpaces(closing + 1);
        if (closing < 0 || !(isMark(next) || at(next) == u'\n')) {
            row.hasUnclosedQuote |= closing < 0 || m_text.sliced(m_at, closing - m_at).contains(u'\n');
            return std::nullopt;
        }
        const QStringView inner = m_text.sliced(m_at + 1, closing - m_at - 1);
        const auto inField = [&](QChar mark) { return inner.contains(mark); };
        row.mayEncloseRows |=
            inner.contains(u'\n') && std::any_of(m_rule.marks.begin(), m_rule.marks.end(), inField);
        m_at = next;
        return inner.trimmed().toString().replace("\"\"", "\"");
    }

    [[nodiscard]] QString readField(Row& row) {
        m_at = afterSpaces(m_at);
        if (const auto quoted = at(m_at) == u'"' ? readQuoted(row) : std::nullopt)
            return *quoted;
        const qsizetype start = m_at;
        while (!endsField(m_at))
            ++m_at;
        const QStringView field = m_text.mid(start, m_at - start).trimmed();
        row.hasLooseQuote |= field.contains(u'"');
        return field.toString();
    }

    QStringView m_text;
    Separator m_separator;
    SeparatorRow m_rule;
    qsizetype m_at = 0;
    int m_line = 1;
};

} // namespace

Separator separatorFromOption(const QString& option) {
    using enum Separator::Kind;
    const QHash<QString, Separator::Kind> known{
        {"tab", Tab}, {"\t", Tab},  {"space", Space}, {" ", Space}, {"line", Line},
        {"\n", Line}, {",", Comma}, {";", Semicolon}, {"|", Pipe},  {":", Colon}};
    return known.contains(option) ? Separator{known[option]} : Separator{Text, option};
}

QString titleOf(const Separator& separator) {
    const QString title = QCoreApplication::translate("Separator", allSeparators.at(separator.kind).title);
    return separator.kind == Separator::Text ? title.arg(separator.text) : title;
}

QList<Row> splitRows(QStringView text, const Separator& separator, qsizetype maxRows) {
    QList<Row> rows;
    for (RowScanner scanner(text, separator); !scanner.atEnd() && rows.size() < maxRows;) {
        if (Row row = scanner.readRow(); row.filledFields() > 0)
            rows.append(std::move(row));
    }
    return rows;
}

} // namespace memorygame
