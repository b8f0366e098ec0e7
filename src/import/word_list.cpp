#include "memorygame/import/word_list.h"

#include "memorygame/import/list_preamble.h"
#include "memorygame/import/rows_reader.h"
#include "memorygame/import/split_list.h"
#include "memorygame/import/text_decoding.h"

#include <QCoreApplication>

namespace memorygame {

QString withPlainSpaces(QString text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .remove(QChar::ByteOrderMark)
        .remove(u'\u200B');
}

Reading readWordList(const QByteArray& bytes, const ReadOptions& options, bool isMarkdown) {
    if (bytes.size() > maxListBytes)
        return {.error = QCoreApplication::translate("WordList", "The list is larger than 10 MB.")};
    const DecodedText decoded = decodeText(bytes);
    if (!decoded.error.isEmpty())
        return {.error = decoded.error};

    QString text = withPlainSpaces(decoded.text);
    const Preamble preamble = takePreamble(text);
    const SplitList list =
        splitList(text, options.separator ? options.separator : preamble.separator, SourceRows::tooManyRows);
    Reading reading = readRows({.rows = list.rows,
                                .ignoredColumns = preamble.ignoredColumns,
                                .isAnki = preamble.isAnki,
                                .isHtml = preamble.isHtml,
                                .isMarkdown = isMarkdown},
                               options);
    if (reading.preview) {
        reading.preview->used.separator = list.separator;
        reading.notes = decoded.notes + preamble.notes + QStringList{list.note} + reading.notes;
        reading.notes.removeAll(QString());
    }
    return reading;
}

} // namespace memorygame
