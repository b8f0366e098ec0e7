#pragma once

#include "memorygame/storage/locations.h"

#include <QDateTime>
#include <QList>

#include <optional>

namespace memorygame {

struct Person {
    /// Names the person's folder, so that renaming them moves nothing.
    QString id;
    QString name;
    QString emoji;
    /// Whether this is the first person, who has not been given a name or an emoji.
    bool isAnonymous = false;
    QDateTime added;
    /// Valid once the person has been removed.
    QDateTime removed;
    /// As in disk::Retention.
    QDateTime countedAgainSince;

    [[nodiscard]] bool isGoneForGood() const { return removed.isValid() && removed.toMSecsSinceEpoch() == 0; }
};

/// Everyone who plays here. There is always someone: the first person needs no file, and owns what was
/// stored before there were others. Every call goes to the disk. A QString that is returned says why the
/// call failed, or is empty.
class People {
public:
    /// `first` has the first person's files.
    explicit People(Locations first) : m_first(std::move(first)) {}

    /// The emoji to choose from, each with the name that goes with it.
    [[nodiscard]] static QList<Person> suggestions();

    /// Includes the people who have been removed, even for good.
    [[nodiscard]] QList<Person> all() const;
    /// The people who have not been removed, in the order they were added.
    [[nodiscard]] QList<Person> present() const;
    [[nodiscard]] QList<Person> removed() const;
    /// Ignores letter case.
    [[nodiscard]] std::optional<Person> findByName(const QString& name) const;
    /// The person who was chosen last, or else the first who is present.
    [[nodiscard]] Person current() const;
    /// A new person, not saved yet, with an emoji and a name that nobody has.
    [[nodiscard]] Person newcomer() const;
    [[nodiscard]] QString decksFolder() const { return m_first.decksFolder(); }
    [[nodiscard]] Locations locationsOf(const Person& person) const;

    [[nodiscard]] QString setCurrent(const Person& person) const;
    /// Adds or updates the person.
    [[nodiscard]] QString save(const Person& person) const;
    /// The person's files are kept for disk::Retention::days.
    [[nodiscard]] QString remove(Person person) const;
    /// Adds a number to the name if someone else has taken it since.
    [[nodiscard]] QString restore(Person person) const;
    [[nodiscard]] QString removeForGood(const Person& person) const;
    /// Tidies everyone's files, and removes those of people who can no longer be restored.
    void tidy() const;

private:
    [[nodiscard]] QString folder() const { return m_first.dataFolder + "/people"; }
    [[nodiscard]] QString fileOf(const QString& id) const { return folder() + '/' + id + "/person.json"; }
    [[nodiscard]] Person read(const QString& id) const;

    Locations m_first;
};

/// A name as it is stored and compared: without stray spaces, and with its accents composed.
[[nodiscard]] QString cleanName(const QString& typed);
[[nodiscard]] QStringList namesOf(const QList<Person>& people);

} // namespace memorygame
