#pragma once

#include "memorygame/ui/game/result.h"

#include <QWidget>

namespace memorygame {

class BoardView;
class Curtain;
class Footer;
class GameController;
class PlayersRow;
class Session;
class StatusRow;

/// Shows the session's game, and passes presses on to it. It holds no state of the game itself.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Session& session, QWidget* parent);

signals:
    void reviewRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Cover { None, Loading, Start, Paused };

    void connectInput();
    void beginGame();
    void refresh();
    void refreshCards();
    void refreshCover();
    void refreshFooter();
    void fitAroundBoard();
    void pressCurtainButton();
    void warmUpFonts();

    [[nodiscard]] Furniture furniture() const;
    [[nodiscard]] Cover cover() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QString hint() const;

    Session& m_session;
    GameController& m_controller;
    StatusRow* m_status;
    PlayersRow* m_players;
    BoardView* m_board;
    Footer* m_footer;
    Curtain* m_curtain;
    /// Set while the focus is due back on the board.
    bool m_refocus = false;
};

} // namespace memorygame
