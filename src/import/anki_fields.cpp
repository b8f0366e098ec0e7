#include "memorygame/import/anki_fields.h"

#include "memorygame/import/field_markup.h"
#include "memorygame/import/picture_files.h"

#include <set>

namespace memorygame {
namespace {

/// Cleaning takes more than linear time, so what could never become short enough is not cleaned.
constexpr qsizetype longestField = Deck::maxTextLength * qsizetype{100};

/// Anki makes up names such as "paste-0954ea87…" for what is pasted or recorded.
CellMedia mediaIn(const QString& field, const QRegularExpression& soundTag) {
    static const QRegularExpression madeUp(R"([\da-f]{8})");
    CellMedia media = firstPictureIn(field);
    if (field.contains('['))
        media.sound = decodeEntities(soundTag.match(field).captured(1));
    if (const QString& file = media.picture.isEmpty() ? media.sound : media.picture;
        media.name.isEmpty() && !file.isEmpty() && !file.contains(madeUp))
        media.name = spokenName(file);
    return media;
}

/// `filter` is the template's: "kanji" shows 漢字[かんじ] without its reading, and "kana" the reading alone.
QString withReadings(QString text, const QString& filter) {
    static const QRegularExpression inKana(R"( ?([\p{Han}々ヶ]+)\[([\p{Hiragana}\p{Katakana}ー]+)\])");
    static const QRegularExpression inAnything(R"( ?([^ \[\]]+)\[([^\[\]]+)\])");
    static const QHash<QString, QString> forms{{"kanji", "\\1"}, {"kana", "\\2"}, {"furigana", "\\1 (\\2)"}};
    return text.replace(forms.contains(filter) ? inAnything : inKana, forms.value(filter, forms["furigana"]));
}

void cleanField(Row& row, qsizetype column, bool isHtml, const QString& filter) {
    static const QRegularExpression sound(R"(\[sound:([^\[\]]*)\])", anyCase);
    static const QRegularExpression speech(R"(\[anki:tts\b[^\]]*\].*?\[/anki:tts\])", anyCase);
    static const QRegularExpression tex(R"(\\\(.*\\\)|\\\[.*\\\]|\[(\$\$?|latex)\].*\[/\1\]|<anki-mathjax)",
                                        anyCase);
    QString field = row.fields[column];
    if (field.size() > longestField)
        return;
    row.setMedia(column, mediaIn(field, sound));
    const bool hasTex = field.contains(tex);
    if (field.contains('['))
        field.remove(sound).remove(speech);
    field = isHtml ? htmlToText(field) : field.trimmed();
    if (hasTex || field.contains("::image-occlusion:"))
        field = flagOf(hasTex ? Fault::Formula : Fault::Occlusion) + field;
    row.fields[column] = field.contains('[') && !field.contains("{{c") ? withReadings(field, filter) : field;
}

/// Returns the text with a gap for this number, and what fills the gap.
QStringList clozeSides(QString text, int number, bool showsHints) {
    // Matches only an innermost cloze, so that nested ones are undone from the inside.
    static const QRegularExpression cloze(R"(\{\{c([\d,]{1,40})::((?:(?!\{\{c\d|\}\}).)*+)\}\})", anyCase);
    constexpr int deepest = 4;
    QStringList answers;
    for (int depth = 0; depth < deepest; ++depth) {
        text = replaceEach(text, cloze, [&](const QRegularExpressionMatch& match) {
            QString answer = match.captured(2).section("::", 0, 0);
            if (!match.captured(1).split(',').contains(QString::number(number)))
                return answer;
            answers.append(answer.trimmed());
            const QString hint = match.captured(2).section("::", 1).trimmed();
            return showsHints && !hint.isEmpty() ? '[' + hint + ']' : QString("___");
        });
    }
    answers.removeDuplicates();
    return {withReadings(text, {}), withReadings(answers.join(", "), {})};
}

/// The note's first picture and sound go on each front. A note with no cloze gives itself.
QList<Row> clozeRows(const Row& note, bool showsHints) {
    static const QRegularExpression opening(R"(\{\{c([\d,]{1,40})::)");
    constexpr std::size_t mostNumbers = 500; // as in Anki
    const qsizetype column = std::ranges::find_if(note.fields,
                                                  [](const QString& field) {
                                                      return field.size() <= longestField &&
                                                             field.contains("{{c") && field.contains(opening);
                                                  }) -
                             note.fields.begin();
    if (column == note.fields.size())
        return {note};
    Row row = note;
    CellMedia media = note.media.value(column);
    for (const CellMedia& other : std::exchange(row.media, {})) {
        media.picture = media.picture.isEmpty() ? other.picture : media.picture;
        media.sound = media.sound.isEmpty() ? other.sound : media.sound;
        media.isPacked = other.isPacked;
    }
    row.setMedia(column, media);
    row.fields.resize(std::max(row.fields.size(), column + 2));
    std::set<int> numbers;
    for (const QRegularExpressionMatch& start : opening.globalMatch(note.fields[column])) {
        for (const QString& number : start.captured(1).split(',', Qt::SkipEmptyParts))
            numbers.insert(numbers.size() < mostNumbers ? number.toInt() : *numbers.begin());
    }
    QList<Row> rows;
    for (const int number : numbers) {
        std::ranges::copy(clozeSides(note.fields[column], number, showsHints), row.fields.begin() + column);
        rows.append(row);
    }
    return rows;
}

QList<Row> withClozesApart(const QList<Row>& notes, bool showsHints) {
    QList<Row> rows;
    for (qsizetype index = 0; index < notes.size() && rows.size() < SourceRows::tooManyRows; ++index)
        rows += clozeRows(notes[index], showsHints);
    return rows;
}

/// The fields that a template shows, in order, and the filter of each that has none yet. What is only
/// typed, said or shown on request does not count.
QList<qsizetype> fieldsShownBy(QString html, const QStringList& names, QMap<qsizetype, QString>& filters) {
    static const QRegularExpression unseen(R"(<(script|style)\b.*?</\1>|<!--.*?-->)", anyCase);
    static const QRegularExpression reference(R"(\{\{\s*(?:([^{}]*):)?([^{}:]+?)\s*\}\})");
    static const QRegularExpression notShown(R"(\b(type|hint|tts)\b)");
    QList<qsizetype> columns;
    for (const QRegularExpressionMatch& match : reference.globalMatch(html.remove(unseen))) {
        const qsizetype column = names.indexOf(match.captured(2));
        if (column < 0 || match.captured(1).contains(notShown) || columns.contains(column))
            continue;
        columns.append(column);
        filters.insert(column, filters.value(column, match.captured(1).section(':', -1)));
    }
    return columns;
}

} // namespace

qsizetype sharedLevels(const QList<QStringList>& decks) {
    QStringList shared = decks.value(0);
    for (const QStringList& deck : decks)
        shared.erase(std::ranges::mismatch(shared, deck).in1, shared.end());
    return shared.size();
}

void readNoteFields(SourceRows& source, const CardTemplate& card) {
    QMap<qsizetype, QString> filters;
    source.frontColumns = fieldsShownBy(card.question.left(longestField * 5), source.headings, filters);
    // Where the answer is typed, the question's template names it too.
    source.backColumns =
        fieldsShownBy(card.answer.left(longestField * 5).replace("{{type:", "{{"), source.headings, filters);
    source.backColumns.removeIf([&](qsizetype column) { return source.frontColumns.contains(column); });
    qsizetype cloze = filters.key("cloze", ReadOptions::noColumn);
    for (Row& row : source.rows) {
        for (qsizetype column = 0; column < row.fields.size(); ++column) {
            cleanField(row, column, true, filters.value(column));
            cloze = cloze < 0 && source.frontColumns.isEmpty() && row.fields[column].contains("{{c") ? column
                                                                                                     : cloze;
        }
    }
    if (cloze < 0)
        return;
    source.rows = withClozesApart(source.rows, true);
    source.frontColumns = {cloze};
    source.backColumns = {cloze + 1};
    source.headings.resize(std::max(source.headings.size(), cloze + 2));
    source.headings[cloze + 1] = source.headings[cloze];
}

void readExportedFields(QList<Row>& rows, const Preamble& preamble) {
    QList<QStringList> decks;
    for (const Row& row : std::as_const(rows))
        decks.append(row.fields.value(preamble.deckColumn).split("::"));
    const qsizetype shared = sharedLevels(decks);
    for (Row& row : rows) {
        row.part = decks.takeFirst().mid(shared).join(" › ");
        for (qsizetype column = 0; column < row.fields.size(); ++column)
            cleanField(row, column, preamble.isHtml, {});
        for (CellMedia& media : row.media)
            media.isPacked = false;
    }
    // An export's gaps are plain, unless it takes their hints to tell two fronts apart.
    const auto countFronts = [&](const QList<Row>& cards) {
        qsizetype column = 0;
        while (preamble.ignoredColumns.contains(column))
            ++column;
        QSet<QString> fronts;
        for (const Row& card : cards)
            fronts.insert(card.fields.value(column));
        return fronts.size();
    };
    const QList<Row> plain = withClozesApart(rows, false);
    const QList<Row> hinted = withClozesApart(rows, true);
    rows = countFronts(hinted) > countFronts(plain) ? hinted : plain;
}

} // namespace memorygame
