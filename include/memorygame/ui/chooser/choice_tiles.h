#pragma once

#include "memorygame/session/game_choice.h"
#include "memorygame/ui/chooser/deck_shelf.h"

#include <QCoreApplication>

namespace memorygame {

/// The dialogs that a tile can ask for.
enum class ChooserRequest { AddPerson, ChangePerson, NewDeck, AllDecks, Players, CustomBoard, Words, Ways };

/// The tiles of each row of Choose a game, for the choice as it stands. Their actions change that choice.
struct ChoiceTiles {
    Q_DECLARE_TR_FUNCTIONS(ChoiceTiles)

public:
    GameChoice& choice;
    const DeckShelf& shelf;
    /// The text from GameKind::progress, by the kind's key.
    QHash<QString, QString> progress;
    std::function<void(const Person&)> choosePerson;
    std::function<void(ChooserRequest)> ask;

    /// Empty while the only person is still unnamed.
    [[nodiscard]] QList<TileSpec> people() const;
    [[nodiscard]] QList<TileSpec> decks() const;
    /// Empty for a deck without parts.
    [[nodiscard]] QList<TileSpec> parts() const;
    [[nodiscard]] QList<TileSpec> sizes() const;
    [[nodiscard]] QList<TileSpec> companies() const;
    /// Who sits at the table, or how strong the computer is. Empty for a solo game.
    [[nodiscard]] QList<TileSpec> opponents() const;
    [[nodiscard]] QList<TileSpec> kinds() const;
    [[nodiscard]] QList<TileSpec> extras() const;
    [[nodiscard]] QList<TileSpec> wordLanguages() const;
};

} // namespace memorygame
