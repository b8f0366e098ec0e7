#include "memorygame/import/field_markup.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace memorygame {
namespace {

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;

template <typename Replacement>
QString replaceEach(const QString& text, const QRegularExpression& pattern, Replacement replacement) {
    QString replaced;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        replaced += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return replaced + text.mid(done);
}

QString decodeEntities(const QString& text) {
    static const QRegularExpression entity(R"(&#?\w{1,12};)");
    return replaceEach(text, entity, [](const QRegularExpressionMatch& match) {
        // Asking Qt is slow, and a deck has few entities many times over.
        thread_local QHash<QString, QString> known;
        constexpr qsizetype mostKnown = 1000;
        if (known.size() > mostKnown)
            known.clear();
        QString& bracketed = known[match.captured()];
        if (bracketed.isEmpty()) // between brackets, or an entity that is a space would be trimmed away
            bracketed = QTextDocumentFragment::fromHtml('[' + match.captured() + ']').toPlainText();
        return bracketed.mid(1, bracketed.size() - 2);
    });
}

/// Where Unicode lacks a raised or lowered form, the text follows ^ or _.
QString shifted(const QRegularExpressionMatch& match) {
    const bool raised = match.captured(1).compare("sup", Qt::CaseInsensitive) == 0;
    const QStringView usual = u"0123456789+-−=()aehklmnopstxdir";
    const QStringView forms = raised ? u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰᵏˡᵐⁿᵒᵖˢᵗˣᵈⁱʳ" : u"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ";
    const QString text = decodeEntities(match.captured(2)).trimmed();
    QString result;
    for (const QChar letter : text) {
        const qsizetype index = usual.indexOf(letter);
        if (index < 0 || index >= forms.size())
            return (raised ? '^' : '_') + match.captured(2);
        result += forms[index];
    }
    return result;
}

QString attributeOf(const QString& tag, const char* name) {
    static const QRegularExpression attribute(R"re(\s([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re");
    for (const QRegularExpressionMatch& match : attribute.globalMatch(tag)) {
        if (match.captured(1).toLower() == QLatin1String(name))
            return decodeEntities(match.captured(2));
    }
    return {};
}

const QRegularExpression& soundTag() {
    static const QRegularExpression tag(R"(\[sound:([^\[\]]*)\])", anyCase);
    return tag;
}

} // namespace

/// Tags are dropped by hand: handed the whole field, Qt would also load the files that it links to.
QString htmlToText(QString html) {
    static const QRegularExpression unseen(R"(<(style|script|rp)\b.*?</\1>|<!--.*?-->)", anyCase);
    static const QRegularExpression lineBreak(R"(<(br|hr|/?div|/?p|/?li|/?tr|/?h\d)\b[^<>]*>)", anyCase);
    static const QRegularExpression cell(R"(</?t[dh]\b[^<>]*>)", anyCase);
    static const QRegularExpression ruby(R"(<rt\b[^<>]*>([^<]*)(?:</rt>)?)", anyCase);
    static const QRegularExpression shift(R"(<(sup|sub)\b[^<>]*>([^<]*)</\1>)", anyCase);
    static const QRegularExpression tag(R"(<[/!]?[a-z-][^<>]*>)", anyCase);
    html.replace('\n', ' ');
    if (html.contains('<')) {
        html.remove(unseen).replace(lineBreak, "\n").replace(cell, " ").replace(ruby, " (\\1)");
        html = replaceEach(html, shift, shifted).remove(tag);
    }
    QStringList lines = (html.contains('&') ? decodeEntities(html) : html).split('\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    return lines.join('\n');
}

bool looksLikeHtml(const QString& field) {
    static const QRegularExpression html(
        R"(</[a-z]+\d?>|<(br|hr|img|div|p|span)\b[^<>]*>|&([a-z]{2,8}|#\d+|#x[\da-f]+);)", anyCase);
    return (field.contains('<') || field.contains('&')) && field.contains(html);
}

QString withoutEmphasis(QString markdown) {
    static const QRegularExpression emphasis(
        R"((?<![\w*_`])(\*{1,3}|_{1,3}|`)([^\s*_`](?:.*?[^\s*_`])??)\1(?![\w*_`]))",
        QRegularExpression::UseUnicodePropertiesOption);
    return markdown.replace(emphasis, "\\2");
}

QString withoutAnkiTags(QString field) {
    static const QRegularExpression speech(R"(\[anki:tts\b[^\]]*\].*?\[/anki:tts\])", anyCase);
    return field.contains('[') ? field.remove(soundTag()).remove(speech) : field;
}

FieldMedia FieldMedia::of(const QString& field) {
    static const QRegularExpression image(R"(<img\b[^<>]*>)", anyCase);
    const QString tag = field.contains('<') ? image.match(field).captured() : QString();
    return {attributeOf(tag, "src"), attributeOf(tag, "alt").simplified(),
            field.contains('[') ? decodeEntities(soundTag().match(field).captured(1)) : QString()};
}

QList<std::pair<QString, QString>> clozePairs(const QString& text) {
    // Matches only an innermost cloze, so that nested ones are undone from the inside.
    static const QRegularExpression cloze(R"(\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\}).)*+)\}\})", anyCase);
    static const QRegularExpression opening(R"(\{\{c(\d{1,3})::)", anyCase);
    constexpr int deepest = 4;
    QMap<int, std::pair<QString, QString>> pairs;
    for (const QRegularExpressionMatch& start : opening.globalMatch(text)) {
        const int number = start.captured(1).toInt();
        if (pairs.contains(number))
            continue;
        QStringList answers;
        QString gapped = text;
        for (int depth = 0; depth < deepest; ++depth) {
            gapped = replaceEach(gapped, cloze, [&](const QRegularExpressionMatch& match) {
                QString answer = match.captured(2).section("::", 0, 0);
                if (match.captured(1).toInt() != number)
                    return answer;
                answers.append(answer.trimmed());
                return QString("___");
            });
        }
        answers.removeDuplicates();
        pairs.insert(number, {gapped, answers.join(", ")});
    }
    return pairs.values();
}

} // namespace memorygame
