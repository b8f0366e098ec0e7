// Play the hardest: a game of Classic, setting no record, with the set-up's words or the person's hardest.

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
            const GameSetup& setup = context().setup;
            const Vocabulary& vocabulary = supplied.vocabulary;
            std::vector<WordId> words = setup.words;
            std::erase_if(words,
                          [&](WordId word) { return !vocabulary.has(word); }); // the deck may have changed
            const Deck cards = asSetUp(std::ssize(words) < BoardSpec::minGroups ? vocabulary.hardest()
                                                                                : vocabulary.only(words),
                                       {.frontsHeard = setup.frontsHeard});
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
