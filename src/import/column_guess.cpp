#include "memorygame/import/column_guess.h"

#include "memorygame/decks/deck.h"
#include "memorygame/import/list_header.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

/// From the likeliest to be a side to the least likely.
enum class Content { Named, Words, Codes, Media, Numbers, Filler };

Content contentOf(const Column& column) {
    static const QRegularExpression number(R"(\A(\PL*|\S{0,8}\d[\d\W]*|\S+://\S+)\z)");
    static const QRegularExpression code(R"(\A([A-Za-z]{1,2}\.?|[A-Z]{3}|[a-z]{1,5}\.|[/\[].*[/\]])\z)");
    const auto mostlyMatch = [&](const QRegularExpression& shape) {
        const auto matches = [&](const QString& text) { return text.left(200).contains(shape); };
        return std::ranges::count_if(column.texts, matches) * 10 >= column.texts.size() * 9;
    };
    if (column.filled * 2 <= column.rows ||
        (column.distinct > 0 && column.distinct * 2 <= column.texts.size()))
        return Content::Filler;
    if (column.texts.size() * 2 < column.filled)
        return Content::Media;
    if (mostlyMatch(number))
        return Content::Numbers;
    if (namesSide(column.heading))
        return Content::Named;
    return mostlyMatch(code) ? Content::Codes : Content::Words;
}

/// "1. Mai" and "2. Juni" are dates, however they are numbered.
bool isMonth(const QString& text) {
    return std::ranges::any_of(QList{QLocale("de"), QLocale("fr"), QLocale()}, [&](const QLocale& locale) {
        return locale.toDate(text.section(' ', 0, 0), "MMMM").isValid();
    });
}

} // namespace

Column Column::of(const QList<const Row*>& rows, qsizetype index, const QString& heading) {
    constexpr qsizetype sampleSize = 2000;
    Column column{.index = index, .heading = heading};
    for (qsizetype row = 0; row < rows.size(); row += rows.size() / sampleSize + 1, ++column.rows) {
        column.filled += rows[row]->has(index) ? 1 : 0;
        if (const QString text = rows[row]->fields.value(index); !text.isEmpty())
            column.texts.append(text);
    }
    column.distinct = QSet(column.texts.begin(), column.texts.end()).size();
    return column;
}

quint64 scriptsOf(const QString& text) {
    if (text.contains("://"))
        return 1;
    quint64 scripts = 0;
    for (const QChar sign : text) {
        const bool isKana =
            sign.script() == QChar::Script_Hiragana || sign.script() == QChar::Script_Katakana;
        if (sign.isLetter() && sign.script() > QChar::Script_Common)
            scripts |= quint64{1} << static_cast<unsigned>(isKana ? QChar::Script_Han : sign.script()) % 64;
    }
    return scripts;
}

bool isSeries(const QStringList& texts) {
    const auto stemOf = [](const QString& text) {
        static const QRegularExpression numbered(R"(\A(\pL[^\d]{0,20})\d)");
        return numbered.match(text).captured(1).trimmed().toCaseFolded();
    };
    const QString stem = stemOf(texts.value(0));
    return !stem.isEmpty() && texts.count(texts.first()) < texts.size() &&
           std::ranges::count(texts, stem, stemOf) == texts.size();
}

Columns guessSides(QList<Column> columns) {
    QHash<qsizetype, Content> contents;
    for (const Column& column : std::as_const(columns))
        contents.insert(column.index, contentOf(column));
    std::ranges::stable_sort(columns, {}, [&](const Column& column) { return contents[column.index]; });
    const auto scriptsIn = [](const Column& column) { return scriptsOf(column.texts.mid(0, 3).join(' ')); };
    // Beside a word in another script than Latin, a second column in that script is its reading.
    if (const quint64 first = scriptsIn(columns.first());
        columns.size() > 2 && (first & scriptsOf("a")) == 0 && first == scriptsIn(columns[1]) &&
        contents[columns[1].index] == contents[columns[2].index] && first != scriptsIn(columns[2]))
        columns.removeAt(1);
    const auto [front, back] = std::minmax({columns.first().index, columns.value(1, columns.first()).index});
    return {front, back};
}

/// A rank or an id may stand above a question, but an answer may well be a number.
qsizetype guessMainColumn(const QList<Column>& columns, bool isFront) {
    return std::ranges::min(columns, {},
                            [isFront](const Column& column) {
                                return std::tuple(column.filled * 2 < column.rows,
                                                  isFront && contentOf(column) >= Content::Numbers,
                                                  column.texts.size() * 2 < column.filled);
                            })
        .index;
}

qsizetype guessPartColumn(const QList<Column>& columns, Columns sides) {
    const auto evidenceOf = [sides](const Column& column) {
        if (column.index == sides.front || column.index == sides.back || column.distinct > Deck::maxParts)
            return 0;
        if (headingOf(column.heading) == Heading::Part)
            return 3;
        if (column.distinct < 2 || column.distinct * 2 > column.rows ||
            !languageCodeOf(column.texts.first()).isEmpty())
            return 0;
        QStringList runs = column.texts;
        const bool isGrouped = std::unique(runs.begin(), runs.end()) - runs.begin() == column.distinct;
        return isSeries(column.texts)
                   ? 2
                   : int{isGrouped && (column.filled == column.rows || column.index < sides.front)};
    };
    const auto best = std::ranges::max_element(columns, {}, evidenceOf);
    return best != columns.end() && evidenceOf(*best) > 0 ? best->index : ReadOptions::noColumn;
}

bool dropListMarks(QStringList& cells) {
    static const QRegularExpression marked(R"(\A(?:([-*•+–·])|(\d{1,6})[.)]) +(\S.*)\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    QStringList rests;
    qsizetype steps = 0;
    QRegularExpressionMatch last;
    for (const QString& cell : std::as_const(cells)) {
        const QRegularExpressionMatch match = marked.match(cell);
        if (!match.hasMatch() || (last.hasMatch() && match.captured(1) != last.captured(1)))
            return false;
        steps += last.hasMatch() && match.captured(2).toInt() == last.captured(2).toInt() + 1 ? 1 : 0;
        rests.append(match.captured(3));
        last = match;
    }
    const QStringList first = rests.mid(0, 12);
    const bool runOn =
        steps * 2 >= rests.size() - 1 && std::ranges::count_if(first, isMonth) * 3 < first.size();
    // "1. Klasse" and "2. Klasse" need their numbers.
    if (rests.size() < 2 || QSet(rests.begin(), rests.end()).size() * 2 <= rests.size() ||
        (last.captured(1).isEmpty() && !runOn))
        return false;
    cells = rests;
    return true;
}

} // namespace memorygame
