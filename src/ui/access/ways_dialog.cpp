#include "memorygame/ui/access/ways_dialog.h"

#include "memorygame/play/presets.h"
#include "memorygame/ui/access/switch_button.h"
#include "memorygame/ui/chooser/tile_row.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/widgets/seconds_box.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>

namespace memorygame {
namespace {

TileSpec::Art artOf(const Preset& preset) {
    const QHash<QByteArrayView, TileSpec::Art> art{
        {"screen-reader", iconArt(Icon::Speech)},     {"large-print", iconArt(Icon::Lens)},
        {"steady", iconArt(Icon::Pointer)},           {"one-switch", iconArt(Icon::Switches, 1)},
        {"two-switches", iconArt(Icon::Switches, 2)}, {"dwell", iconArt(Icon::Eye)}};
    return art.value(preset.key);
}

} // namespace

WaysDialog::WaysDialog(Settings settings, const QString& person, QWidget* parent)
    : Dialog(person.isEmpty() ? tr("Ways to play") : tr("Ways to play for %1").arg(person), parent),
      m_settings(std::move(settings)) {
    addTiles();
    m_explanation = addHint({});
    addSettings();
    content()->addStretch();
    addAcceptAndCancel(tr("Save"));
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

void WaysDialog::addSettings() {
    m_form = addForm();
    const Condition scans = [](const Access& access) { return access.switches > 0; };
    const Condition steadies = [](const Access& access) { return access.steadiesPresses(); };
    addSwitch(tr("S&witch:"), &Access::firstSwitch, &Access::secondSwitch, scans);
    addSwitch(tr("Switch that c&hooses:"), &Access::secondSwitch, &Access::firstSwitch,
              [](const Access& access) { return access.switches == 2; });
    addTime(tr("Seconds for a s&tep:"), &Access::stepTime, Access::shortestWait, Access::longestStep,
            [](const Access& access) { return access.switches == 1; });
    addTime(tr("Seconds of &rest that press:"), &Access::dwellTime, Access::shortestWait, Access::longestWait,
            [](const Access& access) { return access.dwell; });
    addTime(tr("Seconds to &ignore a second press:"), &Access::ignoreTime, {}, Access::longestWait, steadies);
    addTime(tr("Seconds to h&old a press:"), &Access::holdTime, {}, Access::longestWait, steadies);
    addChoice(tr("A click counts where it &began"), m_settings.access.forgivesSlips, steadies);
    addChoice(tr("&Untimed preview"), m_settings.untimedPreview,
              [](const Access& access) { return access.briefSpeech; });
    addChoice(tr("&Large text and buttons"), m_settings.access.largeControls,
              [](const Access&) { return true; });
}

void WaysDialog::addSwitch(const QString& label, Switch Access::* own, Switch Access::* other,
                           Condition isWanted) {
    auto* button = new SwitchButton(QString(label).remove('&'), this);
    m_form->addRow(label, button);
    m_rows.append({button, isWanted, [this, button, own] { button->setSwitch(m_settings.access.*own); }});
    connect(button, &SwitchButton::said, this, &WaysDialog::announce);
    connect(button, &SwitchButton::picked, this, [this, own, other](const Switch& wired) {
        Access& access = m_settings.access;
        if (access.*other == wired) // the two are never the same
            access.*other = access.*own;
        access.*own = wired;
        refresh();
    });
}

void WaysDialog::addTime(const QString& label, Milliseconds Access::* time, Milliseconds least,
                         Milliseconds most, Condition isWanted) {
    auto* box = new SecondsBox(least, most, this);
    m_form->addRow(label, box);
    m_rows.append({box, isWanted, [this, box, time] { box->setTime(m_settings.access.*time); }});
    connect(box, &SecondsBox::valueChanged, this,
            [this, box, time] { m_settings.access.*time = box->time(); });
}

void WaysDialog::addChoice(const QString& label, bool& value, Condition isWanted) {
    auto* box = new QCheckBox(label, this);
    m_form->addRow(box);
    m_rows.append({box, isWanted, [box, &value] { box->setChecked(value); }});
    connect(box, &QCheckBox::toggled, this, [&value](bool checked) { value = checked; });
}

void WaysDialog::refresh() {
    QStringList explanations;
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        const Preset& preset = presets()[index];
        const bool isOn = preset.isOn(m_settings.access);
        const auto toggle = [this, &preset, isOn] {
            preset.turn(m_settings, !isOn);
            refresh();
        };
        qobject_cast<Tile*>(m_tiles[index])
            ->present({{},
                       preset.title(),
                       artOf(preset),
                       toggle,
                       isOn,
                       TileSpec::Kind::Switch,
                       preset.description()});
        if (isOn)
            explanations.append(preset.description());
    }
    m_explanation->setText(explanations.isEmpty() ? tr("Tick each way that helps.")
                                                  : explanations.join('\n'));
    for (const Row& row : std::as_const(m_rows)) {
        row.show();
        m_form->setRowVisible(row.control, row.isWanted(m_settings.access));
    }
    content()->activate();
    resizeWithinScreen({600, 440});
}

void WaysDialog::applyTo(Settings& settings) const {
    settings.access = m_settings.access;
    settings.untimedPreview = m_settings.untimedPreview;
}

void WaysDialog::keyPressEvent(QKeyEvent* event) {
    if (!moveAmong(m_tiles, *event, [this](const QString& text) { announce(text); }))
        Dialog::keyPressEvent(event);
}

} // namespace memorygame
