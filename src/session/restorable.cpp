#include "memorygame/session/restorable.h"

#include "memorygame/platform/text.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/wording.h"

#include <algorithm>

namespace memorygame {
namespace {

Restorable::Outcome removalOutcome(const QString& error) {
    return {error.isEmpty(), error.isEmpty() ? Text::tr("Deleted for good.")
                                             : Text::tr("It cannot be deleted: %1.").arg(error)};
}

Restorable keptDeck(const DeckLibrary& library, const DeckLibrary::KeptDeck& kept) {
    const QString size = Wording::groups(static_cast<int>(kept.deck.entries), 2);
    const auto restore = [library, kept]() -> Restorable::Outcome {
        const DeckLibrary::Saved saved = library.restore(kept);
        if (!saved.error.isEmpty())
            return {false, saved.error};
        return {true, Text::tr("“%1” is back among your decks.").arg(saved.deck.title)};
    };
    return {kept.deck.title,
            (kept.wasDeleted ? Text::tr("Deleted deck, %1") : Text::tr("Earlier version, %1")).arg(size),
            kept.version.since, restore,
            [library, kept] { return removalOutcome(library.removeForGood(kept)); }};
}

Restorable clearedScores(const HistoryFile& history, const disk::KeptVersion& version) {
    int games = 0;
    HistoryFile(version.path).read([&](const GameRecord&, const QByteArray&) { return ++games > 0; });
    const auto restore = [history, version]() -> Restorable::Outcome {
        if (const QString error = history.restore(version); !error.isEmpty())
            return {false, Text::tr("The scores cannot be restored: %1.").arg(error)};
        return {true, Text::tr("The scores are back, with any that you have set since.")};
    };
    return {Text::tr("Scores"), Text::tr("Cleared, %n game(s)", nullptr, games), version.since, restore,
            [version] { return removalOutcome(disk::removeForGood(version)); }};
}

Restorable removedPerson(const People& people, const Person& person) {
    const auto restore = [people, person]() -> Restorable::Outcome {
        if (const QString error = people.restore(person); !error.isEmpty())
            return {false, Text::tr("%1 cannot be restored: %2.").arg(person.name, error)};
        return {true, Text::tr("%1 is back, with their scores and settings.").arg(person.name)};
    };
    return {person.name, Text::tr("Removed person, with any decks of their own"), person.removed, restore,
            [people, person] {
                const QString error = people.removeForGood(person);
                removeDecksOfTheGone(people);
                return removalOutcome(error);
            }};
}

} // namespace

QList<Restorable> findRestorable(const DeckLibrary& library, const HistoryFile& history,
                                 const People& people) {
    QList<Restorable> found;
    for (const Person& person : people.removed())
        found.append(removedPerson(people, person));
    for (const DeckLibrary::KeptDeck& kept : library.kept())
        found.append(keptDeck(library, kept));
    for (const disk::KeptVersion& version : history.cleared())
        found.append(clearedScores(history, version));
    std::ranges::sort(found, std::greater(), &Restorable::since);
    return found;
}

} // namespace memorygame
