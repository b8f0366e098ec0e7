#pragma once

#include "memorygame/play/furniture.h"
#include "memorygame/play/result.h"

#include <QWidget>

class QLabel;

namespace memorygame {

class KeyButton;

/// The room below the board, for a message and Undo during play, and the result at the end. Its height is
/// fixed for a game, so that neither moves the board.
class Footer : public QWidget {
    Q_OBJECT

public:
    explicit Footer(QWidget* parent);

    /// `captionLength` is the most characters that a caption may have to show in this game.
    void reserveRoom(const Furniture& furniture, qsizetype captionLength, bool creditsGiphy);

    void showMessage(const QString& message, bool offersUndo);
    /// A notice takes the place of the explanation.
    void showResult(const Result& result, const Furniture& furniture, const QString& notice);

    [[nodiscard]] KeyButton* playAgainButton() const { return m_playAgain; }
    [[nodiscard]] KeyButton* reviewButton() const { return m_review; }
    [[nodiscard]] KeyButton* undoButton() const { return m_undo; }

private:
    QWidget* m_messageRow;
    QLabel* m_message;
    KeyButton* m_undo;
    QWidget* m_headRow;
    QLabel* m_headline;
    KeyButton* m_playAgain;
    KeyButton* m_review;
    QLabel* m_sentence;
    QWidget* m_figureRow;
    QList<QLabel*> m_figures;
    QLabel* m_explanation;
    QLabel* m_credit;
};

} // namespace memorygame
