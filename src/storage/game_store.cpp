#include "memorygame/storage/game_store.h"

#include <QDir>

#include <algorithm>

namespace memorygame {

GameStore::GameStore(const Locations& locations)
    : m_folder(locations.dataFolder), m_save(locations.savedGameFile()), m_history(locations.historyFile()) {
    for (QThreadPool* pool : {&m_reader, &m_writer}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1); // an expiring thread would wake an idle game
    }
}

GameStore::~GameStore() {
    m_closing = true;
    m_writer.waitForDone();
    m_reader.waitForDone();
    recordPending();
}

GameStore::Found GameStore::open() {
    m_save.removeOldDrafts();
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"unrecorded-*.json"}, QDir::Files)) {
        if (const auto won = SavedGameFile(file.filePath()).read())
            recover(*won);
    }
    std::optional<GameRecord> record = m_save.read();
    if (!record)
        return {.setAside = m_save.setAsideIfUnreadable()};
    if (!record->game().value().isDecided())
        return {.unfinished = std::move(record)};
    recover(*record);
    return {};
}

void GameStore::save(const GameRecord& record) {
    m_writer.start([this, record] {
        recordPending();
        report(m_save.write(record));
    });
}

void GameStore::saveIfNone(const GameRecord& record) {
    m_writer.start([this, record] {
        if (!m_save.read())
            report(m_save.write(record));
    });
}

void GameStore::update(const GameRecord& record) {
    m_writer.start([this, record] {
        if (isSaved(record))
            report(m_save.write(record));
    });
}

void GameStore::discard(const GameRecord& record) {
    m_writer.start([this, record] {
        if (isSaved(record))
            m_save.remove();
    });
}

void GameStore::finish(const GameRecord& record) {
    // Saved first: whenever the program is killed, open() finds the game in one place or the other.
    save(record);
    m_writer.start([this, record] { addPending(record); });
}

void GameStore::requestScores() {
    m_writer.start([this] { m_reader.start([this] { readScores(); }); });
}

void GameStore::clearHistory() {
    m_writer.start([this] {
        if (const QString error = m_history.clear(); !error.isEmpty())
            emit clearFailed(error);
    });
    requestScores();
}

void GameStore::report(const QString& error) {
    if (!error.isEmpty() && !m_closing)
        emit saveFailed(error);
}

void GameStore::recover(const GameRecord& won) {
    m_writer.start([this, won] {
        const auto same = [&](const GameRecord& pending) { return pending.id == won.id; };
        if (m_history.contains(won.id))
            removeSaves(won);
        else if (std::none_of(m_pending.cbegin(), m_pending.cend(), same))
            addPending(won);
    });
}

void GameStore::addPending(const GameRecord& won) {
    m_pending.append(won);
    recordPending();
    if (!m_pending.isEmpty()) // and the next game will replace the save
        report(unrecordedFile(won).write(won));
}

void GameStore::recordPending() {
    while (!m_pending.isEmpty()) {
        const QString error = m_history.append(m_pending.first());
        report(error);
        if (!error.isEmpty())
            return;
        removeSaves(m_pending.takeFirst());
    }
}

void GameStore::removeSaves(const GameRecord& recorded) {
    unrecordedFile(recorded).remove();
    if (isSaved(recorded))
        m_save.remove();
}

bool GameStore::isSaved(const GameRecord& record) const {
    const auto saved = m_save.read();
    return saved && saved->id == record.id && saved->flips.size() <= record.flips.size();
}

SavedGameFile GameStore::unrecordedFile(const GameRecord& record) const {
    return SavedGameFile(m_folder + "/unrecorded-" + record.id.toUtf8().toPercentEncoding() + ".json");
}

void GameStore::readScores() {
    QList<Score> scores;
    m_history.read([&](const GameRecord& record, const QByteArray& line) {
        scores.append(Score::of(record));
        scores.last().json = line;
        return !m_closing;
    });
    if (!m_closing)
        emit scoresRead(scores);
}

} // namespace memorygame
