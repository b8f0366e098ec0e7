#include "memorygame/storage/game_store.h"

namespace memorygame {

GameStore::GameStore(const Locations& locations)
    : m_save(locations.savedGameFile()), m_history(locations.historyFile()) {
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
    std::optional<GameRecord> record = m_save.read();
    if (!record)
        return {.setAside = m_save.setAsideIfUnreadable()};
    if (!record->game().value().isDecided())
        return {.unfinished = std::move(record)};
    m_writer.start([this, won = *record] {
        if (m_history.contains(won.id))
            removeSave(won.id);
        else
            m_pending.append(won);
        recordPending();
    });
    return {};
}

void GameStore::save(const GameRecord& record) {
    m_writer.start([this, record] {
        recordPending();
        report(m_save.write(record));
    });
}

void GameStore::saveUnlessTaken(const GameRecord& record) {
    m_writer.start([this, record] {
        if (const auto saved = m_save.read(); !saved || saved->id == record.id)
            report(m_save.write(record));
    });
}

void GameStore::discard(const QString& id) {
    m_writer.start([this, id] { removeSave(id); });
}

void GameStore::finish(const GameRecord& record) {
    // Saved first: whenever the program is killed, open() finds the game in one place or the other.
    save(record);
    m_writer.start([this, record] {
        m_pending.append(record);
        recordPending();
    });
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

void GameStore::recordPending() {
    while (!m_pending.isEmpty()) {
        const QString error = m_history.append(m_pending.first());
        report(error);
        if (!error.isEmpty())
            return;
        removeSave(m_pending.takeFirst().id);
    }
}

void GameStore::removeSave(const QString& id) {
    if (const auto saved = m_save.read(); saved && saved->id == id)
        m_save.remove();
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
