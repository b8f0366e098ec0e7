#pragma once

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace memorygame {

class FittedLabel;
class KeyButton;
class StarsLabel;
struct VisibleControls;
struct Result;

/// The room below or beside the board, for a message and its button during play, and the result at the end.
/// It fits them to the room that it is given, so that neither moves the board.
class Footer : public QWidget {
    Q_OBJECT

public:
    explicit Footer(QWidget* parent);

    /// What a game's result needs, where the footer is this wide.
    [[nodiscard]] static int heightBelowBoard(const VisibleControls& controls, int width, int textSize);

    /// With a button beside it, unless that has no text.
    void showMessage(const QString& message, const QString& offer, const QString& description);
    /// A notice takes the place of the result's sentence.
    void showResult(const Result& result, const VisibleControls& controls, const QString& notice);
    void setCreditsGiphy(bool credits);

    /// Whether all of this text would show as the message.
    [[nodiscard]] bool hasRoomFor(const QString& message) const;

    [[nodiscard]] KeyButton* playAgainButton() const { return m_playAgain; }
    [[nodiscard]] KeyButton* biggerButton() const { return m_bigger; }
    [[nodiscard]] KeyButton* reviewButton() const { return m_review; }
    [[nodiscard]] KeyButton* offerButton() const { return m_offer; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A message has its button beside it or below it. A result is a column, a stack of wide lines, or one
    /// row.
    enum class Shape { WideMessage, TallMessage, Column, Stack, Row };
    struct Cell;

    [[nodiscard]] Shape shape() const;
    [[nodiscard]] QList<Cell> cellsFor(Shape shape) const;
    void arrange();
    /// Sets the size of the result's text, and returns it.
    qreal fitResult(Shape shape);
    [[nodiscard]] qreal resultUnit(Shape shape) const;

    QGridLayout* m_grid;
    FittedLabel* m_message;
    KeyButton* m_offer;
    StarsLabel* m_stars;
    FittedLabel* m_headline;
    FittedLabel* m_sentence;
    QWidget* m_buttons;
    QBoxLayout* m_buttonLayout;
    KeyButton* m_playAgain;
    KeyButton* m_bigger;
    KeyButton* m_review;
    QWidget* m_figures;
    QList<FittedLabel*> m_figureLabels;
    FittedLabel* m_credit;
};

} // namespace memorygame
