#include "memorygame/import/number_format.h"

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

/// A code may name its language as Windows numbers them, as in [$-407].
QLocale localeOfCode(const QString& code) {
    static const QRegularExpression named(R"(\[\$[^\]-]*-([\dA-Fa-f]{3,8})\])");
    static const QHash<uint, QString> languages{
        {0x01, "ar"}, {0x04, "zh"}, {0x05, "cs"}, {0x06, "da"}, {0x07, "de"}, {0x08, "el"},
        {0x09, "en"}, {0x0A, "es"}, {0x0B, "fi"}, {0x0C, "fr"}, {0x0D, "he"}, {0x0E, "hu"},
        {0x10, "it"}, {0x11, "ja"}, {0x12, "ko"}, {0x13, "nl"}, {0x14, "nb"}, {0x15, "pl"},
        {0x16, "pt"}, {0x18, "ro"}, {0x19, "ru"}, {0x1D, "sv"}, {0x1F, "tr"}, {0x22, "uk"}};
    const uint language = named.match(code).captured(1).toUInt(nullptr, 16) & 0x3FFU;
    return languages.contains(language) ? QLocale(languages[language]) : sheetLocale();
}

/// Picks the first section whose condition holds or is absent. With no conditions, the sign decides.
qsizetype sectionFor(double value, const QString& code, qsizetype sections) {
    static const QRegularExpression condition(R"(\[(<=|>=|<>|<|>|=)(-?[\d.]+)\])");
    if (!code.contains(condition)) {
        const qsizetype bySign = value == 0 ? 2 : static_cast<qsizetype>(value < 0);
        return bySign < sections ? bySign : 0;
    }
    for (qsizetype section = 0; section < sections - 1; ++section) {
        const QRegularExpressionMatch match = condition.match(code.section(';', section, section));
        const double bound = match.captured(2).toDouble();
        const QChar holds = value == bound ? '=' : value < bound ? '<' : '>';
        if (!match.hasMatch() || match.captured(1).contains(holds))
            return section;
    }
    return sections - 1;
}

/// A code has up to three sections: for positive numbers, negative numbers and zero.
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
    if (const double size = std::abs(value); size >= 1e-9 && size < 1e-4)
        return locale.toString(std::round(value * 1e14) / 1e14, 'f', QLocale::FloatingPointShortest);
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
    if (value == 0 && !pattern.contains('0') && !pattern.contains('/'))
        return {};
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
    const qsizetype zeros = whole.count('0') - text.section(locale.decimalPoint(), 0, 0).size();
    return QString(std::max<qsizetype>(0, zeros), '0') + text;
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

QString timePart(const QList<FormatToken>& tokens, qsizetype index, QDate date, qint64 seconds,
                 const QLocale& locale) {
    const QString& code = tokens[index].text;
    const auto padded = [&](qint64 number) {
        return QString::number(number).rightJustified(code.size() > 1 && !code.startsWith('[') ? 2 : 1, '0');
    };
    const qint64 hour = seconds / 3600 % 24;
    if (code.startsWith('['))
        return padded(seconds / QHash<QChar, int>{{'h', 3600}, {'m', 60}}.value(code[1], 1));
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
        return locale.toString(date, code.size() > 2 ? "yyyy" : "yy");
    return locale.toString(date, code.left(4).replace('m', 'M'));
}

QString dateAndTime(double value, const QList<FormatToken>& tokens, const QLocale& locale,
                    bool countsFrom1904) {
    const auto fraction = std::ranges::find(tokens, FormatToken::Digits, &FormatToken::kind);
    const int decimals =
        fraction == tokens.end() ? 0 : static_cast<int>(std::min<qsizetype>(fraction->text.count('0'), 3));
    const auto perSecond = static_cast<qint64>(std::pow(10, decimals));
    const qint64 ticks = std::llround(value * secondsInDay * static_cast<double>(perSecond));
    const qint64 seconds = ticks / perSecond;
    const QString separator = locale == sheetLocale() ? "/"
                                                      : QString(locale.dateFormat(QLocale::ShortFormat))
                                                            .remove(QRegularExpression("[a-zA-Z ]"))
                                                            .left(1);
    // The count from 1900 takes that year for a leap year.
    constexpr int leapDayThatNeverWas = 60;
    const QDate start =
        countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < leapDayThatNeverWas ? 31 : 30);
    QString text;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const FormatToken& token = tokens[index];
        if (token.kind == FormatToken::Time)
            text += timePart(tokens, index, start.addDays(seconds / secondsInDay), seconds, locale);
        else if (token.kind == FormatToken::Digits)
            text += sheetLocale().decimalPoint() +
                    QString::number(ticks % perSecond).rightJustified(decimals, '0');
        else
            text += token.text == "/" ? separator : token.text;
    }
    return text;
}

/// Digits in several groups, as in a telephone number, are filled in from the right.
QString digitsInGroups(double value, const QList<FormatToken>& tokens) {
    const auto first = std::ranges::find(tokens, FormatToken::Digits, &FormatToken::kind);
    QString left = QString::number(value, 'f', 0);
    QString text;
    for (qsizetype index = tokens.size() - 1; index >= 0; --index) {
        const auto token = tokens.begin() + index;
        const qsizetype count = token == first ? left.size() : std::min(left.size(), token->text.size());
        if (token->kind == FormatToken::Digits)
            text.prepend(left.right(count).rightJustified(token->text.count('0'), '0'));
        else
            text.prepend(token->text);
        left.chop(token->kind == FormatToken::Digits ? count : 0);
    }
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
    QString date = sheetLocale().dateFormat(QLocale::ShortFormat).replace(year, "yyyy").replace('\'', '"');
    if (id == 14 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)) // the later ones are East Asian dates
        return date;
    return id == 22 ? date + " h:mm" : codes.value(id);
}

QString formatNumber(double value, const QString& code, bool countsFrom1904) {
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (code.isEmpty() || !std::isfinite(value))
        return generalNumber(value);
    const QList<QList<FormatToken>> sections = parseFormat(code);
    const QList<FormatToken>& tokens = sections.at(sectionFor(value, code, sections.size()));
    if (std::ranges::count(tokens, FormatToken::Time, &FormatToken::kind) > 0)
        return value < 0 || value > lastDay ? generalNumber(value)
                                            : dateAndTime(value, tokens, localeOfCode(code), countsFrom1904);
    if (std::ranges::count(tokens, FormatToken::Digits, &FormatToken::kind) > 1)
        return digitsInGroups(value, tokens);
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
