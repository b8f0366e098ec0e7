#include "memorygame/room/room_setup.h"

#include "memorygame/session/game_setup.h"
#include "memorygame/session/vocabulary_supply.h"

namespace memorygame {
namespace {

Deck leastPractised(const Vocabulary& vocabulary, const QList<PupilResult>& results) {
    QHash<WordId, int> lessons;
    for (const PupilResult& result : results) {
        for (const WordId word : result.words)
            ++lessons[word];
    }
    std::vector<WordId> words = vocabulary.words();
    std::ranges::stable_sort(words, {}, [&](WordId word) { return lessons.value(word); });
    words.resize(std::min<std::size_t>(words.size(), Lesson::mostWords));
    return vocabulary.only(words);
}

} // namespace

GameSetup roomSetupOf(const GameSetup& usual, Way way, const ChosenWords& chosen) {
    const bool isLesson = way == Way::LessonEach;
    const GameKind& kind = kindOf(usual);
    const bool isPlain = kind.choices == Choices::Board && !kind.mode->rules.scored;
    GameSetup setup{.kind = isLesson ? practiceKey : (isPlain ? kind.key : classicKey),
                    .deck = (isLesson ? deckToPractise(usual) : deckOf(usual)).text(),
                    .pairWithNames = usual.pairWithNames,
                    .variant = usual.variant,
                    .parts = usual.parts,
                    .house = {.alwaysPasses = usual.house.alwaysPasses}};
    resize(setup, kind.choices >= Choices::Board ? boardOf(usual).groups : BoardSpec().groups);
    if (!chosen.words.empty()) {
        setup.deck = chosen.deck.text();
        setup.parts.clear();
        setup.pairWithNames = true;
        setup.words = chosen.words;
        resize(setup, static_cast<int>(chosen.words.size()));
    }
    return setup;
}

GameSetup seated(GameSetup setup, QList<Player> atHome, const QList<Guest>& guests) {
    const auto computers = std::ranges::stable_partition(atHome, std::logical_not(), &Player::computer);
    qsizetype place = computers.begin() - atHome.begin();
    setup.players = atHome;
    for (const Guest& guest : guests) {
        if (setup.players.size() == Seats::maxCount)
            break;
        setup.players.insert(place++, {guest.name});
        setup.guests.insert(guest.name, guest.emoji);
        if (guest.hasHelp)
            setup.house.helped.append(guest.name);
    }
    return setup;
}

PreparedAssignment prepareAssignment(const GameSetup& setup, const DeckLibrary& library,
                                     const QList<PupilResult>& results, const Progress& progress) {
    const Deck whole = asSetUp(library.load(deckOf(setup)).value_or(Deck()), setup);
    Assignment assignment{whole, undealtGame(setup, noDealNumber), setup.kind == practiceKey};
    if (assignment.isLesson) {
        assignment.deck = leastPractised(Vocabulary(whole, {}), results);
        if (!Vocabulary(assignment.deck, {}).canBePractised())
            return {.problem = cannotPractise(whole.id, whole.title)};
    } else if (const std::optional<Deal> deal = dealFrom(assignment.undealt, whole)) {
        assignment.deck.entries = deal->drawn;
    } else {
        return {.problem = tooFewPairsIn(whole)};
    }
    QList<Side> sides;
    for (const Entry& entry : std::as_const(assignment.deck.entries))
        sides << entry.front << entry.back;
    assignment.cards = ServedCards(sides, library, progress);
    return {assignment};
}

} // namespace memorygame
