#pragma once

#include "memorygame/play/furniture.h"
#include "memorygame/play/table_state.h"
#include "memorygame/ui/window/font_warmer.h"

#include <QWidget>

namespace memorygame {

class BoardView;
class Celebration;
class Curtain;
class Footer;
class Host;
class LockButton;
class Loupe;
class StatusRow;

/// Shows what the host's table lets the players know, and passes presses on to it. It holds no state of the
/// game itself.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Host& host, QWidget* parent);

    /// It does this itself for each table that is set after it is made.
    void showTable();

    [[nodiscard]] LockButton* lockButton() const { return m_lock; }
    /// Of the card that has the focus, or had it last.
    [[nodiscard]] Position currentPosition() const;

signals:
    void chooserRequested();
    void reviewRequested();
    void soundToggled();
    // As BoardView's.
    void stepped(memorygame::Position position, bool isEdge);
    void said(const QString& text);
    void namedByFocus(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Cover { None, Loading, Start, Paused };

    void connectButtons();
    void connectTable();
    void refresh();
    void refreshCards();
    void refreshLoupe();
    void refreshCover();
    void refreshFooter();
    void refreshLock();
    void arrange();
    void pressCurtainButton();

    [[nodiscard]] Cover cover() const;
    [[nodiscard]] QString caption(const TableState& state) const;
    [[nodiscard]] QString hint(const TableState& state) const;

    Host& m_host;
    StatusRow* m_status;
    BoardView* m_board;
    Loupe* m_loupe;
    Footer* m_footer;
    Curtain* m_curtain;
    LockButton* m_lock;
    Celebration* m_celebration;
    FontWarmer m_warmer;
    /// Whether the way out of the lock is on show.
    bool m_showsWayOut = false;
    /// Set while the focus is due back on the board.
    bool m_refocus = false;
    bool m_hasItsSize = false;
};

} // namespace memorygame
