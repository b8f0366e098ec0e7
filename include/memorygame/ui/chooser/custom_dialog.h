#pragma once

#include "memorygame/ui/common/dialog.h"

class QComboBox;
class QSpinBox;

namespace memorygame {

struct BoardSpec;

/// Chooses the board of a Custom game.
class CustomDialog : public Dialog {
    Q_OBJECT

public:
    CustomDialog(const BoardSpec& last, bool pairsOnly, QWidget* parent);

    [[nodiscard]] BoardSpec board() const;

private:
    void describeBoard();

    QComboBox* m_groupSize;
    QSpinBox* m_groups;
    QSpinBox* m_preview;
    QLabel* m_summary = nullptr;
};

} // namespace memorygame
