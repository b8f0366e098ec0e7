#pragma once

#include "memorygame/decks/deck_source.h"
#include "memorygame/ui/dialogs/dialog.h"

class QCheckBox;
class QLineEdit;
class QListView;

namespace memorygame {

class DeckListModel;
class Session;

/// Chooses the deck to play with, and looks after the player's own.
class DecksDialog : public Dialog {
    Q_OBJECT

public:
    DecksDialog(Session& session, QWidget* parent);
    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeActions();
    void addGiphyFields();
    void reload(const QString& selectedId);
    void showSelection();
    void import(const std::optional<DeckSource>& source);
    void edit();
    void askToDelete();
    void play(const QString& id, bool pairWithNames);
    [[nodiscard]] int row() const;

    Session& m_session;
    DeckListModel* m_model;
    QListView* m_list;
    QPushButton* m_edit = nullptr;
    QPushButton* m_delete = nullptr;
    QCheckBox* m_pairWithNames = nullptr;
    QLabel* m_pairsOnly = nullptr;
    QWidget* m_giphy = nullptr;
    QLineEdit* m_phrase = nullptr;
    QLineEdit* m_key = nullptr;
};

} // namespace memorygame
