// Prints seeded cases with the engine's answers as JSON, for the page's script to reproduce.

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/same_pair.h"
#include "memorygame/engine/deal.h"
#include "memorygame/engine/lesson.h"
#include "memorygame/engine/random.h"
#include "memorygame/engine/review.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/web/page_cards.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>
#include <numeric>

namespace memorygame {
namespace {

template <typename Numbers>
QJsonArray arrayOf(const Numbers& numbers) {
    QJsonArray array;
    for (const auto number : numbers)
        array.append(static_cast<qint64>(number));
    return array;
}

QJsonArray cardsToJson(const std::vector<DealtCard>& cards) {
    QJsonArray array;
    for (const auto& [symbol, copy] : cards)
        array.append(QJsonObject{{"symbol", symbol}, {"copy", copy}});
    return array;
}

QJsonArray deals() {
    QJsonArray cases;
    for (int pairs = BoardSpec::minGroups; pairs * 2 <= BoardSpec::maxCards; ++pairs) {
        for (const DealNumber deal : {DealNumber{1}, DealNumber{4'294'967'295}, pairs * 85'899'345U}) {
            cases.append(QJsonObject{{"pairs", pairs},
                                     {"deal", qint64{deal}},
                                     {"columns", columnsFor(pairs * 2)},
                                     {"cards", cardsToJson(dealCards(pairs, 2, deal))},
                                     {"halves", cardsToJson(inHalves(dealCards(pairs, 2, deal)))},
                                     {"order", arrayOf(drawOrder(pairs * 30, deal))}});
        }
    }
    return cases;
}

QJsonObject stateOf(const Game& game) {
    std::vector<Position> faceUp;
    for (Position position = 0; position < game.board().cardCount(); ++position) {
        if (game.isFaceUp(position))
            faceUp.push_back(position);
    }
    return {{"moves", game.board().moves()},
            {"found", game.board().matchedGroups()},
            {"open", arrayOf(game.board().openCards())},
            {"faceUp", arrayOf(faceUp)},
            {"isComparing", game.phase() == Phase::Comparing},
            {"isFinished", game.phase() == Phase::Finished}};
}

/// A player who presses anywhere, at any time, and now and then takes the right card. -1 ends a comparison.
QJsonObject gameOf(const char* kind, int pairs, DealNumber deal) {
    Rules rules = findKind(kind)->mode->rules;
    rules.board.groups = pairs;
    std::vector<Symbol> layout;
    for (const DealtCard& card :
         rules.acrossHalves ? inHalves(dealCards(pairs, 2, deal)) : dealCards(pairs, 2, deal))
        layout.push_back(card.symbol);
    Game game(rules, layout);
    Random random(deal);
    QJsonArray steps;
    while (game.phase() != Phase::Finished) {
        const std::vector<Position> open = game.board().openCards();
        Position press = random.below(pairs * 3) - pairs;
        if (open.size() == 1 && random.below(4) < static_cast<int>(deal % 5)) {
            for (press = 0; press == open[0] || layout[press] != layout[open[0]];)
                ++press;
        }
        if (press < 0)
            game.settle();
        const bool turned = press >= 0 && game.flip(press, {}) != Flip::Refused;
        steps.append(
            QJsonObject{{"press", std::max(press, -1)}, {"turned", turned}, {"state", stateOf(game)}});
    }
    const Review review = reviewGame(rules, layout, game.flips()).value();
    return {
        {"rules", rulesToJson(rules)}, {"layout", arrayOf(layout)}, {"steps", steps},
        {"slips", review.slips},       {"luck", review.luck},       {"stars", starsFor(review.slips, pairs)}};
}

QJsonArray games() {
    QJsonArray cases;
    for (DealNumber deal = 1; deal <= 60; ++deal)
        cases << gameOf(classicKey, 2 + static_cast<int>(deal % 11), deal)
              << gameOf(practiceKey, 2 + static_cast<int>(deal % 5), deal);
    return cases;
}

/// Plays a round to its end, with a miss now and then.
QJsonArray picksIn(std::vector<WordId> left, Lesson& lesson, Schedule& schedule, Day day, Random& random) {
    QJsonArray picks;
    while (!left.empty()) {
        const auto any = [&] { return left[random.below(static_cast<int>(left.size()))]; };
        const WordId first = any();
        const WordId second = random.below(5) == 0 ? any() : first;
        const std::optional<Attempt> attempt = lesson.pick(first, second, day);
        if (attempt)
            schedule.note(*attempt);
        if (first == second)
            std::erase(left, first);
        picks.append(QJsonObject{{"words", arrayOf(std::vector{first, second})},
                                 {"counts", attempt.has_value()},
                                 {"done", lesson.done()}});
    }
    return picks;
}

/// A term of lessons, with pauses and a clock that is sometimes wrong. Words clash if they are equal
/// modulo 7.
QJsonObject termOf(int count, std::uint32_t seed) {
    std::vector<WordId> words(count);
    std::iota(words.begin(), words.end(), 0);
    Random random(seed);
    Schedule schedule;
    Day day = 2'461'000;
    QJsonArray lessons;
    for (int number = 0; number < 25; ++number) {
        day += std::array{0, 0, 1, 1, 1, 2, 3, 8, 40, -1, -5}.at(random.below(11));
        Lesson lesson(schedule, words, day, [](WordId one, WordId other) { return one % 7 == other % 7; });
        QJsonArray rounds;
        for (std::vector<WordId> round = lesson.nextRound(); !round.empty(); round = lesson.nextRound())
            rounds.append(QJsonObject{{"words", arrayOf(round)},
                                      {"picks", picksIn(round, lesson, schedule, day, random)}});
        const Tally tally = schedule.tally(words, day);
        lessons.append(
            QJsonObject{{"day", qint64{day}},
                        {"size", lesson.size()},
                        {"rounds", rounds},
                        {"missed", arrayOf(lesson.missed())},
                        {"untried", arrayOf(lesson.untried())},
                        {"tally", arrayOf(std::vector<Day>{tally.fresh, tally.learning, tally.known,
                                                           tally.due, tally.nextDue.value_or(0)})}});
    }
    return {{"words", count}, {"lessons", lessons}};
}

/// One side of a pair stays, and the other is typed again with up to four slips.
QJsonArray corrections() {
    const QStringList texts{"ab",    "Haus",  "Straße 12", "mariposa", "Schmetterling", "la salle de bains",
                            "مدرسة", "蝴蝶花"};
    const QString signs = "ae7 é";
    const Side kept = Side::ofText("kept");
    Random random(1);
    QJsonArray cases;
    for (int number = 0; number < 400; ++number) {
        const Side before = Side::ofText(texts[number % texts.size()]);
        QString text = before.text;
        for (int slips = 1 + random.below(4); slips > 0; --slips) {
            const int place = random.below(static_cast<int>(text.size()));
            const QString moved =
                random.below(2) == 0 ? QString(signs[random.below(5)]) : text.mid(place + 1, 1);
            text.remove(place + 1, random.below(2)).insert(place, moved.left(random.below(4)));
            text += text.size() < 2 ? "x" : "";
        }
        const Side after = Side::ofText(text);
        cases.append(QJsonObject{{"before", QJsonArray{keyOf(kept), keyOf(before)}},
                                 {"after", QJsonArray{keyOf(after), keyOf(kept)}},
                                 {"isSame", isStillSamePair({kept, before}, {after, kept})}});
    }
    return cases;
}

QJsonArray animalsOfDeal(DealNumber deal) {
    const Deck deck = builtInDeck(DeckId("animals")).value();
    return QJsonArray::fromStringList(dealFrom(undealtGame({}, deal), deck).value().record.names);
}

} // namespace
} // namespace memorygame

int main(int argc, char** argv) {
    using namespace memorygame;
    const QCoreApplication application(argc, argv);
    const QJsonObject vectors{{"deals", deals()},
                              {"games", games()},
                              {"terms", QJsonArray{termOf(2, 1), termOf(5, 2), termOf(13, 3), termOf(45, 4)}},
                              {"corrections", corrections()},
                              {"animalsOfDeal7", animalsOfDeal(7)}};
    std::cout << QJsonDocument(vectors).toJson(QJsonDocument::Compact).toStdString();
}
