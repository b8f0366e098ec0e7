#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/import/deck_source.h"
#include "memorygame/ui/dialogs/dialog.h"

#include <QPointer>

class QCheckBox;
class QLineEdit;
class QListView;

namespace memorygame {

class DeckListModel;

/// Chooses the deck to play with, and looks after the player's own. The list is read in the background.
class DecksDialog : public Dialog {
    Q_OBJECT

public:
    struct Choice {
        DeckId deck;
        bool pairWithNames = false;
        QString giphyPhrase;
        QString giphyKey;
    };

    DecksDialog(const Choice& current, const DeckId& modesOwn, const DeckLibrary& library, QWidget* parent);

    [[nodiscard]] Choice choice() const;
    void reload() { reload(selected().id, {}); }
    void accept() override;

signals:
    void importRequested(const memorygame::DeckSource& source);
    void restoreRequested();
    void deleted(const memorygame::DeckId& id);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeActions();
    void addGiphyFields(const Choice& current);
    void reload(const DeckId& toSelect, const QString& note);
    void showSelection();
    void paste();
    void edit();
    void askToDelete();
    [[nodiscard]] DeckSummary selected() const;

    DeckLibrary m_library;
    DeckId m_inPlay;
    DeckListModel* m_model;
    QListView* m_list;
    QPointer<QObject> m_listing;
    QPushButton* m_edit = nullptr;
    QPushButton* m_delete = nullptr;
    QCheckBox* m_pairWithNames = nullptr;
    QLabel* m_pairsOnly = nullptr;
    QWidget* m_giphy = nullptr;
    QLineEdit* m_phrase = nullptr;
    QLineEdit* m_key = nullptr;
};

} // namespace memorygame
