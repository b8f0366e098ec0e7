#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QComboBox;
class QLineEdit;

namespace memorygame {

class Session;
struct Player;

/// Seats one to four people and computers, and starts their game.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(Session& session, QWidget* parent);
    void accept() override;

private:
    struct Seat {
        QComboBox* kind;
        QLineEdit* name;
    };

    void addSeat(QFormLayout* form, const QString& defaultName, const Player* player);
    void play(const QList<Player>& players);

    Session& m_session;
    QList<Seat> m_seats;
};

} // namespace memorygame
