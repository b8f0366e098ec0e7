#pragma once

#include "memorygame/play/furniture.h"
#include "memorygame/play/table_state.h"
#include "memorygame/ui/window/font_warmer.h"

#include <QWidget>

namespace memorygame {

class BoardView;
class Curtain;
class Footer;
class Host;
class PlayersRow;
class StatusRow;

/// Shows what the host's table lets the players know, and passes presses on to it. It holds no state of the
/// game itself.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Host& host, QWidget* parent);

signals:
    void reviewRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Cover { None, Loading, Start, Paused };

    void showTable();
    void connectTable();
    void refresh();
    void refreshCards();
    void refreshCover();
    void refreshFooter();
    void fitAroundBoard();
    void pressCurtainButton();

    [[nodiscard]] Furniture furniture() const;
    [[nodiscard]] Cover cover() const;
    [[nodiscard]] QString caption(const TableState& state) const;
    [[nodiscard]] QString hint(const TableState& state) const;

    Host& m_host;
    StatusRow* m_status;
    PlayersRow* m_players;
    BoardView* m_board;
    Footer* m_footer;
    Curtain* m_curtain;
    FontWarmer m_warmer;
    /// Set while the focus is due back on the board.
    bool m_refocus = false;
};

} // namespace memorygame
