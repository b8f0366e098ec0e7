#include "memorygame/import/field_markup.h"

#include <QHash>
#include <QTextDocumentFragment>

namespace memorygame {
namespace {

QString attributeOf(const QString& tag, const char* name) {
    static const QRegularExpression attribute(R"re(\s([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re");
    for (const QRegularExpressionMatch& match : attribute.globalMatch(tag)) {
        if (match.captured(1).toLower() == QLatin1String(name))
            return decodeEntities(match.captured(2));
    }
    return {};
}

} // namespace

QString replaceEach(const QString& text, const QRegularExpression& pattern,
                    const std::function<QString(const QRegularExpressionMatch&)>& replacement) {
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

/// Tags are dropped by hand: handed the whole field, Qt would also load the files that it links to.
QString htmlToText(QString html) {
    static const QRegularExpression unseen(
        R"(<(style|script|rp|\w+(?= [^<>]*display: *none))\b.*?</\1>|<!--.*?-->)", anyCase);
    static const QRegularExpression lineBreak(R"(<(br|hr|/?div|/?p|/?li|/?tr|/?h\d)\b[^<>]*>)", anyCase);
    static const QRegularExpression cell(R"(</?t[dh]\b[^<>]*>)", anyCase);
    static const QRegularExpression ruby(R"(<rt\b[^<>]*>([^<]*)(?:</rt>)?)", anyCase);
    static const QRegularExpression shift(
        R"(<(?=(\w+))(?|(su[pb]|s|strike|del)\b|\1 [^<>]*?(?|align: *(su[pb])|(line-through)))[^<>]*>(.*?)</\1>)",
        anyCase);
    static const QRegularExpression tag(R"(<[/!]?[a-z-][^<>]*>)", anyCase);
    html.replace('\n', ' ');
    if (html.contains('<')) {
        html.remove(unseen).replace(lineBreak, "\n").replace(cell, " ").replace(ruby, " (\\1)");
        html = replaceEach(html, shift, [](const QRegularExpressionMatch& match) {
                   static const QHash<QString, Shift> shifts{{"sup", Shift::Raised}, {"sub", Shift::Lowered}};
                   return shifted(decodeEntities(match.captured(3).remove(tag)),
                                  shifts.value(match.captured(2).toLower(), Shift::Unshowable));
               }).remove(tag);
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

CellMedia firstPictureIn(const QString& html) {
    static const QRegularExpression image(R"(<img\b[^<>]*>)", anyCase);
    const QString tag = html.contains('<') ? image.match(html).captured() : QString();
    return tag.isEmpty()
               ? CellMedia()
               : CellMedia{.picture = attributeOf(tag, "src"), .name = attributeOf(tag, "alt").simplified()};
}

QString withoutEmphasis(QString markdown) {
    static const QRegularExpression emphasis(
        R"((?<![\w*_`])(\*{1,3}|_{1,3}|`)([^\s*_`](?:.*?[^\s*_`])??)\1(?![\w*_`]))",
        QRegularExpression::UseUnicodePropertiesOption);
    return markdown.replace(emphasis, "\\2");
}

} // namespace memorygame
