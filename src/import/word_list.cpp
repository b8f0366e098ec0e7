#include "memorygame/import/word_list.h"

#include "memorygame/import/anki_fields.h"
#include "memorygame/import/field_markup.h"
#include "memorygame/import/line_notes.h"
#include "memorygame/import/list_preamble.h"
#include "memorygame/import/other_formats.h"
#include "memorygame/import/own_list.h"
#include "memorygame/import/rows_reader.h"
#include "memorygame/import/split_list.h"
#include "memorygame/import/text_decoding.h"
#include "memorygame/platform/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

/// Cleaning takes more than linear time, so what could never become short enough is not cleaned.
bool isWorthCleaning(const QString& field) {
    return field.size() <= Deck::maxTextLength * qsizetype{8};
}

bool isMarkdownRule(const Row& row) {
    const auto ruled = [](const QString& field) {
        return field.isEmpty() ||
               (field.contains("--") && field.count('-') + field.count(':') == field.size());
    };
    return std::ranges::all_of(row.fields, ruled) && row.fields.join(QString()).count('-') > 2;
}

/// Drops rules, and marks the rows that they underline and the titles of sections as headings. The last
/// comment above a list with sections is the title of its first.
QList<Row> withHeadingsMarked(const QList<Row>& rows, const QString& text, QList<int>& comments) {
    static const QRegularExpression hashes(R"(\A#{1,6} +(?=\S)|[,;\s]+\z)");
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    const auto headingIn = [&](int line) {
        const QString title = lines.value(line - 1).left(Deck::maxTextLength).trimmed().toString();
        return Row{.line = line, .fields = {QString(title).remove(hashes)}, .look = Row::Look::Heading};
    };
    QList<Row> kept;
    bool hasSections = false;
    for (const Row& row : rows) {
        if (isMarkdownRule(row)) {
            const Row before = kept.value(kept.size() - 2);
            const bool divides = before.isWide() && before.line == row.line - 2; // cards from cards
            if (!kept.isEmpty() && kept.last().line == row.line - 1 && row.isWide() && !divides)
                kept.last().look = Row::Look::Heading;
            continue;
        }
        const bool isSection = isSectionTitle(row);
        kept.append(isSection ? headingIn(row.line) : row);
        hasSections |= isSection;
    }
    if (hasSections && !comments.isEmpty())
        kept.prepend(headingIn(comments.takeLast()));
    return kept;
}

/// Returns whether any field has HTML.
bool cleanMarkup(QList<Row>& rows, bool isMarkdown, bool removesHtml, LineNotes& notes) {
    bool hasHtml = false;
    for (Row& row : rows) {
        for (QString& field : row.fields) {
            const bool isHtml = isWorthCleaning(field) && looksLikeHtml(field);
            hasHtml |= isHtml;
            if (isHtml && removesHtml)
                field = htmlToText(field);
            else if (isHtml)
                notes.add(row.line, Text::tr("Line %1 has what looks like HTML. It was kept as typed; the "
                                             "import dialog can remove it."));
            if (isMarkdown && isWorthCleaning(field))
                field = withoutEmphasis(field);
        }
    }
    return hasHtml;
}

/// The game's own list has no preamble, and its spaces are as they were typed. One with the same header may
/// have been typed too, so its separator is still checked against the rows.
Reading readText(QString text, const ReadOptions& options, const ImportJob& job, bool isMarkdown) {
    const std::optional<OwnHeader> own = OwnHeader::of(text);
    const bool isAsWritten = own && text.startsWith('"');
    text = isAsWritten ? text.replace("\r\n", "\n").replace('\r', '\n') : withPlainSpaces(text);
    const QString whole = text;
    Preamble preamble = isAsWritten ? Preamble{.separator = own->separator} : takePreamble(text);
    const SplitList list =
        splitList(text, options.separator ? options.separator : preamble.separator, SourceRows::tooManyRows);
    if (list.rows.size() >= SourceRows::tooManyRows)
        return {.error = tooManyRowsProblem()};

    SourceRows source{.rows = list.rows,
                      .ignoredColumns = preamble.ignoredColumns,
                      .isTidy = isAsWritten || preamble.isAnki,
                      .mayNameFiles = !isAsWritten,
                      .hasGuards = own.has_value()};
    if (preamble.isAnki)
        readExportedFields(source.rows, preamble);
    else if (!isAsWritten)
        source.rows = withHeadingsMarked(source.rows, whole, preamble.comments);
    if (own && !source.rows.isEmpty()) {
        source.rows.first().look = Row::Look::Heading;
        for (QString& heading : source.rows.first().fields)
            heading = heading.section(' ', 0, 0);
    }
    LineNotes notes;
    for (const int line : std::as_const(preamble.comments))
        notes.add(line, Text::tr("Line %1 was skipped as a comment."));
    const bool hasHtml = !preamble.isHtml && (!isAsWritten || options.removesHtml) &&
                         cleanMarkup(source.rows, isMarkdown, options.removesHtml, notes);
    Reading reading = readRows(std::move(source), options, job);
    if (!reading.preview)
        return reading;
    if (own && reading.preview->used.columns == Columns())
        reading.about = own->about;
    reading.preview->used.separator = list.separator;
    reading.preview->hasHtml = hasHtml;
    reading.notes = preamble.notes + QStringList{list.note} + reading.notes + notes.all();
    reading.notes.removeAll(QString());
    return reading;
}

} // namespace

Reading readWordList(const QByteArray& bytes, const ImportJob& job) {
    if (bytes.size() > maxListBytes)
        return {.error = Text::tr("The list is larger than 10 MB.")};
    const QString suffix = QFileInfo(job.source.paths.value(0)).suffix().toLower();
    if (const QString problem = otherFormatProblem(bytes, suffix); !problem.isEmpty())
        return {.error = problem};
    const ReadOptions options = job.source.readOptions.value_or(ReadOptions());
    const DecodedText decoded = decodeText(bytes, options.encoding);
    Reading reading = decoded.error.isEmpty()
                          ? readText(decoded.text, options, job, suffix == "md" || suffix == "markdown")
                          : Reading{.error = decoded.error};
    reading.notes = decoded.notes + reading.notes;
    if (!decoded.isInEncoding || !options.encoding.isEmpty()) {
        reading.preview = reading.preview.value_or(RowsPreview{.used = options});
        reading.preview->encodings = encodingsFor(bytes);
    }
    return reading;
}

} // namespace memorygame
