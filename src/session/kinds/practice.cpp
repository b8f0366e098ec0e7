// Practice: a lesson in rounds of open cards. What the picks prove is stored, and the rounds are not.

#include "memorygame/session/activity.h"
#include "memorygame/session/lesson_rounds.h"
#include "memorygame/session/user.h"
#include "memorygame/session/vocabulary_supply.h"
#include "memorygame/session/wording.h"

namespace memorygame {

namespace {

using namespace std::chrono_literals;

constexpr Mode practiceMode{"practice",
                            {.board = {Lesson::roundSize, 2, 0s, {.openCards = true, .halves = true}},
                             .matchLock = 500ms,
                             .missLock = 900ms,
                             .countsAtOnce = true,
                             .acrossHalves = true}};

class Practice : public Activity {
    Q_DECLARE_TR_FUNCTIONS(Practice)

public:
    using Activity::Activity;

    void deal() override {
        if (m_rounds)
            dealRound({});
        else
            withVocabulary(*this, std::bind_front(&Practice::beginLesson, this));
    }

    void hearFlip(const GameRecord& round) override {
        if (const std::optional<Attempt> attempt = m_rounds->hearFlip(round))
            context().user.profile().games().note(round.deck, *attempt);
    }

    [[nodiscard]] bool hasAnotherRound() const override { return m_rounds && m_rounds->hasAnother(); }

    [[nodiscard]] std::optional<Rounds> rounds() const override {
        return m_rounds ? std::optional(m_rounds->progress()) : std::nullopt;
    }

    [[nodiscard]] QString introduction() const override {
        return tr("A lesson of %n word(s) from %1.", nullptr, lesson().size()).arg(vocabulary().deck().title);
    }

    [[nodiscard]] Result result(const GameRecord& /*game*/, const Standing& /*standing*/) const override {
        constexpr int mostNamed = 3;
        QStringList missed;
        for (const WordId word : lesson().missed())
            missed << vocabulary().nameOf(word);
        const int more = static_cast<int>(missed.size()) - mostNamed;
        const QString named = Wording::listed(missed.mid(0, mostNamed));
        const QString toWorkOn =
            more > 0 ? tr("To work on: %1 and %n more.", nullptr, more) : tr("To work on: %1.");
        const Tally tally = vocabulary().tally(currentDay());
        QString next = tally.isAllResting() ? Wording::nextDue(tally) : QString();
        if (const std::vector<WordId> untried = lesson().untried(); missed.isEmpty() && !untried.empty())
            next =
                tr("“%1” was a last pair, so it will come again.").arg(vocabulary().nameOf(untried.front()));
        return {.headline = tr("%n word(s) practised.", nullptr, lesson().size()),
                .standing = missed.isEmpty() ? tr("Not one miss!") : toWorkOn.arg(named),
                .sentence = next.isEmpty() ? Wording::listed(Wording::counts(tally)) : next,
                .sequels = {Sequel::Words}};
    }

private:
    void beginLesson(const SuppliedVocabulary& supplied) {
        QStringList notes = supplied.notes;
        if (const Tally tally = supplied.vocabulary.tally(currentDay()); tally.isAllResting())
            notes << Wording::sentences({Wording::nextDue(tally), tr("You can practise anyway.")});
        m_rounds.emplace(supplied.vocabulary);
        dealRound(notes);
    }

    void dealRound(const QStringList& notes) {
        emit dealt({m_rounds->deal(context().undealt, context().setup.frontsHeard), notes});
    }

    [[nodiscard]] const Lesson& lesson() const { return m_rounds->lesson(); }
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_rounds->vocabulary(); }

    /// Empty until the deck has been read.
    std::optional<LessonRounds> m_rounds;
};

QString problemWithPractising(const DeckSummary& deck) {
    const bool fits = !deck.id.isGiphy() && (deck.isTwoSided || deck.canPairWithNames || deck.entries == 0);
    return fits ? QString() : cannotPractise(deck.id, deck.title);
}

} // namespace

GameKind practiceKind() {
    return {.key = practiceKey,
            .sourceTitle = QT_TRANSLATE_NOOP("GameKind", "Practice"),
            .sourceDescription = QT_TRANSLATE_NOOP(
                "GameKind", "Face up. The words that you miss come back until you know them."),
            .icon = Icon::Practice,
            .mode = &practiceMode,
            .makeActivity = make<Practice>,
            .choices = Choices::Deck,
            .panel = Panel::Rounds,
            .deck = "animals",
            .deckProblem = problemWithPractising};
}

} // namespace memorygame
