#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace memorygame {

class Session;
struct Settings;

class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(Session& session, QWidget* parent);

private:
    [[nodiscard]] QCheckBox* addChoice(const QString& text, const QString& explanation, bool checked);
    void applyTo(Settings& settings) const;

    QComboBox* m_missRule;
    QDoubleSpinBox* m_missTime;
    QCheckBox* m_untimedPreview = nullptr;
    QCheckBox* m_blankMatched = nullptr;
    QCheckBox* m_justPlay = nullptr;
    QCheckBox* m_quickComputer = nullptr;
};

} // namespace memorygame
