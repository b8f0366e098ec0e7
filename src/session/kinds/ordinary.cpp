// Classic, Numbers, Arcade and Custom: one table, with the cards and the board that the player chooses.

#include "memorygame/engine/review.h"
#include "memorygame/session/activity.h"
#include "memorygame/session/deck_supply.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/user.h"

#include <array>

namespace memorygame {

namespace {

class Ordinary : public Activity {
public:
    using Activity::Activity;

    [[nodiscard]] Result result(const GameRecord& game, const Standing& standing) const override {
        Result result = resultOf(game, standing);
        if (result.stars < mostStars)
            return result;
        GameSetup setup = setupOf(game, context().user.setup());
        const int most = setup.deck.isEmpty() ? BoardSpec::maxCards
                                              : context().supply.mostPairsOf(DeckId(setup.deck), setup.parts);
        const std::vector<int> sizes = boardSizes(game.board.groupSize, most);
        const auto larger = std::ranges::upper_bound(sizes, game.board.groups);
        if (larger == sizes.end())
            return result;
        const GameKind* level = nextLevel();
        if (level)
            setup.kind = level->key;
        resize(setup, level ? std::clamp(level->mode->rules.board.groups, *larger, std::max(*larger, most))
                            : *larger);
        result.sequels.prepend(level ? Sequel::NextLevel : Sequel::BiggerBoard);
        result.next = setup;
        return result;
    }

private:
    [[nodiscard]] const GameKind* nextLevel() const {
        const GameKind* next = &kind() + 1;
        return kind().sourceLevel && next->sourceLevel ? next : nullptr;
    }
};

} // namespace

GameKind classicKind() {
    return {.key = classicKey,
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Classic"),
            .sourceDescription = QT_TRANSLATE_NOOP("GameKind", "Find the pairs in as few moves as you can."),
            .makeActivity = make<Ordinary>,
            .deck = "classic"};
}

GameKind numbersKind() {
    return {.key = "numbers",
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Take your time"),
            .sourceDescription =
                QT_TRANSLATE_NOOP("GameKind", "The cards stay up longer, and nothing is counted."),
            .icon = Icon::Snail,
            .mode = findMode("numbers"),
            .makeActivity = make<Ordinary>,
            .panel = Panel::BoardAlone,
            .deck = "one-to-eighteen",
            .largeDeck = "numbers"};
}

GameKind arcadeKind(int level) {
    constexpr std::array levels{std::pair{"arcade-easy", QT_TRANSLATE_NOOP("GameKind", "Arcade: Easy")},
                                std::pair{"arcade-medium", QT_TRANSLATE_NOOP("GameKind", "Arcade: Medium")},
                                std::pair{"arcade-hard", QT_TRANSLATE_NOOP("GameKind", "Arcade: Hard")},
                                std::pair{"arcade-expert", QT_TRANSLATE_NOOP("GameKind", "Arcade: Expert")}};
    constexpr std::array names{QT_TRANSLATE_NOOP("GameKind", "Easy"), QT_TRANSLATE_NOOP("GameKind", "Medium"),
                               QT_TRANSLATE_NOOP("GameKind", "Hard"),
                               QT_TRANSLATE_NOOP("GameKind", "Expert")};
    const auto [key, title] = levels.at(level - 1);
    return {.key = key,
            .sourceTitle = title,
            .sourceDescription =
                QT_TRANSLATE_NOOP("GameKind", "A look at the cards first, and points for speed."),
            .icon = Icon::Bolt,
            .iconCount = level,
            .mode = findMode(key),
            .makeActivity = make<Ordinary>,
            .panel = Panel::Score,
            .sourceLevel = names.at(level - 1)};
}

GameKind customKind() {
    return {.key = "custom",
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Custom"),
            .sourceDescription =
                QT_TRANSLATE_NOOP("GameKind", "Triples, quads or a look at the cards first."),
            .icon = Icon::Sliders,
            .mode = findMode("custom"),
            .makeActivity = make<Ordinary>,
            .choices = Choices::CustomBoard};
}

} // namespace memorygame
