#pragma once

#include "memorygame/import/deck_import.h"
#include "memorygame/ui/decks/cards_dialog.h"

namespace memorygame {

class EntryModel;
class ColumnPicker;

/// Reads a source, shows what it found and what it skipped, and saves it as a deck. A source that is plainly
/// a deck of the library updates that, unless the player types another name or asks for a new deck.
class ImportDialog : public CardsDialog {
    Q_OBJECT

public:
    ImportDialog(DeckSource source, const DeckLibrary& library, const Owners& owners, QWidget* parent);

    /// Use instead of open() to save once the source is read. The dialog shows only if that is slow or needs
    /// help.
    void importAtOnce();
    /// Call this before open() to keep the import from updating an existing deck.
    void makeNewDeck() { m_mayUpdate = false; }
    void accept() override;

    [[nodiscard]] const DeckSource& source() const { return m_source; }
    [[nodiscard]] const DeckImport& import() const { return m_import; }

private:
    void startReading();
    void showImport(const DeckImport& import);
    void showWhatSavingDoes();
    [[nodiscard]] bool isUpdate() const;
    void askOrSave();
    void saveAsNewDeck();

    DeckSource m_source;
    DeckImport m_import;
    QPointer<QFutureWatcherBase> m_reading;
    ColumnPicker* m_picker;
    QLabel* m_summary;
    EntryModel* m_model;
    QTableView* m_rowView;
    QPushButton* m_save = nullptr;
    QPushButton* m_saveAsNew = nullptr;
    bool m_mayUpdate = true;
    bool m_atOnce = false;
};

} // namespace memorygame
