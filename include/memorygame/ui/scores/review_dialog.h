#pragma once

#include "memorygame/narration/review_steps.h"
#include "memorygame/paint/picture_cache.h"
#include "memorygame/ui/common/dialog.h"

namespace memorygame {

class BoardView;
class Timeline;

/// Steps through a finished solo game on a board of its own.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    /// `brief` gives the cards short spoken names.
    ReviewDialog(const GameRecord& record, const DeckLibrary& library, const DownloadedPictures& downloaded,
                 bool brief, QWidget* parent);

private:
    void addControls();
    void goTo(qsizetype step);
    void goToNextSlip();
    void showCards();

    QList<ReviewStep> m_steps;
    QList<Side> m_sides;
    PictureCache m_pictures;
    qsizetype m_step = 0;
    BoardView* m_board;
    Timeline* m_timeline;
    QLabel* m_heading;
    QLabel* m_what;
    QLabel* m_why;
};

} // namespace memorygame
