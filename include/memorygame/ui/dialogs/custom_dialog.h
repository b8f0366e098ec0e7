#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QComboBox;
class QSpinBox;

namespace memorygame {

class Session;
struct BoardSpec;
struct Mode;

/// Chooses the board of an adjustable mode, and starts a game on it.
class CustomDialog : public Dialog {
    Q_OBJECT

public:
    CustomDialog(Session& session, const Mode& mode, QWidget* parent);

private:
    [[nodiscard]] BoardSpec board() const;
    void describeBoard();

    QComboBox* m_groupSize;
    QSpinBox* m_groups;
    QSpinBox* m_preview;
    QLabel* m_summary = nullptr;
};

} // namespace memorygame
