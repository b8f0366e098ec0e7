#include "memorygame/ui/game/dealer.h"

#include "memorygame/engine/deal.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QUuid>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Dealer)
};

DealNumber randomDeal() {
    return QRandomGenerator::system()->bounded(std::numeric_limits<DealNumber>::max()) + 1;
}

} // namespace

GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal) {
    return {.id = newGameId(),
            .mode = setup.mode,
            .board =
                rulesFor(*setup.mode, setup.board(), {.count = static_cast<int>(setup.players.size())}).board,
            .players = setup.players,
            .deal = deal ? *deal : randomDeal(),
            .chosenDeal = deal.has_value()};
}

bool dealInto(GameRecord& record, const Deck& deck, QStringList& notes) {
    BoardSpec& board = record.board;
    const QList<Entry> drawn =
        deck.draw(drawOrder(static_cast<int>(deck.entries.size()), record.deal), board.groups);
    if (drawn.size() < BoardSpec::minGroups)
        return false;
    if (board.groupSize > 2 && deck.isTwoFaced()) {
        board.groupSize = 2;
        notes.append(Messages::tr("This deck's cards have two different faces, so it is played in pairs."));
    }
    if (drawn.size() < board.groups) {
        board.groups = static_cast<int>(drawn.size());
        notes.append(Messages::tr("This deck is too small for this game, so the board has %n card(s).",
                                  nullptr, board.cards()));
    }
    record.deck = deck.id;
    for (const auto& [symbol, copy] : dealCards(board.groups, board.groupSize, record.deal)) {
        const Face& face = copy == 0 ? drawn[symbol].front : drawn[symbol].back;
        record.layout.push_back(symbol);
        record.names.append(face.name);
        record.faces.append(face.notation());
    }
    return true;
}

QList<Face> facesOf(const GameRecord& record) {
    QList<Face> faces;
    for (qsizetype position = 0; position < record.faces.size(); ++position)
        faces.append(Face::fromNotation(record.faces[position], record.names[position]));
    return faces;
}

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace memorygame
