#pragma once

#include "memorygame/engine/types.h"
#include "memorygame/narration/card_names.h"
#include "memorygame/paint/grid.h"
#include "memorygame/ui/board/card_button.h"

#include <QElapsedTimer>

namespace memorygame {

/// The grid of cards, and the keys that move over it. Its columns depend on the number of cards alone, so
/// no card changes place when the window changes shape.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent);

    /// Makes the first card the current one. The cards are in the tab order after the board itself.
    void setCardCount(int count);
    /// Takes every side in play, in any order, to decide the cards' shape, text sizes and spoken names.
    void setFaces(const QList<Side>& sides, const FaceStyle& style);
    /// Whether letters and numbers run along the edges.
    void setLabelled(bool labelled);
    /// Whether the cards that are shown from now on get short names.
    void setBrief(bool brief) { m_brief = brief; }

    /// The style with text sizes fitted to the current card size. They are worked out at first need.
    [[nodiscard]] FaceStyle faceStyle() const;

    /// Also names the card for a screen reader; `owner` is the player who took it, if any.
    void showCard(Position position, const CardLook& look, const QString& owner = {});

    [[nodiscard]] const QList<CardButton*>& cards() const { return m_cards; }
    [[nodiscard]] const Grid& grid() const { return m_grid; }
    /// The card that has the focus, or had it last.
    [[nodiscard]] CardButton* currentCard() const { return m_cards.at(m_current); }
    [[nodiscard]] Position currentPosition() const { return m_current; }
    /// The card that the focus or the pointer came to last.
    [[nodiscard]] CardButton* visitedCard() const { return m_cards.at(m_visited); }

signals:
    void cardPressed(memorygame::Position position);
    void cardVisited();
    /// A key has brought the focus to this card, or an arrow has met the edge of the board there.
    void stepped(memorygame::Position position, bool isEdge);
    void backgroundPressed();
    void said(const QString& text);
    /// A card got the focus as it was turned, so a screen reader will read this name without an announcement.
    void namedByFocus(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* card, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addCard();
    void placeCards();
    void pressCard(Position position);
    /// Collects a column's letter and then a row's number. Returns false for any other key.
    bool typeLabel(const QKeyEvent& key);
    void goToLabel();
    [[nodiscard]] std::optional<Position> destination(const QKeyEvent& key) const;

    QList<CardButton*> m_cards;
    /// When the board was last uncovered, and where the pointer was.
    QElapsedTimer m_uncovered;
    QPoint m_pointer;
    Grid m_grid;
    QList<Side> m_sides;
    FaceStyle m_style;
    mutable QList<int> m_textSizes;
    /// The card size that m_textSizes were fitted to.
    mutable QSize m_fittedTo;
    CardNames m_names;
    bool m_brief = false;
    QString m_typed;
    Position m_current = 0;
    Position m_visited = 0;
};

} // namespace memorygame
