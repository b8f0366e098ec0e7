// Play the hardest: a game of Classic, setting no record, with the words that the person finds hardest.

#include "memorygame/session/activity.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/vocabulary_supply.h"

namespace memorygame {

namespace {

class Hardest : public Activity {
public:
    using Activity::Activity;

    void deal() override {
        withVocabulary(*this, [this](const SuppliedVocabulary& supplied) {
            const Deck cards =
                asSetUp(supplied.vocabulary.hardest(), {.frontsHeard = context().setup.frontsHeard});
            GameRecord undealt = context().undealt;
            undealt.board.groups = static_cast<int>(cards.entries.size());
            undealt.chosenDeal = true;
            emit dealt({dealOrFallBack(undealt, cards, {}).record, supplied.notes});
        });
    }

    [[nodiscard]] bool repeats() const override { return true; }
};

} // namespace

GameKind hardestKind() {
    return {.key = hardestKey,
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Classic"),
            .makeActivity = make<Hardest>,
            .choices = Choices::Deck,
            .isRemembered = false};
}

} // namespace memorygame
