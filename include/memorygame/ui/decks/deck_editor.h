#pragma once

#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/ui/decks/cards_dialog.h"
#include "memorygame/ui/decks/draft_importer.h"

namespace memorygame {

class DraftView;
class DraftKeeper;
class DraftModel;
class SidePanel;
class Speakers;

/// Makes or changes a deck. Nothing is stored until Save, except a draft in case the program is killed.
class DeckEditor : public CardsDialog {
    Q_OBJECT

public:
    /// A deck without an id is a new one. `action` is the main button.
    DeckEditor(Deck deck, const DeckLibrary& library, const Owners& owners, const QString& action,
               QWidget* parent, const std::shared_ptr<UnsavedDeck>& unsaved = {});
    /// A draft outlives an editor that is destroyed without being closed, as at a logout.
    ~DeckEditor() override;

    /// Goes on with what another run of the program left unsaved.
    [[nodiscard]] static DeckEditor* resuming(const UnsavedDeck::Found& found, const DeckLibrary& library,
                                              const Owners& owners, const QString& action, QWidget* parent);

    void accept() override;
    /// Asks before it drops changes.
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTools();
    void connectRows();
    void connectPanel();
    /// The draft's deck, including any text that is still being typed into a cell.
    [[nodiscard]] Deck asTyped() const;
    void showSide();
    void followChange(qsizetype first);
    void step(bool back);
    void search(const QString& text);
    void removeSelected();
    void swapSides();
    void setPart(const QString& part);
    void lookUp();
    void crop();
    void record();
    void take(const QMimeData* brought);
    [[nodiscard]] qsizetype currentEntry() const;
    [[nodiscard]] int currentColumn() const;
    [[nodiscard]] DraftImporter::Place currentPlace() const;

    Draft* m_draft;
    DraftModel* m_model;
    DraftImporter* m_importer;
    DraftView* m_rowView;
    SidePanel* m_panel;
    Speakers* m_speakers;
    DraftKeeper* m_keeper;
    QLineEdit* m_search = nullptr;
    /// The current column, kept here because the view forgets its current cell when rows come or go.
    int m_column = 0;
};

} // namespace memorygame
