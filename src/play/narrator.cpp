#include "memorygame/play/narrator.h"

#include "memorygame/decks/languages.h"
#include "memorygame/engine/deal.h"
#include "memorygame/play/host.h"
#include "memorygame/play/practice.h"
#include "memorygame/play/wording.h"

#include <QFile>

namespace memorygame {

Narrator::Narrator(Host& host, QObject* parent) : QObject(parent), m_host(host), m_person(host.person().id) {
    connect(&host, &Host::tableChanged, this, &Narrator::listenToTable);
    connect(&host, &Host::finished, this, &Narrator::sayEnd);
    connect(&host.notices(), &Notices::added, this, &Narrator::said);
    connect(&host, &Host::standingFound, this, [this] {
        if (m_host.isOver() && m_host.furniture().verdict)
            emit said(m_host.result().standing);
    });
    connect(&host, &Host::lockChanged, this, [this] {
        m_mentionedLock = m_host.isLocked();
        emit said(m_host.isLocked() ? wayOut() : tr("Unlocked."));
    });
}

QString Narrator::wayOut() {
    return tr("Locked. To leave, hold Escape or the lock button for three seconds.");
}

void Narrator::listenToTable() {
    const Table* table = m_host.table();
    if (!table) {
        repeat();
        return;
    }
    connect(table, &Table::previewStarted, this, [this] { emit said(preview()); });
    connect(table, &Table::previewEnded, this, [this] { emit said(tr("Cards down. Go!")); });
    connect(table, &Table::flipped, this, [this](const SeenCard& card, bool byComputer) {
        // A person knows where they pressed. The computer's cards must be placed.
        if (byComputer)
            emit said(survey().placed({card}).first());
        else
            sayCard(card);
    });
    connect(table, &Table::replayed, this, [this](const SeenCard& card) {
        if (card.side.sound.isEmpty())
            sayCard(card);
    });
    connect(table, &Table::judged, this, &Narrator::sayJudgement);
    connect(table, &Table::refused, this, &Narrator::sayRefusal);
    connect(table, &Table::pauseToggled, this,
            [this](bool paused) { emit said(paused ? tr("Paused.") : tr("Resumed.")); });
    m_host.practice() && m_host.practice()->round() > 1 ? sayRound() : sayBeginning();
    m_cards = terms().board.cards();
}

void Narrator::repeat() {
    if (!m_host.table()) {
        emit said(tr("Getting the cards."));
        return;
    }
    QStringList parts = lastNews() << counters() << turn() << goOn();
    if (m_host.isOver())
        parts << result(true);
    emit said(Wording::sentences(parts << m_host.notices().all() << undoOffer()
                                       << (m_host.isLocked() ? wayOut() : QString())));
}

void Narrator::answer(const std::function<QString(const Survey&)>& question) {
    if (m_host.table())
        emit said(question(survey()));
    else
        repeat();
}

void Narrator::sayBeginning() {
    QStringList parts{terms().resumed ? tr("Back to your unfinished game.") : tr("New game."),
                      survey().modeAndDeck()};
    if (const Practice* practice = m_host.practice())
        parts = {
            tr("A lesson of %n word(s) from %1.", nullptr, practice->lesson().size()).arg(terms().deckTitle)};
    if (std::exchange(m_person, m_host.person().id) != m_host.person().id)
        parts.prepend(tr("%1 is playing.").arg(m_host.person().name));
    if (m_host.isLocked() && !std::exchange(m_mentionedLock, true))
        parts.prepend(wayOut());
    parts << m_host.notices().ofThisGame() << survey().size();
    if (terms().openCards)
        parts << tr("All cards are face up.");
    parts << halves();
    if (terms().resumed)
        parts << openCards() << counters();
    // Start may be the button that had the focus already, and then a screen reader does not name it.
    if (state().phase == Phase::Waiting)
        parts << tr("Space starts the preview.");
    parts << turn() << goOn() << undoOffer() << welcome();
    emit said(Wording::sentences(parts));
}

void Narrator::sayRound() {
    QStringList parts{tr("Round %1.").arg(m_host.practice()->round())};
    if (terms().board.cards() != m_cards)
        parts << survey().size() << halves();
    emit said(Wording::sentences(parts));
}

/// A card that is only a sound speaks for itself.
void Narrator::sayCard(const SeenCard& card) {
    if (!card.side.name.isEmpty())
        emit said(terms().names.of(card.side));
}

void Narrator::sayJudgement(const SeenMove& move) {
    QStringList parts{verdict(move)};
    if (!move.matched) {
        parts << turn() << goOn();
    } else if (m_host.furniture().together && m_host.furniture().verdict) {
        parts << tr("%1 has %2.")
                     .arg(Wording::playerName(terms().players, move.player),
                          QString::number(state().taken[move.player]));
    } else if (!isBrief()) {
        parts << found() << (m_host.furniture().score ? tr("%n point(s).", nullptr, move.points) : QString());
    }
    emit said(Wording::sentences(parts));
}

void Narrator::sayEnd() {
    QStringList parts = result(false);
    if (m_host.furniture().together)
        parts << counters();
    if (m_host.furniture().playAgain)
        parts << toPlayAgain();
    emit said(Wording::sentences(parts));
}

void Narrator::sayRefusal(Refusal reason) {
    const QMap<Refusal, QString> reasons{
        {Refusal::Covered, tr("The cards are covered.")},
        {Refusal::Preview, state().untimedPreview ? tr("This is the preview. Press R when you are ready.")
                                                  : tr("Wait until the preview ends.")},
        {Refusal::Finished, Wording::sentences({tr("Every card is matched."), toPlayAgain()})},
        {Refusal::ComputersTurn, tr("It is the computer's turn.")},
        {Refusal::Comparing, tr("Wait, the cards are being compared.")},
        {Refusal::Matched, tr("Already matched.")},
        {Refusal::AlreadyOpen, terms().openCards ? tr("Already picked.") : tr("Already face up.")},
    };
    emit said(reasons.value(reason));
}

const GameTerms& Narrator::terms() const {
    return m_host.table()->terms();
}

const TableState& Narrator::state() const {
    return m_host.table()->state();
}

Survey Narrator::survey() const {
    return {*m_host.table(), isBrief()};
}

bool Narrator::isBrief() const {
    return m_host.settings().access.briefSpeech;
}

/// Once in a run, and with the rules for someone who has never played.
QString Narrator::welcome() {
    if (m_host.isLocked() || std::exchange(m_mentionedHelp, true))
        return {};
    const bool isNewcomer = !terms().resumed && !QFile::exists(m_host.profile().locations().historyFile());
    QStringList parts;
    if (isNewcomer && !terms().openCards && terms().board.groupSize == 2)
        parts << tr("Turn two cards to find a pair. A pair stays up, and other cards turn back.");
    if (isNewcomer)
        parts << (isBrief() ? tr("Type B2 to go to that card.")
                            : tr("For brief speech, press F2 and choose Screen reader."));
    return Wording::sentences(parts << tr("F1 lists the keys."));
}

QString Narrator::preview() const {
    if (state().untimedPreview)
        return tr("All cards are up. Walk them with the arrow keys, and press R when you are ready.");
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(m_host.table()->waitLeft().value_or(Milliseconds{}));
    return tr("All cards are up for %n second(s).", nullptr, static_cast<int>(left.count()));
}

QStringList Narrator::lastNews() const {
    if (state().paused)
        return {tr("Paused.")};
    if (state().phase == Phase::Waiting)
        return {tr("Space starts the preview.")};
    if (state().phase == Phase::Preview)
        return {preview()};
    if (!state().lastMove)
        return {state().open.isEmpty() ? tr("No moves yet.") : openCards()};
    const QString last =
        Wording::sentences(survey().placed(state().lastMove->cards) << verdict(*state().lastMove));
    return state().isInMidMove() ? QStringList{openCards(), tr("Last move: %1").arg(last)}
                                 : QStringList{last};
}

QString Narrator::halves() const {
    if (!terms().halves)
        return {};
    const int cards = terms().board.cards();
    return isInSecondHalf(columnsFor(cards) - 1, cards) && cards > columnsFor(cards)
               ? tr("Each pair has one card on the left and one on the right.")
               : tr("Each pair has one card in the upper half and one in the lower.");
}

QString Narrator::toPlayAgain() const {
    if (!m_host.furniture().playAgain)
        return tr("Press Control N for a new game.");
    return m_host.furniture().lesson ? tr("Press Tab for Keep going.") : tr("Press Tab for Play again.");
}

QString Narrator::openCards() const {
    if (state().open.isEmpty())
        return {};
    return (terms().openCards ? tr("Picked: %1") : tr("Face up: %1"))
        .arg(Wording::sentences(survey().placed(state().open)));
}

QString Narrator::verdict(const SeenMove& move) const {
    if (!move.matched)
        return tr("No match.");
    QStringList names;
    for (const SeenCard& card : move.cards)
        names.append(terms().names.of(card.side));
    names.removeDuplicates();
    return tr("Match: %1").arg(gameLanguage().locale().createSeparatedList(names));
}

QString Narrator::found() const {
    if (m_host.settings().justPlay || m_host.isLocked())
        return {};
    return tr("%1 of %2 found.").arg(state().matchedGroups).arg(terms().board.groups);
}

QString Narrator::turn() const {
    return m_host.furniture().together && !state().decided ? Wording::turn(terms().players, state().turn)
                                                           : QString();
}

QString Narrator::goOn() const {
    return state().computerWaiting ? tr("Press Space to go on.") : QString();
}

QString Narrator::undoOffer() const {
    if (const std::optional<Offer> offer = m_host.offer())
        return offer->hint;
    return m_host.canUndo() ? tr("Undo, or Control Z, brings back your last game.") : QString();
}

QStringList Narrator::counters() const {
    const QList<Player>& players = terms().players;
    QStringList parts;
    if (const Practice* practice = m_host.practice(); practice && m_host.furniture().progress)
        parts << tr("Round %1.").arg(practice->round())
              << tr("%1 of %n word(s) done.", nullptr, practice->lesson().size())
                     .arg(practice->lesson().done());
    if (m_host.furniture().moves)
        parts << tr("Moves: %1").arg(state().moves);
    if (m_host.furniture().score)
        parts << tr("Score: %1").arg(state().score);
    for (int seat = 0; m_host.furniture().verdict && seat < players.size(); ++seat)
        parts << Wording::playerCount(players, seat, state().taken[seat]);
    return parts << found();
}

QStringList Narrator::result(bool withFigures) const {
    if (m_host.settings().justPlay || m_host.isLocked())
        return {tr("All found.")};
    if (!m_host.furniture().verdict)
        return {};
    const Result result = m_host.result();
    return QStringList{result.headline, result.stars > 0 ? Wording::stars(result.stars) : QString(),
                       result.standing, result.sentence}
           << (withFigures || m_host.furniture().lesson ? result.figures : QStringList());
}

} // namespace memorygame
