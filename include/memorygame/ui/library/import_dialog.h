#pragma once

#include "memorygame/decks/import/deck_import.h"
#include "memorygame/ui/library/cards_dialog.h"

namespace memorygame {

class EntryModel;
class TablePicker;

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
    [[nodiscard]] const DeckId& existingDeck() const { return m_import.deck.id; }
    [[nodiscard]] const QStringList& notes() const { return m_import.reading.notes; }

private:
    void startReading();
    void showImport(const DeckImport& import);
    void askOrSave();

    DeckSource m_source;
    DeckImport m_import;
    QPointer<QFutureWatcherBase> m_reading;
    TablePicker* m_picker;
    QLabel* m_summary;
    EntryModel* m_model;
    QTableView* m_table;
    QPushButton* m_save = nullptr;
    bool m_atOnce = false;
};

} // namespace memorygame
