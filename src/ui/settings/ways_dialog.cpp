#include "memorygame/ui/settings/ways_dialog.h"

#include "memorygame/session/presets.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/tile.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace memorygame {

WaysDialog::WaysDialog(const Settings& settings, const QString& person, QWidget* parent)
    : SettingsDialog(person.isEmpty() ? tr("Ways to play") : tr("Ways to play for %1").arg(person), settings,
                     parent) {
    addTiles();
    m_explanation = addHint({});
    addRows(Setting::Page::WaysToPlay);
    refresh();
    tile(0)->setFocus();
}

void WaysDialog::addTiles() {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int index = 0; index < std::ssize(presets()); ++index) {
        Tile* tile = makeTile();
        tile->setFixedHeight(fontMetrics().height() * 11 / 2);
        tile->setMinimumWidth(fontMetrics().height() * 5);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(tile, index / columns, index % columns);
    }
    content()->addLayout(grid);
}

void WaysDialog::refresh() {
    QStringList explanations;
    for (qsizetype index = 0; index < std::ssize(presets()); ++index) {
        const Preset& preset = presets()[index];
        const bool isOn = preset.isOn(settings().access);
        const auto toggle = [this, &preset, isOn] {
            preset.turn(settings(), !isOn);
            refresh();
        };
        tile(index)->present({{},
                              preset.title(),
                              iconArt(preset.icon, preset.iconCount),
                              toggle,
                              isOn,
                              TileSpec::Kind::Switch,
                              preset.description()});
        if (isOn)
            explanations.append(preset.description());
    }
    m_explanation->setText(explanations.isEmpty() ? tr("Tick each way that helps.")
                                                  : explanations.join('\n'));
    showValues();
    content()->activate();
    resizeWithinScreen({600, 440});
}

} // namespace memorygame
