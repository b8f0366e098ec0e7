#include "memorygame/ui/decks/side_panel.h"

#include "memorygame/ui/board/card_button.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/silently.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace memorygame {
namespace {

/// What was only the name of a picture or a sound stays as text, so that nothing typed is lost.
void dropMedia(Side& side, MediaKey Side::* media) {
    (side.*media).clear();
    if (side.picture.isEmpty())
        side.crop = {};
    if (side.isBlank())
        side.text = side.name;
}

} // namespace

SidePanel::SidePanel(DeckLibrary library, QWidget* parent)
    : QWidget(parent), m_library(std::move(library)), m_heading(plainLabel({}, this)),
      m_picture(makeButton(tr("&Picture…"))), m_lookUp(makeButton(tr("Loo&k up…"))),
      m_crop(makeButton(tr("&Crop…"))), m_noPicture(makeButton(tr("Remove"))),
      m_sound(makeButton(tr("S&ound…"))), m_record(makeButton(tr("Recor&d…"))),
      m_listen(makeButton(tr("Lis&ten"))), m_noSound(makeButton(tr("Remove"))),
      m_showsText(new QCheckBox(tr("Show the te&xt too"), this)), m_name(new QLineEdit(this)),
      m_part(new QLineEdit(this)) {
    auto* previews = new QHBoxLayout;
    previews->setSpacing(0);
    for (const int column : {0, 1}) {
        auto* preview = new CardButton([] { return FaceStyle(); }, this);
        preview->setFixedSize(156, 136);
        preview->setFocusPolicy(Qt::NoFocus); // the keyboard chooses the side in the rows
        preview->setAccessibleName(column == 0 ? tr("Preview of the front") : tr("Preview of the back"));
        connect(preview, &CardButton::clicked, this, [this, column] { emit columnChosen(column); });
        previews->addWidget(preview);
        m_previews.append(preview);
    }
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    m_noPicture->setAccessibleName(tr("Remove the picture"));
    m_noSound->setAccessibleName(tr("Remove the sound"));
    m_lookUp->setAccessibleName(tr("Look up a picture"));
    m_name->setMaxLength(Deck::maxTextLength);
    m_part->setMaxLength(Deck::maxTitleLength);
    m_part->setToolTip(tr("A unit or a lesson, for the selected cards."));

    auto* buttons = new QGridLayout;
    buttons->setSpacing(0);
    for (QPushButton* button :
         {m_picture, m_lookUp, m_crop, m_noPicture, m_sound, m_record, m_listen, m_noSound})
        buttons->addWidget(button, buttons->count() / 4, buttons->count() % 4);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(4, 0, 4, 4);
    form->addRow(previews);
    form->addRow(m_heading);
    form->addRow(buttons);
    form->addRow(m_showsText);
    form->addRow(tr("Sa&id as:"), m_name);
    form->addRow(tr("Part of t&he deck:"), m_part);
    connectControls();
}

QPushButton* SidePanel::makeButton(const QString& text) {
    auto* button = new QPushButton(text, this);
    button->setAutoDefault(false);
    return button;
}

void SidePanel::connectControls() {
    connect(m_picture, &QPushButton::clicked, this, &SidePanel::pictureRequested);
    connect(m_lookUp, &QPushButton::clicked, this, &SidePanel::lookUpRequested);
    connect(m_part, &QLineEdit::textEdited, this,
            [this](const QString& part) { emit partTyped(partName(part)); });
    connect(m_crop, &QPushButton::clicked, this, &SidePanel::cropRequested);
    connect(m_sound, &QPushButton::clicked, this, &SidePanel::soundRequested);
    connect(m_record, &QPushButton::clicked, this, &SidePanel::recordingRequested);
    connect(m_listen, &QPushButton::clicked, this, [this] { emit listeningRequested(m_shownSound); });
    // The focus is moved first, because the button that was pressed is about to be disabled.
    connect(m_noPicture, &QPushButton::clicked, this, [this] {
        m_picture->setFocus();
        emit changed(tr("removing a picture"), [](Side& side) { dropMedia(side, &Side::picture); });
    });
    connect(m_noSound, &QPushButton::clicked, this, [this] {
        m_sound->setFocus();
        emit changed(tr("removing a sound"), [](Side& side) { dropMedia(side, &Side::sound); });
    });
    connect(m_showsText, &QCheckBox::toggled, this, [this](bool shows) {
        emit changed(tr("showing the text"),
                     [shows](Side& side) { side.text = shows ? side.name : QString(); });
    });
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        emit changed(
            tr("typing"),
            [name](Side& side) { side.name = name.simplified().normalized(QString::NormalizationForm_C); },
            m_name);
    });
}

void SidePanel::present(const Entry& entry, qsizetype number, int column) {
    const Side& side = column == 0 ? entry.front : entry.back;
    const Side& back = entry.back.isBlank() ? entry.front : entry.back;
    m_previews[0]->setLook(
        {.side = entry.front, .picture = pictureOf(entry.front), .highlighted = column == 0});
    m_previews[1]->setLook({.side = back,
                            .picture = pictureOf(back),
                            .isOtherSide = back != entry.front,
                            .highlighted = column != 0});
    silently([&] {
        m_heading->setText((column == 0 ? tr("Front of card %1") : tr("Back of card %1")).arg(number));
        for (QPushButton* button : {m_picture, m_lookUp, m_sound, m_record})
            button->setAccessibleDescription(m_heading->text());
        if (m_name->text().simplified() != side.name)
            m_name->setText(side.name);
        if (partName(m_part->text()) != entry.part)
            m_part->setText(entry.part);
    });
    for (QPushButton* button : {m_crop, m_noPicture})
        button->setEnabled(!side.picture.isEmpty());
    m_shownSound = side.sound;
    for (QPushButton* button : {m_listen, m_noSound})
        button->setEnabled(!side.sound.isEmpty());
    m_showsText->setEnabled(!side.picture.isEmpty() || !side.sound.isEmpty());
    showChecked(*m_showsText, !side.text.isEmpty());
    m_name->setEnabled(!side.isBlank());
    m_part->setEnabled(entry.id != EntryId::None);
}

int SidePanel::columnAt(QPoint global) const {
    for (const int column : {0, 1}) {
        if (m_previews[column]->rect().contains(m_previews[column]->mapFromGlobal(global)))
            return column;
    }
    return -1;
}

QImage SidePanel::pictureOf(const Side& side) {
    if (side.picture.isEmpty())
        return {};
    if (!m_pictures.contains(side.picture))
        m_pictures.insert(side.picture, new QImage(m_library.mediaPath(side.picture)));
    return *m_pictures.object(side.picture);
}

} // namespace memorygame
