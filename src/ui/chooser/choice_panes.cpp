#include "memorygame/paint/card_painter.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/vocabulary_supply.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/chooser/choice_tiles.h"
#include "memorygame/ui/common/path_view.h"

#include <QPainter>

// Which tiles each pane has. The front has at most 24, in five rows that each fit one line.

namespace memorygame {
namespace {

/// The first `count`. A chosen tile that comes later takes the last place.
QList<TileSpec> shortlist(const QList<TileSpec>& tiles, qsizetype count) {
    QList<TileSpec> first = tiles.mid(0, count);
    if (const auto chosen = std::ranges::find(tiles, true, &TileSpec::checked);
        chosen != tiles.end() && chosen - tiles.begin() >= count)
        first.last() = *chosen;
    return first;
}

/// Moves the tiles that have these keys to the front, in this order.
QList<TileSpec> preferring(QList<TileSpec> tiles, const QStringList& keys) {
    std::ranges::stable_sort(
        tiles, {}, [&](const TileSpec& tile) { return std::ranges::find(keys, tile.key) - keys.begin(); });
    return tiles;
}

TileSpec::Art stickerArt(const Sticker& sticker) {
    return [look = CardLook{sticker.side, sticker.picture}](QPainter& painter, const QRectF& box,
                                                            const Theme& theme) {
        const int side = qRound(std::min(box.width(), box.height()));
        painter.save();
        painter.translate(box.center() - QPointF(side, side) / 2);
        paintCard(painter, {side, side}, look, theme);
        painter.restore();
    };
}

} // namespace

QList<RowSpec> ChoiceTiles::rowsOf(Pane pane) const {
    const auto all = [&]() -> QList<RowSpec> {
        switch (pane) {
        case Pane::Front:
            break;
        case Pane::People:
            return {{tr("Who"), returning(people())
                                    << asking(ChooserRequest::AddPerson, tr("Add a person"), Icon::Plus)
                                    << asking(ChooserRequest::ChangePerson, tr("Rename"), Icon::Pencil)}};
        case Pane::Cards:
            return {{tr("Cards"), returning(decks())},
                    {tr("Your own"),
                     {asking(ChooserRequest::NewDeck, tr("New deck"), Icon::Plus),
                      asking(ChooserRequest::AllDecks, tr("All decks"), Icon::Decks)}}};
        case Pane::Parts:
            return {{tr("Parts"), parts()}};
        case Pane::Games:
            return {{tr("Game"), returning(kinds())}};
        case Pane::Sizes:
            return {{tr("Size"), returning(sizes())}};
        case Pane::Players:
            return choice.company() == GameChoice::Company::Alone ? QList<RowSpec>() : players();
        case Pane::Options:
            return {{tr("Pairs"), cardOptions()},
                    {tr("Language"), wordLanguages()},
                    {tr("Seeing and hearing"), aids()}};
        case Pane::Lock:
            return lock();
        case Pane::Album:
            return album();
        }
        return choice.isConfined() ? confinedFront() : front();
    };
    QList<RowSpec> rows = all();
    rows.removeIf([](const RowSpec& row) { return row.tiles.isEmpty(); });
    return rows;
}

QList<RowSpec> ChoiceTiles::front() const {
    QList<TileSpec> who;
    QList<TileSpec> with = companies();
    if (choice.everyone().size() == 1 && choice.person().isAnonymous)
        with << asking(ChooserRequest::AddPerson, tr("Add a person"), Icon::Plus);
    else
        who = shortlist(people(), 4) << leadingTo(Pane::People, tr("People"), Icon::More);
    QList<RowSpec> rows{{tr("Who"), who},
                        {tr("Cards"), frontDecks()},
                        {tr("Game"), frontKinds()},
                        kindsRow(),
                        {tr("With"), with}};
    for (RowSpec& row : rows)
        row.fillsLine = true;
    return rows;
}

/// A journey is played alone, so a game together stays as it was set up.
QList<RowSpec> ChoiceTiles::confinedFront() const {
    QList<TileSpec> pictures;
    for (const DeckSummary& deck : shelf.decks) {
        if (!deck.isOfPictures())
            continue;
        pictures.append(deckTile(deck));
        pictures.last().checked = deck.id == deckOf(choice.setup()).inLanguage({});
    }
    const GameSetup setup = choice.setup();
    if (!setup.players.isEmpty())
        return {{tr("Cards"), pictures}};
    const GameSetup before{.kind = setup.kind == journeyKey ? choice.settings().lockedKind : setup.kind};
    QList<TileSpec> games;
    for (const GameKind* kind : {&kindOf(before), findKind(journeyKey)})
        games.append({kind->key, kind->title(), iconArt(kind->icon, kind->iconCount),
                      [&draft = choice, kind] { draft.setKind(*kind); }, setup.kind == kind->key});
    return {{tr("Cards"), pictures, {}, true}, {tr("Game"), games, {}, true}, albumDoor()};
}

QList<TileSpec> ChoiceTiles::frontDecks() const {
    QStringList first{QString(), "animals"};
    for (const DeckSummary& deck : shelf.decks) {
        if (deck.id.isOwn())
            first.append(deck.id.text());
    }
    const bool hasParts = !parts().isEmpty();
    QList<TileSpec> tiles = shortlist(preferring(decks(), first), hasParts ? 3 : 4);
    if (hasParts) {
        tiles << leadingTo(Pane::Parts, tr("Parts"), Icon::WordList);
        tiles.last().detail = choice.parts().isEmpty() ? tr("All parts") : partTitles(choice.parts());
    }
    return tiles << leadingTo(Pane::Cards, tr("More cards"), Icon::More);
}

/// With a word list, Practice takes the place of Today's deal, which cannot be played with it.
QList<TileSpec> ChoiceTiles::frontKinds() const {
    QList<TileSpec> tiles = kinds();
    if (choice.deck().isTwoSided && choice.deck().id.isOwn())
        tiles = preferring(tiles, {tiles[0].key, tiles[1].key, tiles[2].key, practiceKey});
    return shortlist(tiles, 4) << leadingTo(Pane::Games, tr("More games"), Icon::More);
}

RowSpec ChoiceTiles::kindsRow() const {
    const GameSetup setup = choice.setup();
    const GameKind& kind = kindOf(setup);
    const TileSpec more = leadingTo(Pane::Sizes, tr("More sizes"), Icon::More);
    if (kind.sourceLevel)
        return {tr("Level"), levels() << more};
    if (kind.panel == Panel::Path)
        return albumDoor();
    if (kind.choices == Choices::Nothing)
        return {kind.title(), {asking(ChooserRequest::Calendar, tr("Calendar"), Icon::Calendar)}};
    if (kind.choices == Choices::Deck)
        return {kind.title(), {asking(ChooserRequest::Words, tr("Words"), Icon::WordList), room()}};
    constexpr qsizetype mostSizes = 5;
    if (const QList<TileSpec> all = sizes(); all.size() <= mostSizes + 1)
        return {tr("Size"), all};
    QList<TileSpec> tiles = shortlist(preferring(sizes(), {"3", "4", "6", "8", "12"}), mostSizes);
    std::ranges::sort(tiles, {}, [](const TileSpec& tile) { return tile.key.toInt(); });
    return {tr("Size"), tiles << more};
}

RowSpec ChoiceTiles::albumDoor() const {
    TileSpec door = leadingTo(Pane::Album, tr("Album"), Icon::Album);
    door.art = pathArt(stickers, choice.person().emoji);
    door.kind = TileSpec::Kind::Button;
    door.description = pathText(stickers.size());
    return {tr("Journey"), {door}, {}, true};
}

/// Each card is in the album once, the latest first.
QList<RowSpec> ChoiceTiles::album() const {
    QList<TileSpec> tiles;
    QSet<QString> shown;
    for (const Sticker& sticker : QList(stickers.crbegin(), stickers.crend())) {
        const QString key = sticker.side.notation();
        if (sticker.side.isBlank() || shown.contains(key))
            continue;
        shown.insert(key);
        const QString name = sticker.side.caption();
        tiles.append({.key = key,
                      .title = name.isEmpty() ? tr("Photo") : name,
                      .art = stickerArt(sticker),
                      .run = std::bind_front(hear, sticker),
                      .kind = TileSpec::Kind::Button});
    }
    const auto travel = [&draft = choice, play = play] {
        if (draft.setup().kind != journeyKey)
            draft.setKind(*findKind(journeyKey));
        play();
    };
    const TileSpec path{.key = "path",
                        .title = pathText(stickers.size()),
                        .art = pathArt(stickers, choice.person().emoji),
                        .run = travel,
                        .kind = TileSpec::Kind::Button,
                        .description = tr("Plays on.")};
    return {{tr("Journey"),
             {path},
             tiles.isEmpty() ? tr("Each board that you finish puts a picture into your album.") : QString(),
             true},
            {tr("Album"), tiles}};
}

QList<RowSpec> ChoiceTiles::lock() const {
    const auto tile = [this](const QString& title, Icon icon, bool allowsChoice) {
        const bool isChosen = choice.settings().lockAllowsChoice == allowsChoice;
        const auto choose = [&draft = choice, isChosen] {
            if (!isChosen)
                draft.toggle(&Settings::lockAllowsChoice);
        };
        return TileSpec{title, title, iconArt(icon), choose, isChosen};
    };
    return {{tr("In the lock"),
             {tile(tr("This game only"), Icon::Lock, false),
              tile(tr("Choose pictures and the journey"), Icon::Path, true)},
             Wording::wayOut(),
             true}};
}

QList<TileSpec> ChoiceTiles::returning(QList<TileSpec> tiles) const {
    for (TileSpec& tile : tiles) {
        tile.run = [run = tile.run, turnTo = turnTo] {
            turnTo(Pane::Front);
            run();
        };
    }
    return tiles;
}

} // namespace memorygame
