#pragma once

#include "memorygame/ui/library/cards_dialog.h"

class QComboBox;
class QDropEvent;
class QMimeData;

namespace memorygame {

/// Reads a source, shows what it found and what it skipped, and saves it as a deck. A source that has been
/// read before updates its deck.
class ImportDialog : public CardsDialog {
    Q_OBJECT

public:
    ImportDialog(DeckSource source, const DeckLibrary& library, QWidget* parent);

    /// Instead of open(): saves as soon as the source is read, and shows itself only if that takes a
    /// while, fails, or would undo edits.
    void importAtOnce();
    void accept() override;

    [[nodiscard]] static QString nothingToPaste();
    /// The id of the deck that this source made before, if it has.
    [[nodiscard]] QString existingDeck() const { return m_deck.id; }
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    void addSeparatorChoice();
    void startReading();
    void showReading(const Reading& reading);
    /// What an update would cost the player, with %1 for the deck's name. Empty if there is no need to ask.
    [[nodiscard]] QString loss() const;

    DeckSource m_source;
    /// The deck that will be replaced, or a new one.
    Deck m_deck;
    QStringList m_notes;
    QComboBox* m_separator = nullptr;
    QLabel* m_summary;
    QPushButton* m_save;
    bool m_atOnce = false;
};

/// The files or text in a drop or on the clipboard. Empty if there are neither.
[[nodiscard]] std::optional<DeckSource> sourceIn(const QMimeData* data);

/// Accepts a drag or drop that holds a source. Always as a copy: after a move, the sender deletes its files.
bool acceptAsCopy(QDropEvent& event);

} // namespace memorygame
