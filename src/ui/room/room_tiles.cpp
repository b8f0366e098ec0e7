#include "memorygame/ui/room/room_tiles.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/paint/theme.h"
#include "memorygame/platform/natural_order.h"
#include "memorygame/room/room.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/wording.h"
#include "memorygame/storage/key_text.h"

#include <QPainter>

namespace memorygame {
namespace {

/// A ring fills around the emoji. It shows no time and no miss.
TileSpec::Art guestArt(const Guest& guest, const OwnGame* game) {
    const Rounds progress = game ? game->progress() : Rounds();
    const qreal share = game ? (game->isFinished() ? 1 : 1.0 * progress.done / progress.total) : -1;
    return [emoji = guest.emoji, isHere = guest.isHere(), share](QPainter& painter, const QRectF& box,
                                                                 const Theme& theme) {
        const qreal side = std::min(box.width(), box.height()) * 0.88;
        const QRectF ring(box.center() - QPointF(side, side) / 2, QSizeF(side, side));
        painter.save();
        painter.setOpacity(isHere ? 1 : 0.35);
        paintEmoji(painter, box.center(), side * (share < 0 ? 0.9 : 0.55), emoji);
        if (share >= 0) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(theme.outline, 1));
            painter.drawEllipse(ring);
            painter.setPen(
                QPen(share < 1 ? theme.accent : theme.matchedEdge, side * 0.13, Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(ring, 90 * 16, -qRound(share * 360 * 16));
        }
        if (share == 1)
            paintStar(painter, {ring.center() + QPointF(side * 0.2, side * 0.05), ring.size() / 2}, true,
                      theme);
        painter.restore();
    };
}

} // namespace

RowSpec RoomTiles::game() const {
    if (room.isPlaying())
        return {};
    const auto way = [this](Way one, const QString& title, const QString& description, Icon icon) {
        return TileSpec{title,
                        title,
                        iconArt(icon),
                        std::bind_front(&Room::setWay, &room, one),
                        room.way() == one,
                        TileSpec::Kind::OneOfItsRow,
                        description};
    };
    QList<TileSpec> tiles{way(Way::OneBoard, tr("One board"),
                              tr("Up to eight take turns, and this screen shows the game."), Icon::TakeTurns),
                          way(Way::BoardEach, tr("A board each"), tr("Everyone plays at once."), Icon::Cards),
                          way(Way::LessonEach, tr("A lesson each"),
                              tr("Everyone practises at once, and you see which words they miss."),
                              Icon::Practice)};
    if (room.offersWords())
        tiles.append({"words", tr("The hardest words"), iconArt(Icon::WordList),
                      std::bind_front(&Room::toggleWords, &room), room.playsWords(), TileSpec::Kind::Switch});
    tiles.append({.key = "cards",
                  .title = tr("Choose cards"),
                  .art = iconArt(Icon::Decks),
                  .run = chooseCards,
                  .kind = TileSpec::Kind::Action});
    return {tr("Game: %1").arg(cards), tiles, {}, true};
}

RowSpec RoomTiles::atHome() const {
    if (room.isPlaying() || room.way() != Way::OneBoard)
        return {};
    QList<TileSpec> tiles;
    const auto add = [&](const Player& player, const QString& title, const TileSpec::Art& art,
                         const QString& description) {
        tiles.append({playerTexts({player}).first(), title, art,
                      std::bind_front(&Room::toggleAtHome, &room, player), room.atHome().contains(player),
                      TileSpec::Kind::Switch, description});
    };
    for (const Person& person : people)
        add({person.name}, person.name,
            person.emoji.isEmpty() ? iconArt(Icon::Person) : emojiArt(person.emoji), {});
    int strength = 0;
    for (const ComputerLevel& level : computerLevels())
        add({.computer = &level}, Wording::name(level), iconArt(Icon::Computer, ++strength),
            Wording::title(level));
    return {tr("Who plays at this computer"), tiles, {}, true};
}

RowSpec RoomTiles::knockers() const {
    Door& door = room.door();
    QList<TileSpec> tiles;
    for (const Guest& knocker : door.knockers())
        tiles.append(
            {.key = knocker.name,
             .title = (door.hasGuestCalled(knocker.name) ? tr("Give %1 their seat back") : tr("Let %1 in"))
                          .arg(knocker.name),
             .art = emojiArt(knocker.emoji),
             .run = std::bind_front(&Door::letIn, &door, knocker.connection),
             .kind = TileSpec::Kind::Button});
    if (!tiles.isEmpty())
        tiles.append({.title = tr("Turn away"),
                      .art = iconArt(Icon::Door),
                      .run = std::bind_front(&Door::turnAwayKnockers, &door),
                      .kind = TileSpec::Kind::Action});
    return {tr("At the door"), tiles};
}

RowSpec RoomTiles::guests() const {
    QList<Guest> all = room.door().guests();
    std::ranges::sort(all, comesBefore, &Guest::name);
    QList<TileSpec> tiles;
    for (const Guest& guest : std::as_const(all))
        tiles.append(tileOf(guest));
    return {tr("On devices: %1").arg(all.size()), tiles};
}

TileSpec RoomTiles::tileOf(const Guest& guest) const {
    const OwnGame* game = room.isPlaying() && room.everyone() ? room.everyone()->gameOf(guest.name) : nullptr;
    QStringList states{guest.isHere() ? QString() : tr("away"), guest.hasHelp ? tr("with help") : QString()};
    states.removeAll(QString());
    QString progress;
    if (game)
        progress = game->isFinished()
                       ? tr("Finished.")
                       : tr("%1 of %2 done.").arg(game->progress().done).arg(game->progress().total);
    return {.key = guest.name,
            .title = guest.name,
            .art = guestArt(guest, game),
            .run = std::bind_front(select, guest.name),
            .checked = guest.name == selected,
            .description = progress,
            .detail = Wording::listed(states)};
}

} // namespace memorygame
