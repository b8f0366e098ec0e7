#include "memorygame/ui/settings/ways_dialog.h"

#include "memorygame/session/presets.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/tile_row.h"

#include <QKeyEvent>

namespace memorygame {

WaysDialog::WaysDialog(const Settings& settings, const QString& person, QWidget* parent)
    : SettingsDialog(person.isEmpty() ? tr("Ways to play") : tr("Ways to play for %1").arg(person), settings,
                     parent) {
    addTiles();
    m_explanation = addHint({});
    addRows(Setting::Page::WaysToPlay);
    refresh();
    m_tiles.first()->setFocus();
}

void WaysDialog::addTiles() {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int index = 0; index < std::ssize(presets()); ++index) {
        auto* tile = new Tile(this);
        tile->setFixedHeight(fontMetrics().height() * 11 / 2);
        tile->setMinimumWidth(fontMetrics().height() * 5);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(tile, index / columns, index % columns);
        m_tiles.append(tile);
    }
    content()->addLayout(grid);
}

void WaysDialog::refresh() {
    QStringList explanations;
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        const Preset& preset = presets()[index];
        const bool isOn = preset.isOn(settings().access);
        const auto toggle = [this, &preset, isOn] {
            preset.turn(settings(), !isOn);
            refresh();
        };
        qobject_cast<Tile*>(m_tiles[index])
            ->present({{},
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

void WaysDialog::keyPressEvent(QKeyEvent* event) {
    if (!moveAmong(m_tiles, *event, [this](const QString& text) { announce(text); }))
        Dialog::keyPressEvent(event);
}

} // namespace memorygame
