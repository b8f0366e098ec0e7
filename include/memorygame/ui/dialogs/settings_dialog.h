#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace memorygame {

struct Settings;

class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(const Settings& settings, QWidget* parent);

    /// Changes only the settings that it shows.
    void applyTo(Settings& settings) const;

private:
    [[nodiscard]] QCheckBox* addChoice(const QString& text, const QString& explanation, bool checked);

    QComboBox* m_missRule;
    QDoubleSpinBox* m_missTime;
    QCheckBox* m_untimedPreview = nullptr;
    QCheckBox* m_blankMatched = nullptr;
    QCheckBox* m_justPlay = nullptr;
    QCheckBox* m_quickComputer = nullptr;
};

} // namespace memorygame
