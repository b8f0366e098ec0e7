#include "memorygame/storage/practice_log.h"

#include "memorygame/platform/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace memorygame {
namespace {

constexpr int practiceVersion = 1;
constexpr int idBase = 16;

std::optional<Attempt> attemptIn(const QByteArray& line) {
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const auto id = [&](QStringView key) -> WordId {
        return object[key].toString().toULongLong(nullptr, idBase);
    };
    const QDate day = QDate::fromString(object[u"day"].toString(), Qt::ISODate);
    if (object[u"version"].toInt() != practiceVersion || !day.isValid())
        return std::nullopt;
    return Attempt{id(u"entry"), day.toJulianDay(),
                   object.contains(u"mistakenFor") ? std::optional(id(u"mistakenFor")) : std::nullopt};
}

QByteArray lineOf(const Attempt& attempt) {
    QJsonObject object{{"version", practiceVersion},
                       {"day", QDate::fromJulianDay(attempt.day).toString(Qt::ISODate)},
                       {"entry", QString::number(attempt.word, idBase)}};
    if (attempt.mistakenFor)
        object.insert("mistakenFor", QString::number(*attempt.mistakenFor, idBase));
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

bool PracticeLog::knows(const QString& deck) const {
    return QFile::exists(m_files.fileOf(deck));
}

Schedule PracticeLog::read(const QString& deck) const {
    Schedule schedule;
    for (const QByteArray& line : disk::read(m_files.fileOf(deck)).bytes.split('\n')) {
        if (const std::optional<Attempt> attempt = attemptIn(line))
            schedule.note(*attempt);
    }
    for (const auto& [itsDeck, attempt] : m_unstored) {
        if (itsDeck == deck)
            schedule.note(attempt);
    }
    return schedule;
}

void PracticeLog::add(const QString& deck, const Attempt& attempt) {
    m_unstored.append({deck, attempt});
    retry();
}

void PracticeLog::retry() {
    for (; !m_unstored.isEmpty(); m_unstored.removeFirst()) {
        m_failure =
            disk::appendLine(m_files.fileOf(m_unstored.first().first), lineOf(m_unstored.first().second));
        if (!m_failure.isEmpty())
            return;
    }
}

} // namespace memorygame
