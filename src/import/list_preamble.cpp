#include "memorygame/import/list_preamble.h"

#include "memorygame/platform/text.h"

#include <QHash>
#include <QRegularExpression>

namespace memorygame {
namespace {

void readSeparator(const QString& value, Preamble& preamble) {
    using enum Separator::Kind;
    static const QHash<QString, Separator::Kind> known{
        {"comma", Comma}, {",", Comma}, {"semicolon", Semicolon}, {";", Semicolon},
        {"tab", Tab},     {"\t", Tab},  {"space", Space},         {" ", Space},
        {"pipe", Pipe},   {"|", Pipe},  {"colon", Colon},         {":", Colon},
    };
    // The character itself may be followed by a spreadsheet's empty cells, and may be a space or a tab.
    for (const QString& key : {value.trimmed().toLower(), value.left(1)}) {
        if (known.contains(key)) {
            preamble.separator = Separator{known[key]};
            return;
        }
    }
    preamble.notes.append(
        Text::tr("The file names the separator “%1”, which is not known.").arg(value.left(20)));
}

/// Returns false for a line that is only a comment.
bool readAnkiLine(const QString& line, Preamble& preamble) {
    static const QStringList columnKeys{"guid column", "notetype column", "deck column", "tags column"};
    static const QStringList otherKeys{"tags", "columns", "notetype", "deck", "if matches"};
    const QString key = line.mid(1).section(':', 0, 0).trimmed().toLower();
    const QString value = line.section(':', 1);
    static const QRegularExpression emptyCells(R"([,;\s]+$)");
    const QString word = QString(value).left(40).remove(emptyCells).trimmed().toLower();
    if (key == "separator")
        readSeparator(word.isEmpty() ? value : word, preamble);
    else if (key == "html")
        preamble.isHtml = word == "true";
    else if (columnKeys.contains(key))
        preamble.ignoredColumns.append(qsizetype{word.toInt()} - 1);
    else if (!otherKeys.contains(key) || !line.contains(':'))
        return false;
    if (key == "deck column")
        preamble.deckColumn = preamble.ignoredColumns.last();
    preamble.isAnki = true;
    return true;
}

/// Returns false at the first line after the preamble.
bool readLine(QStringView line, int number, Preamble& preamble) {
    constexpr qsizetype maxNotes = 20;
    static const QRegularExpression excel("^\"?sep=([^\"]+)", QRegularExpression::CaseInsensitiveOption);
    if (line.trimmed().isEmpty())
        return true;
    static const QRegularExpression numberColumn(R"(\A#(\s*[,;|]|\t)[,;|\s]*[^,;|\s])");
    if (line.startsWith(u'#') && !numberColumn.match(line.toString()).hasMatch()) {
        if (!readAnkiLine(line.toString(), preamble))
            preamble.comments.append(number);
        return true;
    }
    const QRegularExpressionMatch match = excel.match(line.toString());
    if (match.hasMatch() && preamble.notes.size() < maxNotes)
        readSeparator(match.captured(1), preamble);
    return match.hasMatch();
}

} // namespace

Preamble takePreamble(QString& text) {
    static const QRegularExpression fence(R"(^```[\w -]*$)", QRegularExpression::MultilineOption);
    if (text.contains("```"))
        text.remove(fence);
    Preamble preamble;
    qsizetype start = 0;
    int lines = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (!readLine(line, lines + 1, preamble))
            break;
        start += line.size() + 1;
        ++lines;
    }
    text = QString(lines, '\n') + text.mid(start);
    return preamble;
}

} // namespace memorygame
