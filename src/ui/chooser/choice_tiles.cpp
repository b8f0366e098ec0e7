#include "memorygame/ui/chooser/choice_tiles.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/paint/icons.h"
#include "memorygame/paint/player_mark.h"
#include "memorygame/platform/languages.h"
#include "memorygame/session/vocabulary_supply.h"
#include "memorygame/session/wording.h"
#include "memorygame/storage/key_text.h"

#include <QRectF>

namespace memorygame {
namespace {

using Company = GameChoice::Company;

TileSpec requestTile(const QString& title, Icon icon, const ChoiceTiles& tiles, ChooserRequest request) {
    return {.key = QString("request %1").arg(static_cast<int>(request)),
            .title = title,
            .art = iconArt(icon),
            .run = [ask = tiles.ask, request] { ask(request); },
            .kind = TileSpec::Kind::Action};
}

QString progressText(const Tally& tally) {
    return tally.known + tally.learning == 0
               ? QString()
               : ChoiceTiles::tr("%1 known, %2 due").arg(tally.known).arg(tally.due);
}

/// A person's emoji, or else the mark that the name would have on the cards.
TileSpec::Art seatArt(const GameChoice& choice, const QString& name) {
    if (const auto person = std::ranges::find(choice.everyone(), name, &Person::name);
        person != choice.everyone().end())
        return emojiArt(person->emoji);
    QStringList seated = Wording::playerNames(choice.setup().players);
    if (!seated.contains(name))
        seated = seated.mid(0, Seats::maxCount - 1) << name;
    const int seat = static_cast<int>(seated.indexOf(name)) % Seats::maxCount;
    return [mark = PlayerMark::of(seated, seat)](QPainter& painter, const QRectF& box, const Theme&) {
        const qreal side = box.height() * 0.85;
        mark.paint(painter, {box.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    };
}

/// English is what most players learn, and Spanish what most speakers of English do.
TileSpec otherLanguageTile(GameChoice& choice) {
    const DeckId deck(choice.setup().deck.isEmpty() ? "animals" : choice.setup().deck);
    const bool isOn = !deck.language().isEmpty();
    const QString language = &gameLanguage() == &languages().front() ? "es" : "en";
    return {"language",
            ChoiceTiles::tr("Another language"),
            iconArt(Icon::Globe),
            std::bind_front(&GameChoice::setDeck, &choice, deck.inLanguage(isOn ? QString() : language)),
            isOn,
            TileSpec::Kind::Switch,
            ChoiceTiles::tr("A picture matches its name in a language that you choose.")};
}

} // namespace

QList<TileSpec> ChoiceTiles::people() const {
    if (choice.everyone().size() == 1 && choice.person().isAnonymous)
        return {};
    QList<TileSpec> tiles;
    for (const Person& person : choice.everyone())
        tiles.append({person.id, person.name, emojiArt(person.emoji), std::bind_front(choosePerson, person),
                      person.id == choice.person().id});
    return tiles << requestTile(tr("Add a person"), Icon::Plus, *this, ChooserRequest::AddPerson)
                 << requestTile(tr("Rename or remove"), Icon::Pencil, *this, ChooserRequest::ChangePerson);
}

QList<TileSpec> ChoiceTiles::decks() const {
    GameSetup setup = choice.setup();
    const DeckId chosen(std::exchange(setup.deck, {}));
    DeckSummary usual = DeckSummary::of(builtInDeck(deckOf(setup)).value());
    usual.id = {};
    std::ranges::reverse(usual.sample); // its first card is also another deck's
    usual.title = tr("Usual cards");
    QList<TileSpec> tiles;
    for (const DeckSummary& deck : QList{usual} + shelf.decks) {
        const DeckId id = deck.canPairWithNames ? deck.id.inLanguage(chosen.language()) : deck.id;
        tiles.append({.key = deck.id.text(),
                      .title = deck.title,
                      .art = shelf.artOf(deck),
                      .run = std::bind_front(&GameChoice::setDeck, &choice, id),
                      .checked = id == chosen,
                      .detail = progressText(shelf.tallies.value(id.text()))});
    }
    return tiles << requestTile(tr("New deck"), Icon::Plus, *this, ChooserRequest::NewDeck)
                 << requestTile(tr("All decks"), Icon::Decks, *this, ChooserRequest::AllDecks);
}

QList<TileSpec> ChoiceTiles::parts() const {
    constexpr qsizetype mostTiles = 13; // more would push the rest of the page out of sight
    const QList<DeckPart>& all = choice.deck().parts;
    if (all.isEmpty() || kindOf(choice.setup()).choices == Choices::Nothing)
        return {};
    const QStringList ticked = choice.parts();
    QList<TileSpec> tiles{{"all", tr("All parts"), iconArt(Icon::Decks),
                           [&draft = choice] { draft.setParts({}); }, ticked.isEmpty(),
                           TileSpec::Kind::Switch}};
    for (const DeckPart& part : all) {
        QStringList toggled = ticked;
        const bool isTicked = toggled.removeOne(part.name);
        if (isTicked || tiles.size() < mostTiles)
            tiles.append({.key = "part " + part.name,
                          .title = part.title(),
                          .art = iconArt(Icon::WordList),
                          .run = std::bind_front(&GameChoice::setParts, &choice,
                                                 isTicked ? toggled : toggled << part.name),
                          .checked = isTicked,
                          .kind = TileSpec::Kind::Switch,
                          .detail = Wording::groups(static_cast<int>(part.entries), 2)});
    }
    if (tiles.size() <= all.size())
        tiles << requestTile(tr("More parts"), Icon::Plus, *this, ChooserRequest::AllDecks);
    return tiles;
}

QList<TileSpec> ChoiceTiles::sizes() const {
    const BoardSpec board = choice.board();
    QList<TileSpec> tiles;
    for (const int groups : choice.sizes()) {
        const auto art = [cards = groups * board.groupSize](QPainter& painter, const QRectF& box,
                                                            const Theme& theme) {
            // A small board is drawn small, so that the row grows from left to right.
            const qreal inset = box.height() * 0.2 * std::max(0, 20 - cards) / 16;
            paintMiniBoard(painter, box.adjusted(inset, inset, -inset, -inset), cards, columnsFor(cards),
                           theme);
        };
        tiles.append({QString::number(groups), Wording::groups(groups, board.groupSize), art,
                      std::bind_front(&GameChoice::setGroups, &choice, groups), groups == board.groups});
    }
    return tiles;
}

QList<TileSpec> ChoiceTiles::companies() const {
    const auto tile = [&](const QString& title, Icon icon, Company company) {
        return TileSpec{title, title, iconArt(icon, 3),
                        std::bind_front(&GameChoice::setCompany, &choice, company),
                        choice.company() == company};
    };
    QList<TileSpec> tiles{tile(tr("Alone"), Icon::Person, Company::Alone),
                          tile(tr("Together"), Icon::People, Company::Together),
                          tile(tr("Against the computer"), Icon::Computer, Company::Computer)};
    if (people().isEmpty())
        tiles << requestTile(tr("Add a person"), Icon::Plus, *this, ChooserRequest::AddPerson);
    return tiles;
}

QList<TileSpec> ChoiceTiles::opponents() const {
    const QList<Player> players = choice.setup().players;
    QList<TileSpec> tiles;
    if (choice.company() == Company::Computer) {
        for (const ComputerLevel& level : computerLevels()) {
            tiles.append({keyText(level.key), Wording::title(level),
                          iconArt(Icon::Computer, static_cast<int>(tiles.size()) + 1),
                          [&draft = choice, &level] { draft.setOpponent(level); },
                          players.last().computer == &level});
        }
    } else if (choice.company() == Company::Together) {
        for (const QString& name : choice.offeredNames()) {
            tiles.append({"seat " + name, name, seatArt(choice, name),
                          std::bind_front(&GameChoice::toggleSeat, &choice, name),
                          players.contains(Player{name}), TileSpec::Kind::Switch, tr("Plays in this game.")});
        }
        tiles << requestTile(tr("Other players"), Icon::Pencil, *this, ChooserRequest::Players);
    }
    return tiles;
}

QList<TileSpec> ChoiceTiles::kinds() const {
    QList<TileSpec> tiles;
    for (const GameKind& kind : allKinds()) {
        const auto choose = [*this, &kind] {
            kind.choices == Choices::CustomBoard ? ask(ChooserRequest::CustomBoard) : choice.setKind(kind);
        };
        if (kind.sourceDescription)
            tiles.append({.key = kind.key,
                          .title = kind.title(),
                          .art = iconArt(kind.icon, kind.iconCount),
                          .run = choose,
                          .checked = &kindOf(choice.setup()) == &kind,
                          .description = kind.description(),
                          .detail = progress.value(kind.key)});
    }
    return tiles;
}

QList<TileSpec> ChoiceTiles::extras() const {
    QList<TileSpec> tiles;
    const auto add = [&](const QString& title, Icon icon, auto option, const auto& owner,
                         const QString& description) {
        tiles.append({title, title, iconArt(icon), [&draft = choice, option] { draft.toggle(option); },
                      owner.*option, TileSpec::Kind::Switch, description});
    };
    const GameSetup setup = choice.setup();
    const Settings& settings = choice.settings();
    const bool isFree = kindOf(setup).choices != Choices::Deck;
    if (isFree)
        add(tr("Open cards"), Icon::OpenCards, &Variant::openCards, setup.variant,
            tr("Every card is face up. It sets no record."));
    if (isFree && choice.canPairWithNames())
        add(tr("Picture and word"), Icon::PictureAndName, &GameSetup::pairWithNames, setup,
            tr("A picture matches its name."));
    if (const DeckId deck(setup.deck);
        !deck.language().isEmpty() || (choice.canPairWithNames() && !deck.isOwn() && !deck.isGiphy()))
        tiles << otherLanguageTile(choice);
    if (const DeckId deck(setup.deck); (deck.isOwn() || !deck.language().isEmpty() || setup.frontsHeard) &&
                                       kindOf(setup).choices != Choices::Nothing)
        add(tr("Listen and match"), Icon::Sound, &GameSetup::frontsHeard, setup,
            tr("The fronts are heard, and not shown."));
    if (isFree && choice.hasUnlikeSides())
        add(tr("Two halves"), Icon::Halves, &Variant::halves, setup.variant,
            tr("Fronts lie in one half of the board, and backs in the other."));
    if (isFree && choice.canPairWithNames() && !setup.pairWithNames)
        add(tr("Show names"), Icon::Caption, &Settings::pictureNames, settings,
            tr("Each picture has its name under it."));
    if (choice.hasPhotos())
        add(tr("Whole photos"), Icon::WholePicture, &Settings::wholePictures, settings,
            tr("No photo is cut to fill its card."));
    add(tr("Edge labels"), Icon::Coordinates, &Settings::coordinates, settings,
        tr("Letters and numbers along the edges, to call out a card such as B3."));
    add(tr("Say the cards"), Icon::Speech, &Settings::sayCards, settings,
        tr("A voice says each card, and these tiles."));
    if (setup.kind == practiceKey || shelf.tallies.contains(setup.deck))
        tiles << requestTile(tr("Words"), Icon::WordList, *this, ChooserRequest::Words);
    return tiles << requestTile(tr("Ways to play"), Icon::Eye, *this, ChooserRequest::Ways);
}

QList<TileSpec> ChoiceTiles::wordLanguages() const {
    const DeckId chosen(choice.setup().deck);
    QList<TileSpec> tiles;
    for (const Language& language : chosen.language().isEmpty() ? std::span<const Language>() : languages()) {
        if (const std::optional<Deck> deck = builtInDeck(chosen.inLanguage(language.code)))
            tiles.append({language.code, language.ownName, shelf.artOf(DeckSummary::of(*deck)),
                          std::bind_front(&GameChoice::setDeck, &choice, deck->id), deck->id == chosen});
    }
    return tiles;
}

} // namespace memorygame
