#include "memorygame/import/number_format.h"

#include <QCache>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace memorygame {
namespace {

constexpr qint64 secondsInDay = 86'400;
using Shown = std::optional<QString>;

QLocale sheetLocale(bool groupsDigits = false) {
    QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    locale.setNumberOptions(groupsDigits ? QLocale::DefaultNumberOptions : QLocale::OmitGroupSeparator);
    return locale;
}

struct FormatToken {
    /// In the order of the groups in parseFormat().
    enum Kind { Literal = 1, Digits, Time, Percent, Separator, TextValue, Unknown } kind;
    QString text;
};
using FormatSection = QList<FormatToken>;

/// A code has up to four sections: for positive numbers, negative numbers, zero and text.
QList<FormatSection> parseFormat(const QString& code) {
    static const QRegularExpression token(
        R"re((?|"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([-$+():!'~ ]|[^\x00-\x7F]))|)re"
        R"re((general|(?:#+ )?\?+/(?:\?{1,3}|[1-9]\d{0,3})|(?:#+,)?#*0+(?:\.0*#*)?|#+(?![.,#0]))|)re"
        R"re((am/pm|y+|m{1,4}(?!m)|d{1,4}|hh?|ss?)|(%)|([.,/])|(@)|;|[_*].|\[(?:black|blue|green|red)\]|(.))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spaceInFraction(R"(#(\\ |" ")\?)");
    constexpr qsizetype longestCode = 255;
    QList<FormatSection> sections(1);
    for (const QRegularExpressionMatch& match :
         token.globalMatch(code.left(longestCode).replace(spaceInFraction, "# ?"))) {
        const auto kind = static_cast<FormatToken::Kind>(match.lastCapturedIndex());
        if (match.captured() == u";")
            sections.append(FormatSection());
        else if (kind >= FormatToken::Literal)
            sections.last().append(
                {kind, kind == FormatToken::Literal ? match.captured(kind) : match.captured(kind).toLower()});
    }
    return sections;
}

/// A sheet has few codes, many times over.
QList<FormatSection> sectionsOf(const QString& code) {
    thread_local QCache<QString, QList<FormatSection>> known;
    if (!known.contains(code))
        known.insert(code, new QList(parseFormat(code)));
    return *known[code];
}

qsizetype countOf(const FormatSection& tokens, FormatToken::Kind kind) {
    return std::ranges::count(tokens, kind, &FormatToken::kind);
}

/// A spreadsheet keeps fifteen digits, and writes very large and small numbers as its column allows.
Shown generalNumber(double value) {
    if (value == std::floor(value) && std::abs(value) < 1e15) // most are, and this is much quicker
        return QString::number(static_cast<qint64>(value));
    if (!std::isfinite(value) || std::abs(value) < 1e-9 || std::abs(value) >= 1e15)
        return std::nullopt;
    return sheetLocale().toString(QString::number(value, 'e', 14).toDouble(), 'f',
                                  QLocale::FloatingPointShortest);
}

QString fraction(double value, const QString& pattern) {
    const QString below = pattern.section('/', 1);
    const double whole = pattern.contains(' ') ? std::floor(value) : 0;
    const auto errorWith = [&](int denominator) {
        return std::abs(std::round((value - whole) * denominator) / denominator - (value - whole));
    };
    int best = std::max(1, below.toInt());
    for (int denominator = 2; below.startsWith('?') && denominator < std::pow(10, below.size());
         ++denominator)
        best = errorWith(denominator) < errorWith(best) - 1e-12 ? denominator : best;
    const double above = std::round((value - whole) * best);
    if (pattern.contains(' ') && (above == 0 || above == best))
        return QString::number(std::round(value), 'f', 0);
    return (whole > 0 ? QString::number(whole, 'f', 0) + ' ' : QString()) + QString::number(above, 'f', 0) +
           '/' + QString::number(best);
}

Shown digits(double value, const QString& pattern) {
    if (pattern == u"general" || pattern == u"@" || value >= 1e15)
        return generalNumber(value);
    if (pattern.contains('/'))
        return fraction(value, pattern);
    const QString whole = pattern.section('.', 0, 0);
    const QString decimals = pattern.section('.', 1);
    const QLocale locale = sheetLocale(whole.contains(','));
    // A spreadsheet rounds a half up, though the nearest double may be just below it.
    QString text = locale.toString(value * (1 + 4e-16), 'f', static_cast<int>(decimals.size()));
    for (qsizetype optional = decimals.count('#'); optional > 0 && text.endsWith('0'); --optional)
        text.chop(1);
    if (text.endsWith(locale.decimalPoint()))
        text.chop(1);
    const qsizetype zeros = whole.count('0') - text.section(locale.decimalPoint(), 0, 0).size();
    const bool isBeyondItsDigits = static_cast<double>(decimals.size()) + std::log10(value + 1) > 15 ||
                                   (zeros > 0 && whole.contains(','));
    return isBeyondItsDigits || (text == u"0" && !whole.contains('0'))
               ? Shown()
               : QString(std::max<qsizetype>(0, zeros), '0') + text;
}

/// A code may name its language as Windows numbers them, as in [$-407].
std::optional<QLocale> localeOfCode(const QString& code) {
    static const QRegularExpression named(R"(\[\$[^\]-]*-([^\]]*)\])");
    static const QHash<uint, QString> locales{{0x409, "en_US"}, {0x809, "en_GB"}, {0x407, "de_DE"},
                                              {0x40C, "fr_FR"}, {0x410, "it_IT"}, {0xC0A, "es_ES"},
                                              {0x416, "pt_BR"}, {0x816, "pt_PT"}, {0x413, "nl_NL"},
                                              {0x411, "ja_JP"}, {0x804, "zh_CN"}};
    const QString name = named.match(code).captured(1);
    const QString known = locales.value(name.toUInt(nullptr, 16));
    return name.isEmpty() ? sheetLocale() : known.isEmpty() ? std::nullopt : std::optional(QLocale(known));
}

QString dayPart(QDate day, QString code, const QLocale& locale) {
    return locale.toString(day,
                           code[0] == 'y' ? QString(code.size() > 2 ? 4 : 2, 'y') : code.replace('m', 'M'));
}

/// Qt counts hours to twelve only if it also writes the half of the day.
QString timePart(QTime time, const QString& code, bool hasHalves) {
    return QLocale::c()
        .toString(time, code == u"am/pm" ? "AP" : code + (hasHalves ? " AP" : ""))
        .section(' ', 0, 0);
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
Shown dateAndTime(const QDateTime& time, FormatSection tokens, const QLocale& locale, bool hasDay) {
    FormatSection parts = tokens;
    parts.removeIf([](const FormatToken& token) { return token.kind != FormatToken::Time; });
    const bool hasHalves = std::ranges::count(parts, QString("am/pm"), &FormatToken::text) > 0;
    static const QStringList shortNames{"am/pm", "mmm", "ddd"};
    static const QRegularExpression notASeparator("[^./-]");
    qsizetype index = 0;
    QString text;
    for (auto& [kind, code] : tokens) {
        if (kind == FormatToken::Separator && code == u"/")
            code = locale.dateFormat(QLocale::ShortFormat).remove(notASeparator).left(1);
        if (kind != FormatToken::Time) {
            text += code;
            continue;
        }
        const bool isMinutes = code.size() <= 2 && (parts.value(index - 1).text.startsWith('h') ||
                                                    parts.value(index + 1).text.startsWith('s'));
        ++index;
        const bool isOfDay = code[0] == 'y' || code[0] == 'd' || (code[0] == 'm' && !isMinutes);
        // In other languages, each program has its own short names.
        if ((isOfDay && !hasDay) || (locale.language() != QLocale::English && shortNames.contains(code)))
            return std::nullopt;
        text += isOfDay ? dayPart(time.date(), code, locale) : timePart(time.time(), code, hasHalves);
    }
    return text;
}

Shown formatTime(double value, const QString& code, const FormatSection& tokens, bool countsFrom1904) {
    constexpr double lastDay = 2'957'000; // late in the year 9999
    constexpr double firstSureDay = 61;   // programs disagree on a 29 February 1900
    if (value < 0 || value > lastDay)
        return std::nullopt;
    const qint64 seconds = std::llround(value * secondsInDay);
    const QDateTime time =
        (countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).startOfDay(Qt::UTC).addSecs(seconds);
    const bool hasDay = countsFrom1904 || value >= firstSureDay;
    // These two stand for the system's own formats, whatever follows them.
    if (code.startsWith("[$-F800]") || code.startsWith("[$-x-sysdate]"))
        return hasDay ? sheetLocale().toString(time.date(), QLocale::LongFormat) : Shown();
    if (code.startsWith("[$-F400]") || code.startsWith("[$-x-systime]"))
        return sheetLocale().toString(
            time.time(), sheetLocale().timeFormat(QLocale::ShortFormat).replace(":mm", ":mm:ss"));
    const std::optional<QLocale> locale = localeOfCode(code);
    return locale && countOf(tokens, FormatToken::Digits) == 0 ? dateAndTime(time, tokens, *locale, hasDay)
                                                               : Shown();
}

} // namespace

QString builtInNumberFormat(int id) {
    static const QHash<int, QString> codes{{0, ""},
                                           {1, "0"},
                                           {2, "0.00"},
                                           {3, "#,##0"},
                                           {4, "#,##0.00"},
                                           {9, "0%"},
                                           {10, "0.00%"},
                                           {12, "# ?/?"},
                                           {13, "# ?\?/??"},
                                           {15, "d-mmm-yy"},
                                           {16, "d-mmm"},
                                           {17, "mmm-yy"},
                                           {18, "h:mm AM/PM"},
                                           {19, "h:mm:ss AM/PM"},
                                           {20, "h:mm"},
                                           {21, "h:mm:ss"},
                                           {45, "mm:ss"},
                                           {49, ""}};
    static const QRegularExpression year("y+");
    const QString date =
        sheetLocale().dateFormat(QLocale::ShortFormat).replace(year, "yyyy").replace('\'', '"');
    return id == 14 || id == 22 ? date + (id == 22 ? " h:mm" : "") : codes.value(id, "?");
}

std::optional<QString> formatNumber(double value, const QString& code, bool countsFrom1904) {
    static const QRegularExpression condition(R"(\[[<>=])");
    static const QRegularExpression notZero(R"(\A[^/]*[^0\PN])");
    if (code.isEmpty() || !std::isfinite(value))
        return generalNumber(value);
    const QList<FormatSection> sections = sectionsOf(code);
    const qsizetype bySign = value == 0 ? 2 : qsizetype{value < 0};
    const bool hasOwnSection =
        bySign < sections.size() && countOf(sections[bySign], FormatToken::TextValue) == 0;
    const FormatSection& tokens = sections[hasOwnSection ? bySign : 0];
    if (code.contains(condition) || countOf(tokens, FormatToken::Unknown) > 0)
        return std::nullopt;
    if (countOf(tokens, FormatToken::Time) > 0)
        return formatTime(value, code, tokens, countsFrom1904);
    if (countOf(tokens, FormatToken::Digits) > 1 || countOf(tokens, FormatToken::Separator) > 0)
        return std::nullopt;
    const double shown = std::abs(value) * std::pow(100, countOf(tokens, FormatToken::Percent));
    QString text = value < 0 && !hasOwnSection ? "-" : "";
    for (const auto& [kind, part] : tokens) {
        const Shown piece =
            kind == FormatToken::Digits || kind == FormatToken::TextValue ? digits(shown, part) : part;
        if (!piece || (value < 0 && kind == FormatToken::Digits && !piece->contains(notZero)))
            return std::nullopt; // programs disagree on the sign of a zero
        text += *piece;
    }
    return text;
}

QString formatText(const QString& text, const QString& code) {
    if (!code.contains('@') && code.count(';') < 3)
        return text;
    const FormatSection tokens = sectionsOf(code).last();
    QString shown;
    for (const auto& [kind, part] : tokens)
        shown += kind == FormatToken::TextValue || kind == FormatToken::Digits ? text : part;
    return shown;
}

double serialOf(const QDateTime& time) {
    return static_cast<double>(QDate(1899, 12, 30).daysTo(time.date())) +
           time.time().msecsSinceStartOfDay() / 1000.0 / secondsInDay;
}

} // namespace memorygame
