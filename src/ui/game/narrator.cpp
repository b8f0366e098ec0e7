#include "memorygame/ui/game/narrator.h"

#include "memorygame/ui/session.h"
#include "memorygame/ui/wording.h"

namespace memorygame {

Narrator::Narrator(const Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_controller(session.controller()) {
    connect(&m_controller, &GameController::began, this, &Narrator::sayBeginning);
    connect(&m_controller, &GameController::previewStarted, this, &Narrator::sayPreview);
    connect(&m_controller, &GameController::previewEnded, this, [this] { emit said(tr("Cards down. Go!")); });
    connect(&m_controller, &GameController::flipped, this, &Narrator::sayFlip);
    connect(&m_controller, &GameController::judged, this, &Narrator::sayJudgement);
    connect(&m_controller, &GameController::settled, this, &Narrator::sayEnd);
    connect(&m_controller, &GameController::refused, this, &Narrator::sayRefusal);
    connect(&m_controller, &GameController::pauseToggled, this,
            [this](bool paused) { emit said(paused ? tr("Paused.") : tr("Resumed.")); });
    connect(&session, &Session::noticeAdded, this, &Narrator::said);
    connect(&session, &Session::rankFound, this, [this] {
        if (m_controller.game().phase() == Phase::Finished && furniture().verdict)
            emit said(resultOf(m_controller.snapshot(), m_session.rank()).rank);
    });
}

void Narrator::repeat() {
    const Game& game = m_controller.game();
    QStringList parts;
    if (m_controller.isPaused()) {
        parts << tr("Paused.");
    } else if (game.flips().empty()) {
        parts << tr("No moves yet.");
    } else if (game.moves().empty()) {
        parts << openCards();
    } else {
        const Move& move = game.moves().back();
        const QString last = Wording::sentences(cardsAt(move.positions) << verdict(move));
        parts << (openCards().isEmpty() || game.board().isComparing()
                      ? QStringList{last}
                      : QStringList{openCards(), tr("Last move: %1").arg(last)});
    }
    parts << counters() << turn() << goOn() << (game.phase() == Phase::Finished ? result() : QStringList());
    emit said(Wording::sentences(parts << m_session.notices()));
}

void Narrator::sayBeginning() {
    const BoardSpec& board = m_controller.dealt().board;
    const int columns = columnsFor(board.cards());
    const QString size = tr("%1 in %n row(s) of %2", nullptr, (board.cards() + columns - 1) / columns)
                             .arg(Wording::groups(board.groups, board.groupSize))
                             .arg(columns);
    if (m_controller.origin() == Origin::Placeholder) {
        emit said(tr("Getting the cards."));
        return;
    }
    QStringList parts;
    if (m_controller.origin() == Origin::Resumed)
        parts << tr("Back to your unfinished game.") << m_session.notices() << size << openCards()
              << counters();
    else
        parts << tr("New game.") << m_session.notices() << size;
    // Start may be the button that had the focus already, and then a screen reader does not name it.
    if (m_controller.game().phase() == Phase::Waiting)
        parts << tr("Space starts the preview.");
    parts << turn() << goOn()
          << (std::exchange(m_mentionedHelp, true) ? QString() : tr("F1 lists the keys."));
    emit said(Wording::sentences(parts));
}

void Narrator::sayPreview() {
    const GameRecord& record = m_controller.dealt();
    emit said(record.untimedPreview
                  ? tr("All cards are up. Walk them with the arrow keys, and press R when you are ready.")
                  : tr("All cards are up for %n second(s).", nullptr,
                       static_cast<int>(record.board.preview.count())));
}

void Narrator::sayFlip(Position position) {
    // A person knows where they pressed. The computer's cards must be placed.
    const bool byComputer = m_controller.isComputer(m_controller.game().currentPlayer());
    emit said(byComputer ? cardsAt({position}).first() : m_controller.dealt().names[position]);
}

void Narrator::sayJudgement() {
    const Game& game = m_controller.game();
    const Move& move = game.moves().back();
    QStringList parts{verdict(move)};
    if (!move.matched) {
        parts << turn() << goOn();
    } else if (furniture().together && furniture().verdict) {
        parts << tr("%1 has %2.")
                     .arg(Wording::playerName(m_controller.dealt().players, move.player),
                          QString::number(game.groupsTakenBy(move.player)));
    } else {
        parts << found() << (furniture().score ? tr("%n point(s).", nullptr, move.points) : QString());
    }
    emit said(Wording::sentences(parts));
}

void Narrator::sayEnd() {
    if (m_controller.game().phase() != Phase::Finished)
        return;
    QStringList parts = result();
    if (furniture().together)
        parts << counters();
    if (furniture().playAgain)
        parts << tr("Press Tab for Play again.");
    emit said(Wording::sentences(parts));
}

void Narrator::sayRefusal(Refusal reason) {
    const QMap<Refusal, QString> reasons{
        {Refusal::Covered, tr("The cards are covered.")},
        {Refusal::Preview, m_controller.dealt().untimedPreview
                               ? tr("This is the preview. Press R when you are ready.")
                               : tr("Wait until the preview ends.")},
        {Refusal::Finished, tr("Every card is matched. Press Control N for a new game.")},
        {Refusal::ComputersTurn, tr("It is the computer's turn.")},
        {Refusal::Comparing, tr("Wait, the cards are being compared.")},
        {Refusal::Matched, tr("Already matched.")},
        {Refusal::AlreadyOpen, tr("Already face up.")},
    };
    emit said(reasons.value(reason));
}

Furniture Narrator::furniture() const {
    return Furniture::of(m_controller.dealt(), m_session.settings().justPlay);
}

QStringList Narrator::cardsAt(const std::vector<Position>& positions) const {
    const GameRecord& record = m_controller.dealt();
    QStringList cards;
    for (const Position position : positions)
        cards.append(Wording::cardAt(record.names[position], position, record.board.cards()));
    return cards;
}

QString Narrator::openCards() const {
    const MemoryBoard& board = m_controller.game().board();
    if (board.openCards().empty())
        return {};
    return tr("Face up: %1").arg(Wording::sentences(cardsAt(board.openCards())));
}

QString Narrator::verdict(const Move& move) const {
    if (!move.matched)
        return tr("No match.");
    QStringList names;
    for (const Position position : move.positions)
        names.append(m_controller.dealt().names[position]);
    names.removeDuplicates();
    return tr("Match: %1").arg(names.join(tr(" and ")));
}

QString Narrator::found() const {
    const MemoryBoard& board = m_controller.game().board();
    if (m_session.settings().justPlay)
        return {};
    return tr("%1 of %2 found.").arg(board.matchedGroups()).arg(board.groupCount());
}

QString Narrator::turn() const {
    const bool playing = furniture().together && !m_controller.game().isDecided();
    return playing ? Wording::turn(m_controller.dealt().players, m_controller.turn()) : QString();
}

QString Narrator::goOn() const {
    return m_controller.isComputerWaiting() ? tr("Press Space to go on.") : QString();
}

QStringList Narrator::counters() const {
    const Game& game = m_controller.game();
    const QList<Player>& players = m_controller.dealt().players;
    QStringList parts;
    if (furniture().moves)
        parts << tr("Moves: %1").arg(game.board().moves());
    if (furniture().score)
        parts << tr("Score: %1").arg(game.score());
    for (int seat = 0; furniture().verdict && seat < players.size(); ++seat)
        parts << Wording::playerCount(players, seat, game.groupsTakenBy(seat));
    return parts << found();
}

QStringList Narrator::result() const {
    if (m_session.settings().justPlay)
        return {tr("All found.")};
    if (!furniture().verdict)
        return {};
    const Result result = resultOf(m_controller.snapshot(), m_session.rank());
    return QStringList{result.headline, result.rank, result.sentence} << result.figures << result.explanation;
}

} // namespace memorygame
