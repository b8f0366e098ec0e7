#include "memorygame/decks/import/number_format.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace memorygame {
namespace {

constexpr qint64 secondsInDay = 86'400;

QLocale sheetLocale() {
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

struct FormatToken {
    enum Kind { Literal, Digits, Time } kind;
    QString text;
};

/// Its sections are for positive numbers, negative ones and zero.
QList<QList<FormatToken>> parseFormat(const QString& code) {
    static const QRegularExpression token(
        R"re("([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(general|@|(?:[#0]+ +)?[#?0]+/[?#\d]+|[#0?,.]*[#0?][#0?,.]*(?:e[+-]0+)?))re"
        R"re(|(am/pm|\[[hms]+\]|y+|m+|d+|h+|s+)|\[[^\]]*\]|[_*].|(.))re",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    QList<QList<FormatToken>> sections(1);
    for (const QRegularExpressionMatch& match : token.globalMatch(code.left(longestCode))) {
        if (match.captured(6) == ";")
            sections.append(QList<FormatToken>());
        else if (!match.captured(4).isEmpty())
            sections.last().append({FormatToken::Digits, match.captured(4).toLower()});
        else if (!match.captured(5).isEmpty())
            sections.last().append({FormatToken::Time, match.captured(5).toLower()});
        else if (match.lastCapturedIndex() > 0)
            sections.last().append({FormatToken::Literal, match.captured(match.lastCapturedIndex())});
    }
    return sections;
}

QString generalNumber(double value) {
    QLocale locale = sheetLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'G', value == std::floor(value) ? 15 : 10);
}

QString fraction(double value, const QString& pattern) {
    const QString below = pattern.section('/', 1);
    const double whole = pattern.contains(' ') ? std::floor(value) : 0;
    const auto errorWith = [&](int denominator) {
        return std::abs(std::round((value - whole) * denominator) / denominator - (value - whole));
    };
    int best = std::max(1, below.toInt());
    const double limit = below.toInt() > 0 ? 0 : std::pow(10, std::min<qsizetype>(below.size(), 3));
    for (int denominator = 2; denominator < limit; ++denominator)
        best = errorWith(denominator) < errorWith(best) - 1e-12 ? denominator : best;
    const double above = std::round((value - whole) * best);
    if (above == 0 || (above == best && pattern.contains(' ')))
        return generalNumber(std::round(value));
    return (whole > 0 ? generalNumber(whole) + ' ' : QString()) + generalNumber(above) + '/' +
           QString::number(best);
}

QString digits(double value, QString pattern) {
    if (pattern == "general" || pattern == "@")
        return generalNumber(value);
    if (pattern.contains('/'))
        return fraction(value, pattern);
    for (; pattern.endsWith(','); pattern.chop(1))
        value /= 1000;
    const QString whole = pattern.section('e', 0, 0).section('.', 0, 0);
    const QString decimals = pattern.section('e', 0, 0).section('.', 1).left(20);
    QLocale locale = sheetLocale();
    locale.setNumberOptions(whole.contains(',') ? QLocale::DefaultNumberOptions
                                                : QLocale::OmitGroupSeparator);
    if (pattern.contains('e'))
        return locale.toString(value, 'E', static_cast<int>(decimals.size()));
    // A spreadsheet rounds a half up, though the nearest double may be just below it.
    QString text = locale.toString(value * (1 + 1e-15), 'f', static_cast<int>(decimals.size()));
    for (qsizetype optional = decimals.size() - decimals.count('0'); optional > 0 && text.endsWith('0');
         --optional)
        text.chop(1);
    if (text.endsWith(locale.decimalPoint()))
        text.chop(1);
    return QString(
               std::max<qsizetype>(0, whole.count('0') - text.section(locale.decimalPoint(), 0, 0).size()),
               '0') +
           text;
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
bool isMinutes(const QList<FormatToken>& tokens, qsizetype index) {
    const auto nextTime = [&](qsizetype step) {
        for (qsizetype other = index + step; other >= 0 && other < tokens.size(); other += step) {
            if (tokens[other].kind == FormatToken::Time)
                return tokens[other].text;
        }
        return QString();
    };
    return tokens[index].text.size() <= 2 && (nextTime(-1).contains('h') || nextTime(1).startsWith('s'));
}

QString timePart(const QList<FormatToken>& tokens, qsizetype index, QDate date, qint64 seconds) {
    const QString& code = tokens[index].text;
    const auto padded = [&](qint64 number) {
        return QString::number(number).rightJustified(code.size() > 1 && !code.startsWith('[') ? 2 : 1, '0');
    };
    const qint64 hour = seconds / 3600 % 24;
    if (code.startsWith('['))
        return padded(seconds / (code[1] == 'h' ? 3600 : code[1] == 'm' ? 60 : 1));
    if (code == "am/pm")
        return hour < 12 ? "AM" : "PM";
    if (code[0] == 'h')
        return padded(std::ranges::count(tokens, "am/pm", &FormatToken::text) > 0 ? (hour + 11) % 12 + 1
                                                                                  : hour);
    if (code[0] == 's')
        return padded(seconds % 60);
    if (code[0] == 'm' && isMinutes(tokens, index))
        return padded(seconds / 60 % 60);
    if (code[0] == 'y')
        return sheetLocale().toString(date, code.size() > 2 ? "yyyy" : "yy");
    return sheetLocale().toString(date, code.left(4).replace('m', 'M'));
}

QString dateAndTime(double value, const QList<FormatToken>& tokens, bool countsFrom1904) {
    const qint64 seconds = std::llround(value * secondsInDay);
    // The count from 1900 takes that year for a leap year.
    constexpr int leapDayThatNeverWas = 60;
    const QDate start =
        countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < leapDayThatNeverWas ? 31 : 30);
    QString text;
    for (qsizetype index = 0; index < tokens.size(); ++index)
        text += tokens[index].kind == FormatToken::Time
                    ? timePart(tokens, index, start.addDays(seconds / secondsInDay), seconds)
                    : tokens[index].text;
    return text;
}

} // namespace

QString builtInNumberFormat(int id) {
    static const QHash<int, QString> codes{{1, "0"},
                                           {2, "0.00"},
                                           {3, "#,##0"},
                                           {4, "#,##0.00"},
                                           {9, "0%"},
                                           {10, "0.00%"},
                                           {11, "0.00E+00"},
                                           {12, "# ?/?"},
                                           {13, "# ?\?/??"},
                                           {15, "d-mmm-yy"},
                                           {16, "d-mmm"},
                                           {17, "mmm-yy"},
                                           {18, "h:mm AM/PM"},
                                           {19, "h:mm:ss AM/PM"},
                                           {20, "h:mm"},
                                           {21, "h:mm:ss"},
                                           {37, "#,##0;(#,##0)"},
                                           {38, "#,##0;(#,##0)"},
                                           {39, "#,##0.00;(#,##0.00)"},
                                           {40, "#,##0.00;(#,##0.00)"},
                                           {45, "mm:ss"},
                                           {46, "[h]:mm:ss"},
                                           {47, "mm:ss.0"},
                                           {48, "0.0E+0"}};
    static const QRegularExpression year("y+");
    const QString date =
        sheetLocale().dateFormat(QLocale::ShortFormat).replace(year, "yyyy").replace('\'', '"');
    if (id == 14 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)) // the later ones are East Asian dates
        return date;
    return id == 22 ? date + " h:mm" : codes.value(id);
}

QString formatNumber(double value, const QString& code, bool countsFrom1904) {
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (code.isEmpty() || !std::isfinite(value))
        return generalNumber(value);
    const QList<QList<FormatToken>> sections = parseFormat(code);
    const qsizetype wanted = value > 0 ? 0 : value < 0 ? 1 : 2;
    const QList<FormatToken>& tokens = sections.at(wanted < sections.size() ? wanted : 0);
    if (std::ranges::count(tokens, FormatToken::Time, &FormatToken::kind) > 0)
        return value < 0 || value > lastDay ? generalNumber(value)
                                            : dateAndTime(value, tokens, countsFrom1904);
    // Digits in several groups, as in a telephone number, are shown as they are.
    if (std::ranges::count(tokens, FormatToken::Digits, &FormatToken::kind) > 1)
        return generalNumber(value);
    const double shown =
        std::abs(value) * (std::ranges::count(tokens, "%", &FormatToken::text) > 0 ? 100 : 1);
    QString text = value < 0 && sections.size() == 1 ? "-" : "";
    for (const FormatToken& token : tokens)
        text += token.kind == FormatToken::Digits ? digits(shown, token.text) : token.text;
    return text;
}

double serialOf(const QDateTime& time) {
    return static_cast<double>(QDate(1899, 12, 30).daysTo(time.date())) +
           time.time().msecsSinceStartOfDay() / 1000.0 / secondsInDay;
}

} // namespace memorygame
