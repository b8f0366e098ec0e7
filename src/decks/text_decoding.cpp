#include "memorygame/decks/text_decoding.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(TextDecoding)
};

bool hasDocumentSignature(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("%PDF-") ||
           bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("{\\rtf");
}

/// The line of the first control character, or 0 if there is none.
qsizetype lineWithControlCharacter(const QString& text) {
    const auto* found =
        std::find_if(text.begin(), text.end(), [](QChar c) { return c.unicode() < u' ' && !c.isSpace(); });
    return found == text.end() ? 0 : std::count(text.begin(), found, u'\n') + 1;
}

/// Qt 6.4 decodes Windows-1252 only where it is built with ICU. It is Latin-1 but for these 32 codes.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr QStringView from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - 0x80; index >= 0 && index < from0x80.size())
            character = from0x80[index];
    }
    return text;
}

DecodedText decode(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (!decoder.hasError() && text.isValidUtf16())
        return {.text = text};
    if (marked)
        return {.error = Messages::tr("The text in this file is damaged. Save it again as CSV UTF-8.")};
    return {.text = fromWindows1252(bytes),
            .note =
                Messages::tr("The file is not Unicode, so it was read as Windows-1252. If any letters look "
                             "wrong, save it as CSV UTF-8.")};
}

} // namespace

DecodedText decodeText(const QByteArray& bytes) {
    DecodedText decoded = decode(bytes);
    if (decoded.text.endsWith(u'\x1A')) // the end-of-file mark of DOS
        decoded.text.chop(1);
    if (hasDocumentSignature(bytes)) {
        return {.error =
                    Messages::tr("This is a workbook, a document or another file that is not plain text. "
                                 "Save the list as CSV UTF-8 and open that.")};
    }
    if (const qsizetype line = lineWithControlCharacter(decoded.text); line > 0) {
        return {.error = Messages::tr("This is not plain text: line %1 has a control character. "
                                      "Save the list as CSV UTF-8 and open that.")
                             .arg(line)};
    }
    return decoded;
}

} // namespace memorygame
