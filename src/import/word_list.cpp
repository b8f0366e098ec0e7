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

/// Drops rules, and marks the rows that they underline and the lines that begin with `#` as headings.
QList<Row> withHeadingsMarked(const QList<Row>& rows, const Row& lastComment) {
    static const QRegularExpression hashes(R"(\A#{1,6} +(?=\S))");
    QList<Row> kept;
    bool hasSections = false;
    for (Row row : rows) {
        if (isMarkdownRule(row)) {
            if (!kept.isEmpty() && kept.last().line == row.line - 1 && row.filledFields() > 1)
                kept.last().look = Row::Look::Heading;
            continue;
        }
        if (row.filledFields() == 1 && row.fields.first().contains(hashes)) {
            row.fields.first().remove(hashes);
            row.look = Row::Look::Heading;
            hasSections = true;
        }
        kept.append(row);
    }
    if (hasSections && lastComment.filledFields() > 0)
        kept.prepend(lastComment);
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
    const Preamble preamble = isAsWritten ? Preamble{.separator = own->separator} : takePreamble(text);
    const SplitList list =
        splitList(text, options.separator ? options.separator : preamble.separator, SourceRows::tooManyRows);
    if (list.rows.size() >= SourceRows::tooManyRows)
        return {.error = tooManyRowsProblem()};

    SourceRows source{.rows = list.rows,
                      .ignoredColumns = preamble.ignoredColumns,
                      .isTidy = isAsWritten || preamble.isAnki};
    if (preamble.isAnki)
        readExportedFields(source.rows, preamble);
    else if (!isAsWritten)
        source.rows = withHeadingsMarked(source.rows, preamble.lastComment);
    if (own && !source.rows.isEmpty()) {
        source.rows.first().look = Row::Look::Heading;
        for (QString& heading : source.rows.first().fields)
            heading = heading.section(' ', 0, 0);
    }
    LineNotes notes;
    const bool hasHtml = !preamble.isHtml && (!isAsWritten || options.removesHtml) &&
                         cleanMarkup(source.rows, isMarkdown, options.removesHtml, notes);
    Reading reading = readRows(std::move(source), options, job);
    if (!reading.preview)
        return reading;
    if (own)
        removeGuards(reading.entries);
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
