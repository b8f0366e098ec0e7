#include "memorygame/import/column_guess.h"

#include "memorygame/import/list_header.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace memorygame {
namespace {

QStringList filledCells(const QList<Row>& rows, qsizetype column) {
    QStringList cells;
    for (const Row& row : rows) {
        if (const QString cell = row.fields.value(column); !cell.isEmpty())
            cells.append(cell);
    }
    return cells;
}

/// Whether the cells are numbers that mostly rise by one, or are so long that they must be ids.
bool isIndex(const QStringList& cells) {
    static const QRegularExpression numbered(R"(\A[^\d\s]{0,8}(\d{1,18})[.)]?\z)");
    constexpr qsizetype shortestId = 8;
    qsizetype steps = 0;
    qint64 last = -2;
    for (const QString& cell : cells) {
        const QString digits = numbered.match(cell).captured(1);
        if (digits.isEmpty())
            return false;
        const qint64 number = digits.toLongLong();
        if (number == std::exchange(last, number) + 1 || digits.size() >= shortestId)
            ++steps;
    }
    return steps > 0 && steps * 2 >= cells.size() - 1;
}

bool isUnlikeASide(const QList<Row>& rows, qsizetype column) {
    const QStringList cells = filledCells(rows, column);
    const qsizetype distinct = QSet<QString>(cells.begin(), cells.end()).size();
    return cells.size() * 2 < rows.size() || distinct * 3 <= cells.size() || isIndex(cells);
}

/// "1. Mai" and "2. Juni" are dates, however they are numbered.
bool isMonth(const QString& text) {
    for (const QLocale& locale :
         {QLocale("de"), QLocale("en"), QLocale("fr"), QLocale("nb"), QLocale("da"), QLocale()}) {
        for (int month = 1; month <= 12; ++month) {
            if (text.section(' ', 0, 0).compare(locale.monthName(month), Qt::CaseInsensitive) == 0)
                return true;
        }
    }
    return false;
}

} // namespace

Columns guessColumns(const QList<Row>& rows, const QStringList& headings,
                     const QList<qsizetype>& candidates) {
    // A lower doubt makes a column likelier to be a side.
    const auto doubt = [&](qsizetype column) {
        const Heading heading = headingOf(headings.value(column));
        if (heading == Heading::Aside || isUnlikeASide(rows, column))
            return 2;
        const bool isNamed = heading == Heading::Front || heading == Heading::Back ||
                             heading == Heading::Language ||
                             headings.value(column).compare("meaning", Qt::CaseInsensitive) == 0;
        return isNamed ? 0 : 1;
    };
    QList<std::pair<int, qsizetype>> ranked;
    for (const qsizetype column : candidates)
        ranked.append({candidates.size() > 2 ? doubt(column) : 0, column});
    std::ranges::sort(ranked);
    const auto [front, back] =
        std::minmax(ranked.first().second, ranked.at(ranked.size() > 1 ? 1 : 0).second);
    return {front, back};
}

bool dropListMarks(QList<Row>& rows, qsizetype column) {
    static const QRegularExpression marked(R"(\A(?:([-*•+–·])|(\d{1,6})[.)]) +(\S.*)\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch first = marked.match(rows.value(0).fields.value(column));
    QStringList rests;
    for (const Row& row : std::as_const(rows)) {
        const QRegularExpressionMatch match = marked.match(row.fields.value(column));
        const bool runsOn = match.captured(2).toInt() == first.captured(2).toInt() + rests.size();
        if (!match.hasMatch() || match.captured(1) != first.captured(1) ||
            (match.captured(1).isEmpty() && !runsOn))
            return false;
        rests.append(match.captured(3));
    }
    // "1. Klasse" and "2. Klasse" need their numbers.
    if (rests.size() < 2 || QSet<QString>(rests.begin(), rests.end()).size() * 2 <= rests.size() ||
        (first.captured(1).isEmpty() &&
         std::ranges::count_if(rests.mid(0, 12), isMonth) * 3 >= std::min<qsizetype>(rests.size(), 12)))
        return false;
    for (qsizetype index = 0; index < rows.size(); ++index)
        rows[index].fields[column] = rests[index];
    return true;
}

} // namespace memorygame
