#pragma once

#include "memorygame/platform/countdown.h"
#include "memorygame/ui/common/dialog.h"
#include "memorygame/ui/room/room_tiles.h"

namespace memorygame {

class InvitationView;

/// The host's side of a room, for the big screen: how to join, who has, what they play and how far they are.
/// Closing it leaves the room open.
class RoomDialog : public Dialog {
    Q_OBJECT

public:
    /// After this long with nobody in the room, it names the usual causes.
    static constexpr std::chrono::seconds patience{45};

    /// The room must outlive the dialog's showing. `people` can be seated at the computer.
    RoomDialog(Room& room, QList<Person> people, const Clock& clock, QWidget* parent);

    void setCards(const QString& title);
    void done(int result) override;

signals:
    void chooserRequested();
    void endRequested();
    void closeRequested();
    void otherNetworkRequested();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Row { Game, AtHome, Knockers, Guests };

    void refresh();
    void refreshRows();
    void refreshButtons();
    void arrangeRows();
    void adviseIfEmpty();
    [[nodiscard]] QPushButton* mainButton() const;
    [[nodiscard]] QList<QWidget*> tiles() const;

    QPointer<Room> m_room;
    RoomTiles m_tiles;
    InvitationView* m_invitation;
    QWidget* m_rowsArea;
    QLabel* m_status;
    QList<TileRow*> m_rows;
    QPushButton* m_help;
    QPushButton* m_remove;
    QPushButton* m_copy;
    QPushButton* m_door;
    QPushButton* m_otherNetwork;
    QPushButton* m_end;
    QPushButton* m_start;
    QPushButton* m_back;
    /// Forty players change the room many times a second.
    QTimer m_refreshing;
    Countdown m_wait;
    bool m_wasPlaying;
    bool m_isAdvising = false;
    bool m_hadFinished = false;
};

} // namespace memorygame
