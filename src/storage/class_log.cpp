#include "memorygame/storage/class_log.h"

#include "memorygame/platform/files.h"
#include "memorygame/storage/deck_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace memorygame {
namespace {

constexpr int classVersion = 1;

QString wordToText(WordId word) {
    return QString::number(word, 16);
}

WordId wordFromText(const QString& text) {
    return text.toULongLong(nullptr, 16);
}

std::optional<PupilResult> pupilResultIn(const QByteArray& line) {
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    PupilResult result{static_cast<quint32>(object[u"lesson"].toInteger()), object[u"name"].toString(),
                       QDate::fromString(object[u"day"].toString(), Qt::ISODate)};
    if (object[u"version"].toInt() != classVersion || !result.day.isValid())
        return std::nullopt;
    for (const QJsonValue word : object[u"words"].toArray())
        result.words.append(wordFromText(word.toString()));
    const QJsonObject missed = object[u"missed"].toObject();
    for (auto word = missed.begin(); word != missed.end(); ++word)
        result.missed.insert(wordFromText(word.key()), wordFromText(word.value().toString()));
    return result;
}

QByteArray lineOf(const PupilResult& result) {
    QJsonArray words;
    for (const WordId word : result.words)
        words.append(wordToText(word));
    QJsonObject missed;
    for (const auto& [word, other] : result.missed.asKeyValueRange())
        missed.insert(wordToText(word), wordToText(other));
    return QJsonDocument({{"version", classVersion},
                          {"lesson", qint64{result.lesson}},
                          {"name", result.name},
                          {"day", result.day.toString(Qt::ISODate)},
                          {"words", words},
                          {"missed", missed}})
        .toJson(QJsonDocument::Compact);
}

} // namespace

ClassLog::ClassLog(const Locations& teacher, const QString& deck)
    : m_path(DeckFiles{teacher.classFolder()}.fileOf(deck)) {}

QList<PupilResult> ClassLog::read() const {
    QList<PupilResult> results;
    for (const QByteArray& line : disk::read(m_path).bytes.split('\n')) {
        if (const std::optional<PupilResult> result = pupilResultIn(line))
            results.append(*result);
    }
    return results;
}

QString ClassLog::change(const QList<PupilResult>& added, const QList<PupilResult>& removed) const {
    const disk::Lock lock(m_path);
    const disk::Contents stored = disk::readIfThere(m_path);
    if (!stored.error.isEmpty())
        return stored.error;
    QSet<quint32> replaced;
    for (const PupilResult& result : added + removed)
        replaced.insert(result.lesson);
    QByteArrayList lines = stored.bytes.split('\n');
    lines.removeIf([&](const QByteArray& line) {
        const std::optional<PupilResult> result = pupilResultIn(line);
        return result ? replaced.contains(result->lesson) : line.isEmpty();
    });
    for (const PupilResult& result : added)
        lines.append(lineOf(result));
    return lines.isEmpty() ? disk::remove(m_path) : disk::write(m_path, lines.join('\n') + '\n');
}

} // namespace memorygame
