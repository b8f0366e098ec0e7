#include "memorygame/web/result_code.h"

#include "memorygame/decks/same_pair.h"

#include <QDataStream>
#include <QRegularExpression>

namespace memorygame {
namespace {

std::optional<SentResult> decode(const QByteArray& bytes) {
    constexpr quint8 notPractised = 0xFF;
    constexpr int lastYear = 9999;
    constexpr qsizetype longestName = 40;
    QDataStream in(bytes);
    quint16 checksum = 0;
    quint32 day = 0;
    quint8 count = 0;
    SentResult result;
    in >> checksum >> result.lesson >> day >> count;
    for (int index = 0; index < count; ++index) {
        SentResult::Word& word = result.words.emplace_back();
        quint8 other = 0;
        in >> word.tag >> other;
        word.isPractised = other != notPractised;
        if (word.isPractised && other > count)
            return std::nullopt;
        if (word.isPractised && other > 0)
            word.mistakenFor = other - 1;
    }
    result.day = QDate::fromJulianDay(day);
    result.name =
        QString::fromUtf8(in.device()->readAll()).simplified().normalized(QString::NormalizationForm_C);
    const bool isWhole = in.status() == QDataStream::Ok && checksum == qChecksum(bytes.mid(sizeof checksum));
    const bool makesSense = count > 0 && !result.name.isEmpty() && result.name.size() <= longestName * 2 &&
                            result.day.year() > 0 && result.day.year() <= lastYear;
    return isWhole && makesSense ? std::optional(result) : std::nullopt;
}

/// A result is copied as three lines, of which the first has the pupil's name.
QString headingIn(const QString& before) {
    constexpr qsizetype longest = 40;
    static const QRegularExpression lineBreak(R"([\s>\[]*(\n|\z)[\s>]*)");
    const QStringList lines = before.split(lineBreak, Qt::SkipEmptyParts);
    return lines.value(std::max<qsizetype>(0, lines.size() - 2)).simplified().left(longest);
}

} // namespace

quint32 tagOf(const Entry& entry, const DeckId& deck) {
    const bool isTranslated = deck.kind() == DeckId::Kind::BuiltIn;
    const Side number = Side::ofText(deck.text() + ' ' + QString::number(static_cast<quint64>(entry.id)));
    return static_cast<quint32>(idFromContents(isTranslated ? Entry::of(number) : entry));
}

FoundResults findResults(const QString& text) {
    // A code, or the end of one that has lost its start.
    static const QRegularExpression code(
        QString(R"(%1((?:(?!%1)[^\[\]])*+)|(?<![A-Za-z0-9+/=])[A-Za-z0-9+/=]{24,}+\])").arg(resultMark));
    constexpr qsizetype mostBefore = 1000;
    FoundResults found;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : code.globalMatch(text)) {
        // What is no part of Base64, such as a line break or a mail's ">", is passed over.
        if (const std::optional<SentResult> result =
                decode(QByteArray::fromBase64(match.captured(1).toLatin1())))
            found.results.append(*result);
        else
            found.garbled.append(headingIn(text.sliced(end, match.capturedStart() - end).right(mostBefore)));
        end = std::min(match.capturedEnd() + 1, text.size());
        end = text.at(end - 1) == ']' ? end : match.capturedStart();
    }
    return found;
}

} // namespace memorygame
