#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/shared_deck.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/ui/common/dialog.h"

class QLineEdit;
class QListView;

namespace memorygame {

class DeckListModel;
class PartBoxes;

/// Chooses the deck to play with, and looks after the player's own. The list is read in the background.
class DecksDialog : public Dialog {
    Q_OBJECT

public:
    struct Choice {
        DeckId deck;
        QString giphyPhrase;
        QString giphyKey;
        QStringList parts;
    };

    DecksDialog(const Choice& current, const DeckId& usual, const DeckLibrary& library, QWidget* parent);

    [[nodiscard]] Choice choice() const;
    [[nodiscard]] const DeckId& inPlay() const { return m_inPlay; }
    void reload() { reload(selected().id, {}); }
    void reload(const DeckId& toSelect, const QString& note);
    // These answer listRequested() and deleteRequested().
    void showListSaved(const QString& path, const SharingResult& saved);
    void showDeleted(const DeckSummary& deck, const QString& error);
    void accept() override;

signals:
    void importRequested(const memorygame::DeckSource& source);
    void newDeckRequested();
    void restoreRequested();
    void editRequested(const memorygame::Deck& deck);
    void printRequested(const memorygame::Deck& deck);
    void shareRequested(const memorygame::Deck& whole, const QStringList& parts);
    void listRequested(const memorygame::Deck& deck, const QString& path);
    void deleteRequested(const memorygame::DeckSummary& deck);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeActions();
    void addGiphyFields(const Choice& current);
    void search();
    void showParts();
    void showSelection();
    /// Reads the selected deck from the library, and tells the player if it has gone.
    [[nodiscard]] std::optional<Deck> loadSelected();
    /// The whole deck, unless one of the ticked parts has gone from it.
    [[nodiscard]] std::optional<Deck> loadWithTickedParts();
    void edit(bool copies);
    void saveAsList();
    void print();
    void askToDelete();
    [[nodiscard]] DeckSummary selected() const;

    DeckLibrary m_library;

    DeckId m_inPlay;
    DeckId m_usual;
    DeckListModel* m_model;
    QLineEdit* m_search;
    QListView* m_list;
    PartBoxes* m_parts = nullptr;
    /// The deck whose parts are shown, and those that were ticked for the deck in play.
    DeckId m_partsOf;
    QStringList m_partsInPlay;
    QPointer<QObject> m_listing;
    /// The buttons that need one of the player's own decks, and those that need any deck with cards.
    QList<QPushButton*> m_forOwn;
    QList<QPushButton*> m_forAny;
    QLabel* m_pairsOnly = nullptr;
    QLabel* m_credits = nullptr;
    QWidget* m_giphy = nullptr;
    QLineEdit* m_phrase = nullptr;
    QLineEdit* m_key = nullptr;
};

} // namespace memorygame
