#include "memorygame/room/device_seat.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/engine/deal.h"
#include "memorygame/session/guidance.h"
#include "memorygame/session/player_marks.h"
#include "memorygame/session/wording.h"
#include "memorygame/web/page_cards.h"

namespace memorygame {
namespace {

int nextBoardNumber() {
    static int boards = 0;
    return ++boards;
}

/// A device that has been away is told the latest alone.
constexpr qsizetype mostNews = 4;

QJsonObject termsToJson(const GameTerms& terms, const QString& shape) {
    const int cards = terms.board.cards();
    QJsonArray secondHalf;
    for (Position position = 0; position < cards && terms.board.variant.halves; ++position) {
        if (isInSecondHalf(position, cards))
            secondHalf.append(position);
    }
    return {{"cards", cards},
            {"columns", columnsFor(cards)},
            {"isShared", !terms.players.isEmpty()},
            {"shape", shape},
            {"openCards", terms.board.variant.openCards},
            {"secondHalf", secondHalf}};
}

QString keyOf(Refusal reason) {
    // In the order of Refusal.
    const QStringList keys{"wait", "wait", "finished", "wait", "comparing", "matched", "open"};
    return keys[static_cast<int>(reason)];
}

} // namespace

DeviceSeat::DeviceSeat(Table& table, int seat, const QList<Side>& sides, const ServedCards& cards,
                       const Settings& settings, Guests faces)
    : m_table(&table), m_seat(seat), m_board(nextBoardNumber()), m_terms(table.viewFor(seat).terms),
      m_cards(cards), m_settings(settings), m_faces(std::move(faces)),
      m_isAllPictorial(std::ranges::all_of(sides, &Side::isPictorial)) {
    QList<Side> own;
    for (const Side& side : sides)
        own.append(translated(side, m_terms.deck));
    m_shape = shapeKeyOf(own);
    m_names = CardNames(own);
    connect(&table, &Table::changed, this, &DeviceSeat::changed);
    if (m_terms.mode->rules.acrossHalves)
        connect(&table, &Table::changed, this, &DeviceSeat::makeEarlyPresses, Qt::QueuedConnection);
    connect(&table, &Table::flipped, this, &DeviceSeat::noteFlip);
    connect(&table, &Table::judged, this, [this] { m_news.append(QJsonObject{{"judged", true}}); });
}

void DeviceSeat::press(const PressRequest& request) {
    if (!m_table || request.board != m_board)
        return;
    m_isPressing = true;
    const std::optional<Refusal> refusal = m_table->press(m_seat, request.position);
    m_isPressing = false;
    if (refusal == Refusal::Comparing && m_terms.mode->rules.acrossHalves && m_earlyPresses.size() < 2 &&
        m_table->viewFor(m_seat).lastMove->matched)
        m_earlyPresses.append(request.position);
    else if (refusal)
        m_news.append(QJsonObject{{"refused", keyOf(*refusal)}, {"position", request.position}});
}

void DeviceSeat::makeEarlyPresses() {
    if (m_earlyPresses.isEmpty() || !m_table || m_table->viewFor(m_seat).phase != Phase::Playing)
        return;
    for (const Position position : std::exchange(m_earlyPresses, {}))
        press({m_board, position});
}

/// A device is not in the lock.
VisibleControls DeviceSeat::controls() const {
    Settings settings = m_settings;
    settings.locked = false;
    return VisibleControls::of(Panel::Moves, !m_terms.players.isEmpty(), settings);
}

void DeviceSeat::noteFlip(const SeenCard& card) {
    while (m_news.size() >= mostNews)
        m_news.removeFirst();
    m_news.append(QJsonObject{{"turned", card.position}, {"isOwn", m_isPressing}});
}

QJsonObject DeviceSeat::takeNews() {
    if (!m_table)
        return {};
    const SeatView view = m_table->viewFor(m_seat);
    QJsonValue lastMove;
    if (view.lastMove && view.lastMove->judged)
        lastMove = QJsonObject{{"cards", toJson(view.lastMove->cards)}, {"matched", view.lastMove->matched}};
    return {{"board", m_board},
            {"title", Wording::deckTitle(m_terms.deck, m_terms.deckTitle)},
            {"terms", termsToJson(m_terms, m_shape)},
            {"view", QJsonObject{{"cards", cardsOf(view)},
                                 {"open", toJson(view.open)},
                                 {"moves", view.moves},
                                 {"found", view.matchedGroups},
                                 {"lastMove", lastMove}}},
            {"players", playersOf(view)},
            {"mover", view.lastMove.value_or(SeenMove()).player},
            {"counts", controls().progress},
            {"message", messageOf(view)},
            {"news", std::exchange(m_news, {})}};
}

QJsonObject DeviceSeat::toJson(const Result& result) {
    return {{"headline", result.headline},
            {"stars", result.stars},
            {"sentence", Wording::sentences({result.standing, result.sentence})}};
}

QJsonObject DeviceSeat::toJson(const Side& side, bool isBack) const {
    const Side own = translated(side, m_terms.deck);
    QJsonObject json =
        m_cards.toJson(own, isBack ? m_terms.backLanguage : m_terms.frontLanguage, m_names.of(own));
    if (m_settings.pictureNames && m_isAllPictorial && !own.picture.isEmpty()) {
        json["text"] = own.caption();
        json["name"] = own.name;
    }
    return json;
}

QJsonArray DeviceSeat::toJson(const QList<SeenCard>& cards) const {
    QJsonArray all;
    for (const SeenCard& card : cards)
        all.append(QJsonObject{{"position", card.position}, {"side", toJson(card.side, false)}});
    return all;
}

QJsonArray DeviceSeat::cardsOf(const SeatView& view) const {
    QJsonArray all;
    for (Position position = 0; position < view.cards.size(); ++position) {
        const CardView& card = view.cards[position];
        QJsonObject json;
        if (card.side)
            json["side"] = toJson(*card.side, card.isBack);
        for (const auto& [key, isSet] : {std::pair("isBack", card.isBack),
                                         {"matched", card.owner.has_value()},
                                         {"picked", m_terms.board.variant.openCards && view.isOpen(position)},
                                         {"hinted", view.hint == position}}) {
            if (isSet)
                json[key] = true;
        }
        all.append(json);
    }
    return all;
}

QJsonArray DeviceSeat::playersOf(const SeatView& view) const {
    const QList<PlayerMark> marks = marksOf(m_terms.players, {}, m_faces);
    QJsonArray all;
    for (int seat = 0; seat < m_terms.players.size(); ++seat)
        all.append(QJsonObject{{"name", Wording::playerName(m_terms.players, seat)},
                               {"emoji", marks[seat].robot > 0 ? "🤖" : marks[seat].emoji},
                               {"colour", marks[seat].colour.name()},
                               {"taken", view.taken[seat]},
                               {"hasTurn", seat == view.turn && !view.decided},
                               {"isOwn", seat == m_seat}});
    return all;
}

QString DeviceSeat::messageOf(const SeatView& view) const {
    if (view.paused)
        return tr("The host has paused the game.");
    const Guidance guidance{view, controls()};
    if (m_terms.players.isEmpty())
        return guidance.line();
    if (view.decided)
        return {};
    if (m_seat == Table::noSeat)
        return Wording::sentences({guidance.turn(), tr("You are watching this game.")});
    if (view.computerWaiting)
        return guidance.line();
    if (view.turn != m_seat)
        return guidance.turn();
    if (view.phase == Phase::Comparing && !view.missAwaitsPress) // the turn may be about to pass
        return {};
    const bool hasAnotherTry = view.lastMove && view.lastMove->earnsAnotherTry && view.open.isEmpty();
    return Wording::sentences(
        {hasAnotherTry ? guidance.verdict(*view.lastMove) : tr("Your turn!"), guidance.hint()});
}

} // namespace memorygame
