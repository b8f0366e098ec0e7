#pragma once

#include "memorygame/decks/import/deck_update.h"
#include "memorygame/ui/library/cards_dialog.h"

class QComboBox;

namespace memorygame {

/// Reads a source, shows what it found and what it skipped, and saves it as a deck. A source that has been
/// read before updates its deck.
class ImportDialog : public CardsDialog {
    Q_OBJECT

public:
    ImportDialog(DeckSource source, const DeckLibrary& library, QWidget* parent);

    /// Instead of open(): saves as soon as the source is read, and shows itself only if that takes a
    /// while, fails, or needs an answer.
    void importAtOnce();
    void accept() override;

    /// The deck that this source made before, if it has.
    [[nodiscard]] const DeckId& existingDeck() const { return m_deck.id; }
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    void addSeparatorChoice();
    void showDeck(const Deck& deck);
    void startReading();
    void showReading(const Reading& reading);
    void askOrSave();
    void saveUpdate(MissingPictures missing);

    DeckSource m_source;
    /// The deck that will be replaced, or a new one.
    Deck m_deck;
    QStringList m_notes;
    QComboBox* m_separator = nullptr;
    QLabel* m_summary;
    QPushButton* m_save;
    /// Set when the last reading failed, which it may not once the file is mended or the disk has room.
    bool m_unread = false;
    bool m_atOnce = false;
};

} // namespace memorygame
