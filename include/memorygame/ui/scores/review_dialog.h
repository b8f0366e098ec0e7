#pragma once

#include "memorygame/ui/dialogs/dialog.h"
#include "memorygame/ui/game/picture_cache.h"
#include "memorygame/ui/scores/review_steps.h"

namespace memorygame {

class BoardView;
class Session;

/// Steps through a finished solo game on a board of its own.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    ReviewDialog(GameRecord record, Session& session, QWidget* parent);

private:
    void addControls();
    void goTo(qsizetype step);
    void goToNextSlip();
    void showCards();

    GameRecord m_record;
    QList<ReviewStep> m_steps;
    QList<Face> m_faces;
    PictureCache m_pictures;
    qsizetype m_step = 0;
    BoardView* m_board;
    QLabel* m_heading;
    QLabel* m_what;
    QLabel* m_why;
};

} // namespace memorygame
