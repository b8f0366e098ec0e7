#pragma once

#include <QWidget>

class QLabel;

namespace memorygame {

class KeyButton;
class StarsLabel;
struct Furniture;
struct Result;

/// The room below or beside the board, for a message and its button during play, and the result at the end.
/// It fits them to the room that it is given, so that neither moves the board.
class Footer : public QWidget {
    Q_OBJECT

public:
    explicit Footer(QWidget* parent);

    /// What a game's result needs, where the footer is this wide.
    [[nodiscard]] static int heightBelowBoard(const Furniture& furniture, int width, int textSize);

    /// With a button beside it, unless that has no text.
    void showMessage(const QString& message, const QString& offer, const QString& description);
    /// A notice takes the place of the result's sentence.
    void showResult(const Result& result, const Furniture& furniture, bool offersBigger,
                    const QString& notice);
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
    [[nodiscard]] bool hasFigures() const;
    void arrange();
    void arrangeMessage(QRectF room);
    void arrangeColumn(const QRectF& room);
    void arrangeStack(const QRectF& room);
    void arrangeRow(QRectF room);
    void sizeText(qreal unit);
    [[nodiscard]] qreal buttonsWidth() const;
    void placeButtons(const QRectF& line);
    void placeFigures(const QRectF& box, int lines);

    QLabel* m_message;
    KeyButton* m_offer;
    StarsLabel* m_stars;
    QLabel* m_headline;
    QLabel* m_sentence;
    KeyButton* m_playAgain;
    KeyButton* m_bigger;
    KeyButton* m_review;
    QList<QLabel*> m_figures;
    QLabel* m_credit;
};

} // namespace memorygame
