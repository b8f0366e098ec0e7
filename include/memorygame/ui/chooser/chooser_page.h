#pragma once

#include "memorygame/storage/profile.h"
#include "memorygame/ui/chooser/choice_tiles.h"

#include <QPointer>

class QLabel;
class QScrollArea;

namespace memorygame {

class TileRow;

/// The page Choose a game. Like a dialog, it takes a value and gives one back.
class ChooserPage : public QWidget {
    Q_OBJECT

public:
    ChooserPage(GameChoice choice, People people, QWidget* parent);

    [[nodiscard]] const GameChoice& choice() const { return m_choice; }
    void change(const std::function<void(GameChoice&)>& change);
    /// Shows on each kind's tile how the person is doing, by their profile.
    void readProgress(const std::shared_ptr<Profile>& profile);
    /// Reads the decks and the person's progress with them again, in the background.
    void reloadDecks();
    /// Speaks the note, and shows it in place of the summary until the next change.
    void showNote(const QString& note);
    /// Shows a notice in place of the summary, without speaking it.
    void showNotice(const QString& notice);
    void focusFirstChoice();
    /// Emits pointedAt(), if the cards are to be said.
    void pointAt(QObject* button);
    /// Emits played(), or says why not.
    void play();

signals:
    void played();
    void left();
    void personChosen(const memorygame::Person& person);
    void requested(memorygame::ChooserRequest request);
    void said(const QString& text);
    /// The pointer or the focus has come to a tile or button. Emitted only while Say the cards is on.
    void pointedAt(const QString& name);

protected:
    bool eventFilter(QObject* button, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Tiles = QList<TileSpec> (ChoiceTiles::*)() const;

    void addRow(const QString& heading, qreal tileWidth, Tiles tiles);
    [[nodiscard]] QLayout* makeButtons();
    void refresh();
    void arrange();
    [[nodiscard]] QString summary() const;
    /// In reading order.
    [[nodiscard]] QList<QWidget*> buttons() const;

    GameChoice m_choice;
    /// The id of the person whose decks are on the shelf.
    QString m_shelfOwner;
    People m_people;
    DeckShelf m_shelf = DeckShelf::builtIn();
    QPointer<QObject> m_reading;
    QHash<QString, QString> m_progress;
    /// Owns the background reads for m_progress, so deleting it cancels them.
    QObject* m_progressReader = nullptr;
    QScrollArea* m_scroller;
    QWidget* m_sheet;
    QList<std::pair<TileRow*, Tiles>> m_rows;
    KeyButton* m_back;
    QLabel* m_summary;
    KeyButton* m_lock;
    KeyButton* m_play;
};

} // namespace memorygame
