#pragma once

#include "memorygame/import/package.h"
#include "memorygame/moving/backup.h"

#include <QJsonValue>

namespace memorygame {

/// Does the work of addBackup(). Nothing in the package is trusted: no name from it becomes a path unchecked.
class BackupReader {
    Q_DECLARE_TR_FUNCTIONS(BackupReader)

public:
    /// Both must outlive it.
    BackupReader(Package& package, const People& people)
        : m_package(package), m_people(people), m_library(people.decksFolder()) {}

    [[nodiscard]] Arrival add();

private:
    /// Says whether a person here is one of the package.
    using Sign = bool (BackupReader::*)(const Person&, const QJsonValue&);

    void recognise(const QJsonArray& people, Sign sign);
    [[nodiscard]] bool hasIdOf(const Person& person, const QJsonValue& json);
    [[nodiscard]] bool hasGamesOf(const Person& person, const QJsonValue& json);
    [[nodiscard]] bool hasNameOf(const Person& person, const QJsonValue& json);
    void addPerson(const QJsonValue& json);
    void addDeck(const QJsonValue& json);
    void storeBeside(const std::optional<Deck>& own, Deck deck, const QString& folder);
    void store(Deck deck, const QString& folder);
    void addFilesOf(const QJsonValue& json);
    [[nodiscard]] bool hasPlayed(const Person& person) const;
    void check(const QString& cause);

    Package& m_package;
    const People& m_people;
    DeckLibrary m_library;
    QList<DeckSummary> m_decks;
    /// By their ids in the package: who each person is here, and which decks here have each deck's cards.
    QHash<QString, Person> m_personOf;
    QHash<QString, QStringList> m_decksOf;
    Arrival m_arrival;
};

} // namespace memorygame
