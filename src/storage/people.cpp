#include "memorygame/storage/people.h"

#include "memorygame/platform/files.h"
#include "memorygame/platform/kept_versions.h"
#include "memorygame/platform/text.h"
#include "memorygame/storage/player.h"
#include "memorygame/storage/profile.h"
#include "memorygame/storage/recent_decks.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace memorygame {
namespace {

constexpr int personVersion = 1;
constexpr QLatin1String firstId("first");

QString unusedName(const QString& wanted, const QStringList& taken) {
    QString name = wanted;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = wanted.left(Player::maxNameLength - 3).trimmed() + ' ' + QString::number(number);
    return name;
}

QJsonObject personFile(const QString& path) {
    return QJsonDocument::fromJson(disk::read(path).bytes).object();
}

} // namespace

QList<Person> People::suggestions() {
    const auto animal = [](const char* emoji, const QString& name) {
        return Person{.name = name, .emoji = emoji};
    };
    return {animal("🦊", Text::tr("Fox")),       animal("🐙", Text::tr("Octopus")),
            animal("🐼", Text::tr("Panda")),     animal("🦁", Text::tr("Lion")),
            animal("🐸", Text::tr("Frog")),      animal("🦄", Text::tr("Unicorn")),
            animal("🐢", Text::tr("Turtle")),    animal("🦉", Text::tr("Owl")),
            animal("🐝", Text::tr("Bee")),       animal("🐳", Text::tr("Whale")),
            animal("🚀", Text::tr("Rocket")),    animal("⚽", Text::tr("Football")),
            animal("🌻", Text::tr("Sunflower")), animal("🌈", Text::tr("Rainbow")),
            animal("🎸", Text::tr("Guitar")),    animal("🍓", Text::tr("Strawberry"))};
}

QList<Person> People::present() const {
    QList<Person> people = all();
    // Two windows can each remove one of the last two.
    if (std::ranges::all_of(people, &QDateTime::isValid, &Person::removed))
        people.first().removed = {};
    people.removeIf([](const Person& person) { return person.removed.isValid(); });
    return people;
}

QList<Person> People::removed() const {
    QList<Person> people = all();
    people.removeIf([](const Person& person) { return !person.removed.isValid() || person.isGoneForGood(); });
    return people;
}

std::optional<Person> People::findByName(const QString& name) const {
    const auto isCalled = [wanted = cleanName(name)](const QString& other) {
        return other.compare(wanted, Qt::CaseInsensitive) == 0;
    };
    for (const Person& person : present()) {
        // The unnamed first person also answers to the English default name, in any language.
        if (isCalled(person.name) || (person.isAnonymous && isCalled("Fox")))
            return person;
    }
    return std::nullopt;
}

Person People::current() const {
    const QList<Person> people = present();
    const QString id = QString::fromUtf8(disk::read(folder() + "/current").bytes).trimmed();
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? people.first() : *found;
}

Person People::newcomer() const {
    const QList<Person> people = present();
    const auto isFree = [&](const Person& idea) {
        return std::ranges::count(people, idea.emoji, &Person::emoji) == 0;
    };
    const QList<Person> ideas = suggestions();
    const auto idea = std::ranges::find_if(ideas, isFree);
    Person person = idea == ideas.end() ? ideas[people.size() % ideas.size()] : *idea;
    person.id = QUuid::createUuid().toString(QUuid::Id128).left(12);
    person.name = unusedName(person.name, namesOf(people));
    person.added = std::max(QDateTime::currentDateTimeUtc(), people.last().added.addMSecs(1));
    return person;
}

Locations People::locationsOf(const Person& person) const {
    const QString own = folder() + '/' + person.id;
    return person.id == firstId ? m_first : Locations{own + "/settings.ini", own};
}

QString People::setCurrent(const Person& person) const {
    return disk::write(folder() + "/current", person.id.toUtf8() + '\n');
}

QString People::save(const Person& person) const {
    if (personFile(fileOf(person.id)).value("version").toInt() > personVersion)
        return Text::tr("their file belongs to a newer version");
    // Seats and options name people, so the first person's default name must stop following the language.
    if (const Person first = read(firstId); first.isAnonymous && person.id != firstId) {
        if (const QString error = save(first); !error.isEmpty())
            return error;
    }
    QJsonObject object{{"version", personVersion},
                       {"name", person.name},
                       {"emoji", person.emoji},
                       {"added", person.added.toString(Qt::ISODateWithMs)},
                       {"removed", person.removed.toString(Qt::ISODateWithMs)}};
    if (person.countedAgainSince.isValid())
        object["countedAgainSince"] = person.countedAgainSince.toString(Qt::ISODateWithMs);
    return disk::write(fileOf(person.id), QJsonDocument(object).toJson());
}

QString People::remove(Person person) const {
    person.removed = QDateTime::currentDateTimeUtc();
    person.countedAgainSince = {};
    return save(person);
}

QString People::restore(Person person) const {
    QList<Person> others = present();
    others.removeIf([&](const Person& other) { return other.id == person.id; });
    person.name = unusedName(person.name, namesOf(others));
    person.removed = person.countedAgainSince = {};
    return save(person);
}

QString People::removeForGood(const Person& person) const {
    const QList<Person> people = present();
    if (std::ranges::count(people, person.id, &Person::id) > 0)
        return Text::tr("they have been restored");
    const Locations own = locationsOf(person);
    QStringList files{own.settingsFile, own.journeyFile(), RecentDecks(own).path()};
    const QStringList games{"history.jsonl*", "saved-game*.json", "replaced-game*.json", "unrecorded-*.json"};
    for (const QFileInfo& file : QDir(own.dataFolder).entryInfoList(games, QDir::Files))
        files.append(file.filePath());
    for (const QString& path : std::as_const(files)) {
        if (QString error = disk::remove(path); !error.isEmpty())
            return error;
    }
    if (!QDir(own.practiceFolder()).removeRecursively() || !QDir(own.classFolder()).removeRecursively())
        return Text::tr("their folder cannot be removed");
    // A nameless person.json stays as a marker. Without it the first person would come back, and so would
    // anyone whose games another window still writes.
    if (person.isGoneForGood())
        return {};
    return save({.id = person.id, .removed = QDateTime::fromSecsSinceEpoch(0).toUTC()});
}

void People::tidy() const {
    using Step = disk::Retention::Step;
    for (Person person : all()) {
        const Step step = person.removed.isValid()
                              ? disk::Retention{person.removed, person.countedAgainSince}.nextStep()
                              : Step::Wait;
        if (person.isGoneForGood() || step == Step::Remove) {
            (void)removeForGood(person);
            continue;
        }
        if (step == Step::CountAgain) {
            person.countedAgainSince = QDateTime::currentDateTimeUtc();
            (void)save(person);
        }
        tidyProfile(locationsOf(person));
    }
}

/// The first person comes first.
QList<Person> People::all() const {
    QList<Person> people{read(firstId)};
    for (const QString& id : QDir(folder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (id != firstId && !QDir(folder() + '/' + id).isEmpty())
            people.append(read(id));
    }
    std::stable_sort(people.begin() + 1, people.end(),
                     [](const Person& one, const Person& other) { return one.added < other.added; });
    return people;
}

/// Someone whose file is damaged keeps their games, under a name that can be changed.
Person People::read(const QString& id) const {
    const QJsonObject object = personFile(fileOf(id));
    const auto time = [&](const char* key) {
        return QDateTime::fromString(object[key].toString(), Qt::ISODateWithMs);
    };
    Person person{.id = id,
                  .name = cleanName(object["name"].toString()),
                  .emoji = object["emoji"].toString(),
                  .isAnonymous = id == firstId && object.isEmpty(),
                  .added = time("added"),
                  .removed = time("removed"),
                  .countedAgainSince = time("countedAgainSince")};
    if (nameProblem(person.name, {}))
        person.name = id == firstId ? suggestions().first().name : Text::tr("Someone %1").arg(id.left(4));
    if (person.emoji.isEmpty())
        person.emoji = suggestions().first().emoji;
    return person;
}

QString cleanName(const QString& typed) {
    return typed.simplified().normalized(QString::NormalizationForm_C);
}

QStringList namesOf(const QList<Person>& people) {
    QStringList names;
    for (const Person& person : people)
        names.append(person.name);
    return names;
}

} // namespace memorygame
