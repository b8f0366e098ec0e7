#pragma once

#include "memorygame/ui/library/cards_dialog.h"

namespace memorygame {

/// Renames one of the player's decks, and adds, removes and renames its cards. Nothing changes until Save.
class DeckEditor : public CardsDialog {
    Q_OBJECT

public:
    DeckEditor(Deck deck, const DeckLibrary& library, QWidget* parent);
    void accept() override;
    /// Asks before it drops changes.
    void reject() override;

    void addPictures(const QStringList& paths);

private:
    void add();
    void rename();
    void removeSelected();
    void appendPictures(const Reading& reading);

    Deck m_deck;
};

} // namespace memorygame
