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
        if (result.stars == mostStars)
            result.biggerBoard = oneSizeUp(game);
        return result;
    }

private:
    [[nodiscard]] std::optional<GameSetup> oneSizeUp(const GameRecord& game) const {
        GameSetup setup = setupOf(game, context().user.setup());
        const int most = setup.deck.isEmpty() ? BoardSpec::maxCards
                                              : context().supply.entriesOf(DeckId(setup.deck), setup.parts);
        const std::vector<int> sizes = boardSizes(game.board.groupSize, most);
        const auto next = std::ranges::upper_bound(sizes, game.board.groups);
        if (next == sizes.end())
            return std::nullopt;
        resize(setup, *next);
        return setup;
    }
};

} // namespace

GameKind classicKind() {
    return {.key = "classic",
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Classic"),
            .sourceDescription = QT_TRANSLATE_NOOP("GameKind", "Find the pairs in as few moves as you can."),
            .makeActivity = make<Ordinary>,
            .deck = "classic"};
}

GameKind numbersKind() {
    return {.key = "numbers",
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Numbers"),
            .sourceDescription = QT_TRANSLATE_NOOP("GameKind", "Slow and calm, with no counting."),
            .icon = Icon::Numbers,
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
    const auto [key, title] = levels.at(level - 1);
    return {.key = key,
            .sourceTitle = title,
            .sourceDescription =
                QT_TRANSLATE_NOOP("GameKind", "A look at the cards first, and points for speed."),
            .icon = Icon::Bolt,
            .iconCount = level,
            .mode = findMode(key),
            .makeActivity = make<Ordinary>,
            .panel = Panel::Score};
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
