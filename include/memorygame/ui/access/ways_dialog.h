#pragma once

#include "memorygame/storage/settings.h"
#include "memorygame/ui/dialogs/dialog.h"

namespace memorygame {

class Tile;

/// Ways to play: a tile for each preset, and below them the settings of those that are on.
class WaysDialog : public Dialog {
    Q_OBJECT

public:
    /// `person` is the name of whose settings they are, if that needs saying.
    WaysDialog(Settings settings, const QString& person, QWidget* parent);

    /// Changes only the settings that presets do.
    void applyTo(Settings& settings) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Condition = bool (*)(const Access&);

    struct Row {
        QWidget* control;
        Condition isWanted;
        std::function<void()> show;
    };

    void addTiles();
    void addSettings();
    void addSwitch(const QString& label, Switch Access::* own, Switch Access::* other, Condition isWanted);
    void addTime(const QString& label, Milliseconds Access::* time, Milliseconds least, Milliseconds most,
                 Condition isWanted);
    void addChoice(const QString& label, bool& value, Condition isWanted);
    void refresh();

    Settings m_settings;
    QList<QWidget*> m_tiles;
    QLabel* m_explanation = nullptr;
    QFormLayout* m_form = nullptr;
    QList<Row> m_rows;
};

} // namespace memorygame
