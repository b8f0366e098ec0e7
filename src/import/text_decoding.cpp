#include "memorygame/import/text_decoding.h"

#include "memorygame/platform/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

/// Recognises zip, PDF, RTF and Office files from before 2007.
bool isDocument(const QByteArray& bytes) {
    return std::ranges::any_of(std::array{"PK\x03\x04", "%PDF-", "{\\rtf", "\xD0\xCF\x11\xE0"},
                               [&](const char* signature) { return bytes.startsWith(signature); });
}

bool isControl(QChar letter) {
    return letter.unicode() < u' ' && !letter.isSpace();
}

/// Text copied from a PDF has a few control characters. Many, or a zero, mean that the file is not text.
DecodedText withoutControls(DecodedText decoded) {
    QString& text = decoded.text;
    const qsizetype count = std::ranges::count_if(text, isControl);
    if (count == 0)
        return decoded;
    const qsizetype line =
        std::count(text.cbegin(), std::find_if(text.cbegin(), text.cend(), isControl), u'\n') + 1;
    if (count > 2 + text.size() / 200 || text.contains(QChar::Null)) {
        return {.error = Text::tr("This is not plain text: line %1 has a control character. "
                                  "Save the list as CSV UTF-8 and open that.")
                             .arg(line)};
    }
    text.removeIf(isControl);
    decoded.notes.append(Text::tr("%n control character(s) had to be dropped, from line %1 on.", nullptr,
                                  static_cast<int>(count))
                             .arg(line));
    return decoded;
}

DecodedText fromWindows1252(const QByteArray& bytes) {
#ifdef Q_OS_WIN // Qt has no ICU there, and the system's code page is the one that Excel writes
    QStringDecoder decoder(QStringConverter::System);
#else
    QStringDecoder decoder("windows-1252");
#endif
    if (!decoder.isValid())
        return {.error = Text::tr("The file is not Unicode. Save it again as CSV UTF-8.")};
    // The five bytes that stand for nothing come out as control codes, which nobody would see.
    static const QRegularExpression unassigned("[\\x80-\\x9F]");
    return {.text = QString(decoder(bytes)).replace(unassigned, QChar(QChar::ReplacementCharacter)),
            .notes = {Text::tr("The file is not Unicode, so its encoding is a guess. If any letters look "
                               "wrong, save it as CSV UTF-8.")}};
}

DecodedText decodeBytes(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (!decoder.hasError() && text.isValidUtf16())
        return {.text = text};
    if (marked)
        return {.error = Text::tr("The text in this file is damaged. Save it again as CSV UTF-8.")};
    return fromWindows1252(bytes);
}

} // namespace

DecodedText decodeText(const QByteArray& bytes) {
    DecodedText decoded = decodeBytes(bytes);
    if (decoded.text.endsWith(u'\x1A')) // the end-of-file mark of DOS
        decoded.text.chop(1);
    if (isDocument(bytes)) {
        return {.error = Text::tr("This is a workbook, a document or another file that is not plain text. "
                                  "Save the list as CSV UTF-8 and open that.")};
    }
    return withoutControls(decoded);
}

} // namespace memorygame
