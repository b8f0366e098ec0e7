#include "memorygame/import/text_decoding.h"

#include "memorygame/platform/languages.h"
#include "memorygame/platform/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

struct CommonEncoding {
    const char* name;
    const char* title;
    /// The codes of the languages, or of the places, where it is the usual one.
    const char* usualFor;
};

/// A Qt without ICU, as on Windows, knows only the last, which is what Excel writes on that computer.
constexpr std::array commonEncodings{
    CommonEncoding{"windows-1252", QT_TRANSLATE_NOOP("Encoding", "Western European"), ""},
    CommonEncoding{"windows-1250", QT_TRANSLATE_NOOP("Encoding", "Central European"),
                   "cs hr hu pl ro sk sl sq"},
    CommonEncoding{"windows-1251", QT_TRANSLATE_NOOP("Encoding", "Cyrillic"), "be bg kk mk ru sr uk"},
    CommonEncoding{"windows-1253", QT_TRANSLATE_NOOP("Encoding", "Greek"), "el"},
    CommonEncoding{"windows-1254", QT_TRANSLATE_NOOP("Encoding", "Turkish"), "az tr"},
    CommonEncoding{"windows-1255", QT_TRANSLATE_NOOP("Encoding", "Hebrew"), "he"},
    CommonEncoding{"windows-1256", QT_TRANSLATE_NOOP("Encoding", "Arabic"), "ar fa ur"},
    CommonEncoding{"windows-1257", QT_TRANSLATE_NOOP("Encoding", "Baltic"), "et lt lv"},
    CommonEncoding{"Big5", QT_TRANSLATE_NOOP("Encoding", "Traditional Chinese"), "HK TW"},
    CommonEncoding{"GBK", QT_TRANSLATE_NOOP("Encoding", "Simplified Chinese"), "zh"},
    CommonEncoding{"Shift_JIS", QT_TRANSLATE_NOOP("Encoding", "Japanese"), "ja"},
    CommonEncoding{"windows-949", QT_TRANSLATE_NOOP("Encoding", "Korean"), "ko"},
    CommonEncoding{"macintosh", QT_TRANSLATE_NOOP("Encoding", "Western European, from a Mac"), ""},
    CommonEncoding{"Locale", QT_TRANSLATE_NOOP("Encoding", "This computer's own"), ""},
};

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

} // namespace

DecodedText decodeText(const QByteArray& bytes, const QString& encoding) {
    const QStringConverter::Encoding unicode =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const QByteArray name =
        encoding.isEmpty() ? QByteArray(QStringConverter::nameForEncoding(unicode)) : encoding.toUtf8();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return {.error = Text::tr("This computer does not know the encoding “%1”.").arg(encoding),
                .isInEncoding = false};
    QString text = decoder(bytes);
    if (decoder.hasError() || !text.isValidUtf16()) {
        static const QRegularExpression replacement("[\\x{FFFD}\\x1A]");
        const qsizetype line = withPlainSpaces(text.left(text.indexOf(replacement))).count('\n') + 1;
        return {
            .error =
                Text::tr("The text in line %1 is not %2. Choose the file's encoding, which is --encoding on "
                         "the command line, or save the file as CSV UTF-8.")
                    .arg(QString::number(line), encoding.isEmpty() ? "Unicode" : encoding),
            .isInEncoding = false};
    }
    if (text.endsWith(u'\x1A')) // the end-of-file mark of DOS
        text.chop(1);
    return withoutControls({.text = text});
}

bool isKnownEncoding(const QString& name) {
    return QStringDecoder(name.toUtf8().constData()).isValid();
}

QList<EncodingSample> encodingsFor(const QByteArray& bytes) {
    static const QRegularExpression word(R"([A-Za-z]{0,12}[^\x00-\x7F][^\s,;|"]{0,12})");
    // The game is in English for every language that it lacks.
    const QLocale locale = &gameLanguage() == &languages().front() ? QLocale() : gameLanguage().locale();
    QList<EncodingSample> samples;
    qsizetype usual = 0;
    for (const auto& [name, title, usualFor] : commonEncodings) {
        const DecodedText decoded = decodeText(bytes, name);
        if (!decoded.error.isEmpty())
            continue;
        const QStringList codes = QString(usualFor).split(' ', Qt::SkipEmptyParts);
        const bool isUsual = codes.contains(QLocale::languageToCode(locale.language())) ||
                             codes.contains(QLocale::territoryToCode(locale.territory()));
        samples.insert(
            isUsual ? usual++ : samples.size(),
            {name, QCoreApplication::translate("Encoding", title), word.match(decoded.text).captured()});
    }
    return samples;
}

} // namespace memorygame
