#pragma once

#include "memorygame/session/album.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/ui/chooser/deck_shelf.h"
#include "memorygame/ui/common/tile_row.h"

#include <QCoreApplication>

namespace memorygame {

/// The dialogs that a tile can ask for.
enum class ChooserRequest {
    AddPerson,
    ChangePerson,
    NewDeck,
    AllDecks,
    Players,
    CustomBoard,
    Words,
    Calendar,
    Ways,
    Room
};

/// The views of Choose a game. The front has the common choices, and each of the others is one press from it.
enum class Pane { Front, People, Cards, Parts, Games, Sizes, Players, Options, Lock, Album };

/// The rows of each pane, for the choice as it stands. Their tiles' actions change that choice.
struct ChoiceTiles {
    Q_DECLARE_TR_FUNCTIONS(ChoiceTiles)

public:
    GameChoice& choice;
    const DeckShelf& shelf;
    /// The text from GameKind::progress, by the kind's key.
    QHash<QString, QString> progress;
    QList<Sticker> stickers;
    std::function<void(const Person&)> choosePerson;
    std::function<void(ChooserRequest)> ask;
    std::function<void(Pane)> turnTo;
    std::function<void(const Sticker&)> hear;
    std::function<void()> play;

    /// No row is empty.
    [[nodiscard]] QList<RowSpec> rowsOf(Pane pane) const;

private:
    // These are in choice_panes.cpp, and pick from the tiles below.
    [[nodiscard]] QList<RowSpec> front() const;
    [[nodiscard]] QList<RowSpec> confinedFront() const;
    [[nodiscard]] QList<TileSpec> frontDecks() const;
    [[nodiscard]] QList<TileSpec> frontKinds() const;
    /// The sizes, or whatever takes their place for the kind.
    [[nodiscard]] RowSpec kindsRow() const;
    [[nodiscard]] RowSpec albumDoor() const;
    [[nodiscard]] QList<RowSpec> album() const;
    [[nodiscard]] QList<RowSpec> lock() const;
    /// Picking one of these leads back to the front.
    [[nodiscard]] QList<TileSpec> returning(QList<TileSpec> tiles) const;

    // These are in player_tiles.cpp.
    [[nodiscard]] QList<TileSpec> companies() const;
    [[nodiscard]] QList<RowSpec> players() const;
    [[nodiscard]] QList<TileSpec> seats() const;
    [[nodiscard]] QList<TileSpec> fairPlay() const;
    [[nodiscard]] TileSpec room() const;

    [[nodiscard]] TileSpec leadingTo(Pane pane, const QString& title, Icon icon) const;
    [[nodiscard]] TileSpec asking(ChooserRequest request, const QString& title, Icon icon) const;
    [[nodiscard]] QList<TileSpec> people() const;
    [[nodiscard]] TileSpec deckTile(const DeckSummary& deck) const;
    /// The kind's usual cards come first.
    [[nodiscard]] QList<TileSpec> decks() const;
    /// Empty for a deck without parts.
    [[nodiscard]] QList<TileSpec> parts() const;
    [[nodiscard]] QList<TileSpec> sizes() const;
    /// A game that has levels has one tile.
    [[nodiscard]] QList<TileSpec> kinds() const;
    [[nodiscard]] QList<TileSpec> levels() const;
    [[nodiscard]] QList<TileSpec> cardOptions() const;
    [[nodiscard]] QList<TileSpec> aids() const;
    [[nodiscard]] QList<TileSpec> wordLanguages() const;
};

} // namespace memorygame
