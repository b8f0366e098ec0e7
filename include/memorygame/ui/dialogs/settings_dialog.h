#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QCheckBox;
class QComboBox;
class QSlider;

namespace memorygame {

class SecondsBox;
struct Settings;

class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(const Settings& settings, QWidget* parent);

    /// Changes only the settings that it shows.
    void applyTo(Settings& settings) const;
    using Dialog::showProblem;

signals:
    void volumeTried(int volume);

private:
    void addVolume(int volume);
    void addChoice(const QString& text, const QString& explanation, bool Settings::* option);

    QComboBox* m_language;
    QComboBox* m_missRule;
    SecondsBox* m_missTime;
    QSlider* m_volume = nullptr;
    QList<std::pair<QCheckBox*, bool Settings::*>> m_choices;
};

} // namespace memorygame
