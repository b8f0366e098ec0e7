#include "memorygame/narration/narrator.h"

#include "memorygame/engine/deal.h"
#include "memorygame/platform/languages.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"

#include <QFile>

namespace memorygame {

Narrator::Narrator(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_viewer(session.viewer()), m_user(session.user()),
      m_wasLocked(isLocked()), m_person(m_user.person().id) {
    connect(&session, &Session::gameChanged, this, &Narrator::introduceGame);
    connect(&session, &Session::finished, this, &Narrator::sayEnd);
    connect(&session.notices(), &Notices::added, this, &Narrator::said);
    connect(&m_user, &User::settingsChanged, this, &Narrator::followLock);
    connect(&m_user, &User::standingFound, this, [this] {
        if (m_session.state() == Session::State::Over && m_session.controls().verdict)
            emit said(m_session.result().standing);
    });
    connect(&m_viewer, &Viewer::previewStarted, this, [this] { emit said(preview()); });
    connect(&m_viewer, &Viewer::previewEnded, this, [this] { emit said(tr("Cards down. Go!")); });
    connect(&m_viewer, &Viewer::flipped, this, [this](const SeenCard& card, bool byComputer) {
        // A person knows where they pressed. A computer's cards must be placed, and so must a guest's.
        const int player = view().isInMidMove() ? view().turn : view().lastMove.value_or(SeenMove()).player;
        if (byComputer || terms().isGuest(player))
            emit said(description().placed({card}).first());
        else
            sayCard(card);
    });
    connect(&m_viewer, &Viewer::replayed, this, [this](const SeenCard& card) {
        if (card.side.sound.isEmpty())
            sayCard(card);
    });
    connect(&m_viewer, &Viewer::judged, this, &Narrator::sayJudgement);
    // Queued, so that a hint follows the news of the card or the move that has brought it.
    connect(&m_viewer, &Viewer::changed, this, &Narrator::followHint, Qt::QueuedConnection);
    connect(&m_viewer, &Viewer::refused, this, &Narrator::sayRefusal);
    connect(&m_viewer, &Viewer::pauseToggled, this,
            [this](bool paused) { emit said(paused ? tr("Paused.") : tr("Resumed.")); });
}

void Narrator::introduceGame() {
    if (m_session.state() == Session::State::Dealing) {
        repeat();
        return;
    }
    const int round = m_session.activity().rounds().value_or(Rounds()).round;
    round > 1 ? sayRound(round) : sayBeginning();
    m_cards = terms().board.cards();
    m_saidHint.clear();
    followHint();
}

/// A lock that comes with a new game is told in that game's introduction.
void Narrator::followLock() {
    if (std::exchange(m_wasLocked, isLocked()) == isLocked() ||
        (isLocked() && m_session.state() == Session::State::Dealing))
        return;
    m_mentionedLock = isLocked();
    emit said(isLocked() ? wayOut() : tr("Unlocked."));
}

void Narrator::followHint() {
    if (const QString now = hint(); std::exchange(m_saidHint, now) != now && !now.isEmpty())
        emit said(now);
}

void Narrator::repeat() {
    if (m_session.state() == Session::State::Dealing) {
        emit said(tr("Getting the cards."));
        return;
    }
    QStringList parts = lastNews() << counters() << turn() << goOn() << hint();
    if (m_session.state() == Session::State::Over)
        parts << result();
    emit said(Wording::sentences(parts << m_session.notices().all() << undoOffer()
                                       << (isLocked() ? wayOut() : QString())));
}

void Narrator::answer(const std::function<QString(const TableDescription&)>& question) {
    if (m_session.state() != Session::State::Dealing)
        emit said(question(description()));
    else
        repeat();
}

void Narrator::sayBeginning() {
    if (m_cards > 0)
        emit gameReplaced();
    QStringList parts{terms().resumed ? tr("Back to your unfinished game.") : tr("New game."),
                      description().kindAndDeck()};
    if (const QString own = m_session.activity().introduction(); !own.isEmpty())
        parts = {own};
    if (std::exchange(m_person, m_user.person().id) != m_user.person().id)
        parts.prepend(tr("%1 is playing.").arg(m_user.person().name));
    if (isLocked() && !std::exchange(m_mentionedLock, true))
        parts.prepend(wayOut());
    parts << m_session.notices().ofThisGame() << description().size();
    if (terms().board.variant.openCards)
        parts << tr("All cards are face up.");
    parts << halves();
    if (terms().resumed)
        parts << openCards() << counters();
    // Start may be the button that had the focus already, and then a screen reader does not name it.
    if (view().phase == Phase::Waiting)
        parts << tr("Space starts the preview.");
    parts << turn() << goOn() << undoOffer()
          << (m_session.controls().calm ? m_session.guidance().line() : welcome());
    emit said(Wording::sentences(parts));
}

void Narrator::sayRound(int round) {
    QStringList parts{tr("Round %1.").arg(round)};
    if (terms().board.cards() != m_cards)
        parts << description().size() << halves();
    emit said(Wording::sentences(parts));
}

/// A card that is only a sound speaks for itself.
void Narrator::sayCard(const SeenCard& card) {
    if (!card.side.name.isEmpty())
        emit said(description().nameOf(card.side));
}

void Narrator::sayJudgement(const SeenMove& move) {
    QStringList parts{verdict(move)};
    if (!move.matched) {
        parts << turn() << goOn();
    } else if (m_session.controls().together && m_session.controls().verdict) {
        parts << tr("%1 has %2.")
                     .arg(Wording::playerName(terms().players, move.player),
                          QString::number(view().taken[move.player]));
    } else if (!isBrief()) {
        parts << found()
              << (m_session.controls().score ? tr("%n point(s).", nullptr, move.points) : QString());
    }
    if (move.matched && view().turn != move.player)
        parts << turn();
    emit said(Wording::sentences(parts));
}

void Narrator::sayEnd() {
    QStringList parts = result();
    if (m_session.controls().together)
        parts << counters();
    if (m_session.controls().playAgain)
        parts << toPlayAgain();
    emit said(Wording::sentences(parts));
}

void Narrator::sayRefusal(Refusal reason) {
    const QMap<Refusal, QString> reasons{
        {Refusal::Covered, tr("The cards are covered.")},
        {Refusal::Preview, view().untimedPreview
                               ? Wording::sentences({tr("This is the preview."), toEndPreview()})
                               : tr("Wait until the preview ends.")},
        {Refusal::Finished, Wording::sentences({tr("Every card is matched."), toPlayAgain()})},
        {Refusal::OthersTurn, terms().isGuest(view().turn) ? turn() : tr("It is the computer's turn.")},
        {Refusal::Comparing, tr("Wait, the cards are being compared.")},
        {Refusal::Matched, tr("Already matched.")},
        {Refusal::AlreadyOpen,
         terms().board.variant.openCards ? tr("Already picked.") : tr("Already face up.")},
    };
    emit said(reasons.value(reason));
}

bool Narrator::isLocked() const {
    return m_user.settings().locked;
}

TableDescription Narrator::description() const {
    return {m_viewer, m_session.activity().kind().title(), isBrief()};
}

bool Narrator::isBrief() const {
    return m_user.settings().access.briefSpeech;
}

/// Mentions the help once in a run, and adds the rules for someone who has never played.
QString Narrator::welcome() {
    if (isLocked() || std::exchange(m_mentionedHelp, true))
        return {};
    const bool isNewcomer = !terms().resumed && !QFile::exists(m_user.profile().locations().historyFile());
    QStringList parts;
    if (isNewcomer && !terms().board.variant.openCards && terms().board.groupSize == 2)
        parts << tr("Turn two cards to find a pair. A pair stays up, and other cards turn back.");
    if (isNewcomer)
        parts << (isBrief() ? tr("Type B2 to go to that card.")
                            : tr("For brief speech, press F2 and choose Screen reader."));
    return Wording::sentences(parts << tr("F1 lists the keys."));
}

QString Narrator::preview() const {
    if (view().untimedPreview)
        return Wording::sentences({tr("All cards are up. Walk them with the arrow keys."), toEndPreview()});
    const auto left = std::chrono::ceil<std::chrono::seconds>(m_viewer.waitLeft().value_or(Milliseconds{}));
    return tr("All cards are up for %n second(s).", nullptr, static_cast<int>(left.count()));
}

QString Narrator::toEndPreview() const {
    return m_user.settings().letterKeys ? tr("Press R when you are ready.")
                                        : tr("The button Ready comes after the cards.");
}

QString Narrator::hint() const {
    const std::optional<Position> card = view().hint;
    if (!card)
        return m_session.guidance().hint();
    const int cards = terms().board.cards();
    return tr("Try %1.").arg(isBrief() ? CardNames::label(*card, cards) : Wording::place(*card, cards));
}

/// It is for whoever set the lock, and would only worry someone who needs calm.
QString Narrator::wayOut() const {
    return m_session.controls().calm ? QString() : Wording::sentences({tr("Locked."), Wording::wayOut()});
}

QStringList Narrator::lastNews() const {
    if (view().paused)
        return {tr("Paused.")};
    if (view().phase == Phase::Waiting)
        return {tr("Space starts the preview.")};
    if (view().phase == Phase::Preview)
        return {preview()};
    if (!view().lastMove)
        return {view().open.isEmpty() ? tr("No moves yet.") : openCards()};
    const QString last =
        Wording::sentences(description().placed(view().lastMove->cards) << verdict(*view().lastMove));
    return view().isInMidMove() ? QStringList{openCards(), tr("Last move: %1").arg(last)} : QStringList{last};
}

QString Narrator::halves() const {
    if (!terms().board.variant.halves)
        return {};
    const int cards = terms().board.cards();
    return isInSecondHalf(columnsFor(cards) - 1, cards) && cards > columnsFor(cards)
               ? tr("Each pair has one card on the left and one on the right.")
               : tr("Each pair has one card in the upper half and one in the lower.");
}

QString Narrator::toPlayAgain() const {
    if (!m_session.controls().playAgain)
        return tr("Press Control N for a new game.");
    return m_session.controls().rounds || m_session.controls().path ? tr("Press Tab for Keep going.")
                                                                    : tr("Press Tab for Play again.");
}

QString Narrator::openCards() const {
    if (view().open.isEmpty())
        return {};
    return (terms().board.variant.openCards ? tr("Picked: %1") : tr("Face up: %1"))
        .arg(Wording::sentences(description().placed(view().open)));
}

QString Narrator::verdict(const SeenMove& move) const {
    if (!move.matched || m_session.controls().calm)
        return m_session.guidance().verdict(move);
    QStringList names;
    for (const SeenCard& card : move.cards)
        names.append(description().nameOf(card.side));
    names.removeDuplicates();
    return tr("Match: %1").arg(gameLanguage().locale().createSeparatedList(names));
}

QString Narrator::found() const {
    if (!m_session.controls().saysCount)
        return {};
    return tr("%1 of %2 found.").arg(view().matchedGroups).arg(terms().board.groups);
}

QString Narrator::turn() const {
    return m_session.guidance().turn();
}

QString Narrator::goOn() const {
    return view().computerWaiting ? tr("Press Space to go on.") : QString();
}

QString Narrator::undoOffer() const {
    if (const std::optional<Offer> offer = m_session.offer())
        return offer->hint;
    return m_session.canUndo() ? tr("Undo, or Control Z, brings back your last game.") : QString();
}

QStringList Narrator::counters() const {
    const QList<Player>& players = terms().players;
    QStringList parts;
    if (const std::optional<Rounds> rounds = m_session.activity().rounds();
        rounds && m_session.controls().progress)
        parts << tr("Round %1.").arg(rounds->round)
              << tr("%1 of %n word(s) done.", nullptr, rounds->total).arg(rounds->done);
    if (m_session.controls().moves)
        parts << tr("Moves: %1").arg(view().moves);
    if (m_session.controls().score)
        parts << tr("Score: %1").arg(view().score);
    for (int seat = 0; m_session.controls().verdict && seat < players.size(); ++seat)
        parts << Wording::playerCount(players, seat, view().taken[seat]);
    return parts << found();
}

QStringList Narrator::result() const {
    const Result result = m_session.result();
    const bool hasOtherNews = !result.headline.isEmpty() || m_session.controls().saysCount;
    return {hasOtherNews ? result.headline : tr("All found."),
            result.stars > 0 ? Wording::stars(result.stars) : QString(), result.standing, result.sentence};
}

} // namespace memorygame
