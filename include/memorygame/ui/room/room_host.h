#pragma once

#include "memorygame/engine/schedule.h"
#include "memorygame/platform/countdown.h"
#include "memorygame/session/options.h"

#include <QPointer>

#include <memory>

namespace memorygame {

class Room;
class RoomDialog;
class Session;

/// Opens and closes the window's room, shows its dialog, and tells the host what happens in it.
class RoomHost : public QObject {
    Q_OBJECT

public:
    RoomHost(Session& session, QWidget* window);
    ~RoomHost() override;

    /// Returns why it failed, as a sentence, or nothing. With no `place`, it takes the likeliest.
    [[nodiscard]] QString open(const std::optional<RoomPlace>& place);
    /// Shows the dialog, and first opens a room if there is none. Any `atHome` replace those who play here.
    void show(const QList<Player>& atHome = {});
    /// In a room they become its next game, and otherwise they are dealt at once.
    void playWords(const DeckId& deck, const std::vector<WordId>& words);
    /// The dialog comes back when the page that it has asked for closes.
    void followChooser(bool isOpen);
    /// The window's title says whether a room is open.
    void showTitle();

    /// Call it only while a room is open.
    [[nodiscard]] QString invitation() const;

signals:
    void chooserRequested();

private:
    void close();
    void closeDialog();
    void end();
    void describeCards();
    void tell(const QString& inTheDialog, const QString& otherwise);
    void withdrawNews();
    [[nodiscard]] bool isDialogShown() const;

    Session& m_session;
    QWidget* m_window;
    std::unique_ptr<Room> m_room;
    QPointer<RoomDialog> m_dialog;
    /// The set-up whose title the dialog has, or is about to have.
    std::optional<GameSetup> m_described;
    QPointer<QObject> m_describing;
    /// The one notice that tells of the room while its dialog is closed.
    QString m_news;
    Countdown m_newsTime;
    bool m_awaitsChooser = false;
};

} // namespace memorygame
