#include "memorygame/session/player_marks.h"
#include "memorygame/session/wording.h"
#include "memorygame/storage/key_text.h"
#include "memorygame/ui/chooser/choice_tiles.h"

#include <QPainter>

// Who plays, and on what terms.

namespace memorygame {
namespace {

using Company = GameChoice::Company;

/// The mark that the name has on the cards, or would have.
TileSpec::Art seatArt(const GameChoice& choice, const QString& name) {
    QList<Player> seated = choice.setup().players.mid(0, Seats::maxCount);
    if (!seated.contains(Player{name}))
        seated = seated.mid(0, Seats::maxCount - 1) << Player{name};
    const PlayerMark mark = marksOf(seated, choice.everyone())[seated.indexOf(Player{name})];
    return [mark](QPainter& painter, const QRectF& box, const Theme&) {
        const qreal side = std::min(box.width(), box.height());
        mark.paint(painter, {box.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    };
}

} // namespace

QList<TileSpec> ChoiceTiles::companies() const {
    const auto tile = [&](const QString& title, Icon icon, Company company) {
        const auto choose = [&draft = choice, turnTo = turnTo, company] {
            draft.setCompany(company);
            if (company != Company::Alone)
                turnTo(Pane::Players);
        };
        return TileSpec{title, title, iconArt(icon), choose, choice.company() == company};
    };
    return {tile(tr("Alone"), Icon::Person, Company::Alone),
            tile(tr("Together"), Icon::People, Company::Together),
            tile(tr("Against the computer"), Icon::Computer, Company::Computer)};
}

QList<RowSpec> ChoiceTiles::players() const {
    QList<TileSpec> robots;
    for (const ComputerLevel& level :
         choice.company() == Company::Computer ? computerLevels() : std::span<const ComputerLevel>()) {
        robots.append({.key = keyText(level.key),
                       .title = Wording::name(level),
                       .art = iconArt(Icon::Computer, static_cast<int>(robots.size()) + 1),
                       .run = [&draft = choice, &level] { draft.setOpponent(level); },
                       .checked = choice.setup().players.last().computer == &level,
                       .detail = Wording::title(level)});
    }
    return {{tr("Against"), robots, {}, true},
            {robots.isEmpty() ? tr("Players") : tr("Your team"), seats()},
            {tr("Fair play"), fairPlay(),
             tr("Help is a second try in each turn, and an arrow on a card that makes a pair.")}};
}

QList<TileSpec> ChoiceTiles::seats() const {
    QList<TileSpec> tiles;
    for (const QString& name : choice.offeredNames()) {
        tiles.append({"seat " + name, name, seatArt(choice, name),
                      std::bind_front(&GameChoice::toggleSeat, &choice, name),
                      choice.setup().players.contains(Player{name}), TileSpec::Kind::Switch,
                      tr("Plays in this game.")});
    }
    if (choice.company() != Company::Together)
        return tiles;
    if (const QString team = choice.nextTeam(); !team.isEmpty())
        tiles.append({.key = "team",
                      .title = tr("Add a team"),
                      .art = iconArt(Icon::Plus),
                      .run = std::bind_front(&GameChoice::toggleSeat, &choice, team),
                      .kind = TileSpec::Kind::Action});
    return tiles << asking(ChooserRequest::Players, tr("Other players"), Icon::Pencil) << room();
}

TileSpec ChoiceTiles::room() const {
    TileSpec tile = asking(ChooserRequest::Room, tr("Phones and tablets"), Icon::Devices);
    tile.description = tr("Opens a room, which they join in a browser.");
    return tile;
}

QList<TileSpec> ChoiceTiles::fairPlay() const {
    const GameSetup setup = choice.setup();
    QList<TileSpec> tiles;
    for (const Player& player : setup.players) {
        if (!player.computer)
            tiles.append({"help " + player.name, tr("Help for %1").arg(player.name),
                          iconArt(Icon::HintedCard),
                          std::bind_front(&GameChoice::toggleHelp, &choice, player.name),
                          setup.house.helped.contains(player.name), TileSpec::Kind::Switch,
                          tr("A second try in each turn, and hints.")});
    }
    return tiles << TileSpec{"pass",
                             tr("One move each"),
                             iconArt(Icon::TakeTurns),
                             std::bind_front(&GameChoice::togglePassing, &choice),
                             setup.house.alwaysPasses,
                             TileSpec::Kind::Switch,
                             tr("The turn passes after a match too.")};
}

} // namespace memorygame
