#include "memorygame/ui/dialogs/settings_dialog.h"

#include "memorygame/decks/languages.h"
#include "memorygame/storage/settings.h"
#include "memorygame/ui/look/glyphs.h"
#include "memorygame/ui/widgets/seconds_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QStyle>

namespace memorygame {

SettingsDialog::SettingsDialog(const Settings& settings, QWidget* parent)
    : Dialog(tr("Settings"), parent), m_language(new QComboBox(this)), m_missRule(new QComboBox(this)),
      m_missTime(new SecondsBox(Settings::shortestMiss, Settings::longestMiss, this)) {
    m_language->addItem(tr("The computer's own"), QString());
    for (const Language& language : languages())
        m_language->addItem(language.ownName, QString(language.code));
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    for (int index = 0; index < m_language->count(); ++index) // for a player who cannot read this one
        m_language->setItemIcon(index, glyphIcon(Glyph::Globe));
    // In the order of MissRule.
    m_missRule->addItems({tr("As long as the mode says"), tr("For a set time"), tr("Until the next press")});
    m_missRule->setCurrentIndex(static_cast<int>(settings.missRule));
    m_missTime->setTime(settings.missTime);
    QFormLayout* form = addForm();
    form->setSpacing(10);
    form->addRow(tr("&Language:"), m_language);
    form->addRow(tr("A &miss stays up:"), m_missRule);
    form->addRow(tr("Time in &seconds:"), m_missTime);

    addChoice(tr("&Untimed preview"), tr("The cards show until you press Ready."), &Settings::untimedPreview);
    addChoice(tr("Matched cards go &blank"), tr("They keep their place on the board."),
              &Settings::blankMatched);
    addChoice(tr("&Just play"), tr("No counters, score or verdict, in any mode."), &Settings::justPlay);
    addChoice(tr("&Celebrate a win"), tr("Confetti, for two seconds."), &Settings::celebration);
    addChoice(tr("The computer plays &quickly"), tr("It does not wait for a screen reader to finish."),
              &Settings::quickComputer);
    addChoice(tr("Show &names"), tr("Each picture has its name under it."), &Settings::pictureNames);
    addChoice(tr("&Whole photos"), tr("No photo is cut to fill its card."), &Settings::wholePictures);
    addChoice(tr("&Edge labels"), tr("Letters and numbers along the edges of the board."),
              &Settings::coordinates);
    addVolume(settings.volume);
    addChoice(tr("Say the car&ds"),
              tr("A voice says each card and the result. It is for players with no screen reader."),
              &Settings::sayCards);
    addChoice(tr("&Hear where a card is"),
              tr("A higher note for a higher row, and left or right for the column."),
              &Settings::soundPlaces);
    for (const auto& [box, option] : std::as_const(m_choices))
        box->setChecked(settings.*option);
    content()->addStretch();
    addAcceptAndCancel(tr("Save"));
    resizeWithinScreen({440, 0});

    const auto enableTime = [this] {
        m_missTime->setEnabled(m_missRule->currentIndex() == static_cast<int>(MissRule::Timed));
    };
    enableTime();
    connect(m_missRule, &QComboBox::currentIndexChanged, this, enableTime);
}

void SettingsDialog::addVolume(int volume) {
    constexpr int step = 10;
    m_volume = new QSlider(Qt::Horizontal, this);
    m_volume->setRange(Settings::softest, Settings::loudest);
    m_volume->setSingleStep(step);
    m_volume->setPageStep(step);
    m_volume->setTracking(false);
    m_volume->setValue(volume);
    connect(m_volume, &QSlider::valueChanged, this, &SettingsDialog::volumeTried);
    content()->addSpacing(12);
    addForm()->addRow(tr("&Volume:"), m_volume);
}

void SettingsDialog::addChoice(const QString& text, const QString& explanation, bool Settings::* option) {
    auto* box = new QCheckBox(text, this);
    m_choices.append({box, option});
    box->setAccessibleDescription(explanation);
    content()->setSpacing(4);
    content()->addSpacing(8);
    content()->addWidget(box);
    QLabel* label = addHint(explanation);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setIndent(style()->pixelMetric(QStyle::PM_IndicatorWidth, nullptr, box) + 7);
}

void SettingsDialog::applyTo(Settings& settings) const {
    settings.language = m_language->currentData().toString();
    settings.missRule = static_cast<MissRule>(m_missRule->currentIndex());
    settings.missTime = m_missTime->time();
    settings.volume = m_volume->value();
    for (const auto& [box, option] : m_choices)
        settings.*option = box->isChecked();
}

} // namespace memorygame
