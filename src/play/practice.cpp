#include "memorygame/play/practice.h"

#include "memorygame/disk/background.h"
#include "memorygame/engine/deal.h"
#include "memorygame/play/wording.h"
#include "memorygame/storage/game_store.h"

namespace memorygame {

void Practice::begin(const DeckId& deck, const DeckLibrary& library) {
    // Most decks are read by then, and need no curtain to come and go.
    constexpr int patienceMs = 15;
    const QFuture<SuppliedStudy> reading = supplyStudy(deck, library, m_store);
    QThreadPool::globalInstance()->waitForDone(patienceMs);
    if (reading.isFinished())
        open(reading.result());
    else
        whenDone(reading, this, std::bind_front(&Practice::open, this));
}

void Practice::open(const SuppliedStudy& supplied) {
    m_study = supplied.study;
    if (!supplied.note.isEmpty())
        m_notes << supplied.note;
    if (const Tally tally = m_study.tally(currentDay()); tally.isAllResting())
        m_notes << Wording::sentences({Wording::nextDue(tally), tr("You can practise anyway.")});
    m_lesson.emplace(m_study.schedule(), m_study.words(), currentDay(),
                     std::bind_front(&Study::clash, &m_study));
    m_words = m_lesson->nextRound();
    dealNextRound();
}

void Practice::dealNextRound() {
    const Deck deck = m_study.only(m_words);
    GameRecord blank = m_blank;
    blank.board.groups = static_cast<int>(m_words.size());
    blank.deal = std::max<DealNumber>(1, blank.deal + m_round++);
    m_drawn = deck.draw(drawOrder(blank.board.groups, blank.deal), blank.board.groups);
    emit dealt({dealFrom(blank, deck).value().record, std::exchange(m_notes, {})});
}

void Practice::note(const GameRecord& round) {
    if (round.flips.size() % 2 == 1)
        return;
    const auto wordOf = [&](const TimedFlip& flip) {
        return static_cast<WordId>(m_drawn[round.layout[flip.position]].id);
    };
    if (const std::optional<Attempt> attempt = m_lesson.value().pick(
            wordOf(round.flips.rbegin()[1]), wordOf(round.flips.back()), currentDay())) {
        m_study.note(*attempt);
        m_store.note(round.deck, *attempt);
    }
    if (round.isDecided())
        m_words = m_lesson->nextRound();
}

Result Practice::result() const {
    constexpr int mostNamed = 3;
    QStringList missed;
    for (const WordId word : lesson().missed())
        missed << m_study.nameOf(word);
    const int more = static_cast<int>(missed.size()) - mostNamed;
    const QString named = Wording::listed(missed.mid(0, mostNamed));
    const QString toWorkOn =
        more > 0 ? tr("To work on: %1 and %n more.", nullptr, more) : tr("To work on: %1.");
    const Tally tally = m_study.tally(currentDay());
    QString next = tally.isAllResting() ? Wording::nextDue(tally) : QString();
    if (const std::vector<WordId> untried = lesson().untried(); missed.isEmpty() && !untried.empty())
        next = tr("“%1” was a last pair, so it will come again.").arg(m_study.nameOf(untried.front()));
    return {.headline = tr("%n word(s) practised.", nullptr, lesson().size()),
            .standing = missed.isEmpty() ? tr("Not one miss!") : toWorkOn.arg(named),
            .sentence = next,
            .figures = Wording::counts(tally)};
}

} // namespace memorygame
