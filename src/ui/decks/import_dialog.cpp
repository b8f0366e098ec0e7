#include "memorygame/ui/decks/import_dialog.h"

#include "memorygame/platform/background.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/decks/column_picker.h"
#include "memorygame/ui/decks/entry_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

namespace memorygame {

ImportDialog::ImportDialog(DeckSource source, const DeckLibrary& library, const Owners& owners,
                           QWidget* parent)
    : CardsDialog(tr("New deck"), library, owners, parent), m_source(std::move(source)),
      m_picker(new ColumnPicker(this)), m_summary(new HintLabel(tr("Reading…"), this)),
      m_model(new EntryModel(library, this)), m_rowView(makeRowView(m_model, tr("Cards"), this)) {
    m_picker->hide();
    m_rowView->setIconSize({Thumbnails::side, Thumbnails::side});
    m_rowView->setMinimumHeight(fontMetrics().height() * 7);
    content()->addWidget(m_picker, 1);
    content()->addWidget(m_summary);
    content()->addWidget(m_rowView, 1);
    addNotesAndProgress();
    m_save = addAcceptAndCancel(tr("Save and play"));
    m_saveAsNew = addButton(tr("Save &as a new deck"), [this] {
        if (!isSaving() && !m_reading)
            saveAsNewDeck();
    });
    m_saveAsNew->hide();
    resizeWithinScreen({820, 700});
    connect(m_picker, &ColumnPicker::changed, this, [this](const ReadOptions& choice) {
        m_source.readOptions = choice;
        if (!isSaving())
            startReading();
    });
    connect(nameField(), &QLineEdit::textChanged, this, [this] {
        const bool updated = !m_saveAsNew->isHidden();
        if (!m_reading)
            showWhatSavingDoes();
        if (updated && !isUpdate())
            announce(tr("Under another name, it is a new deck."));
    });
    startReading();
}

void ImportDialog::importAtOnce() {
    m_atOnce = true;
    setWindowModality(Qt::WindowModal);
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    connect(patience, &QTimer::timeout, this, &QWidget::show);
    connect(this, &QDialog::finished, patience, &QTimer::stop);
    patience->start(std::chrono::milliseconds{250});
}

void ImportDialog::startReading() {
    m_save->setEnabled(m_save->hasFocus()); // disabling it would push the focus on to Cancel
    delete m_reading;
    m_reading = whenDone(inBackground(std::bind_front(&DeckImport::read, library(), m_source)), this,
                         std::bind_front(&ImportDialog::showImport, this));
    follow(m_reading);
}

void ImportDialog::showImport(const DeckImport& import) {
    m_reading.clear();
    m_import = import;
    const Reading& reading = import.reading;
    if (!nameField()->isModified())
        showName(m_mayUpdate ? import.result().title : import.newDeck.title);
    if (reading.preview) {
        m_picker->present(*reading.preview, import.newDeck.source.readOptions);
        m_picker->show();
    }
    m_model->setEntries(reading.entries);
    if (import.reading.folder && std::ranges::any_of(reading.entries, &Entry::hasMedia))
        m_rowView->verticalHeader()->setMinimumSectionSize(Thumbnails::side + 6);
    showNotes(reading.notes);
    showWhatSavingDoes();
    m_save->setEnabled(true);
    m_save->setDefault(true);
    if (std::exchange(m_atOnce, false) && reading.error.isEmpty()) {
        askOrSave();
        return;
    }
    show();
    showProblem(reading.error);
    announce(m_summary->text());
    if (const Entry first = reading.entries.value(0); m_source.readOptions && !reading.entries.isEmpty())
        announce(tr("The first is %1 and %2.").arg(first.front.name, first.back.name));
}

void ImportDialog::accept() {
    if (isSaving() || m_reading)
        return;
    showProblem({});
    if (m_import.reading.error.isEmpty())
        askOrSave();
    else
        startReading();
}

bool ImportDialog::isUpdate() const {
    return m_mayUpdate && m_import.kind != DeckImport::Kind::NewDeck &&
           nameField()->text().simplified() == m_import.stored.title.left(Deck::maxTitleLength).simplified();
}

void ImportDialog::showWhatSavingDoes() {
    const Reading& reading = m_import.reading;
    const bool updates = isUpdate();
    const bool changes = updates && m_import.kind == DeckImport::Kind::Update;
    ownerBox()->suggestFor(updates ? m_import.stored : m_import.newDeck);
    const int notes = static_cast<int>(reading.notes.size());
    const QString summary = Wording::sentences(
        {tr("%n pair(s) of cards read", nullptr, static_cast<int>(reading.entries.size())),
         notes == 0 ? QString() : tr("%n note(s) on what was skipped or guessed", nullptr, notes),
         updates ? m_import.news() : QString()});
    m_summary->setText(summary);
    setWindowTitle(updates ? tr("Update deck") : tr("New deck"));
    m_saveAsNew->setVisible(updates);
    if (!reading.error.isEmpty()) // it may be read once the file is mended, or the disk has room
        m_save->setText(tr("Try again"));
    else if (updates)
        m_save->setText(changes ? tr("Update and play") : tr("Play"));
    else
        m_save->setText(tr("Save and play"));
}

void ImportDialog::askOrSave() {
    if (!isUpdate()) {
        saveAsNewDeck();
        return;
    }
    const auto update = [this] {
        keep(m_import.reading.folder);
        save(m_import.update.deck);
    };
    const int missing = m_import.update.missingPictures;
    if (missing == 0) {
        update();
        return;
    }
    show();
    // The library may have the only copies that are left.
    ask(this,
        tr("%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?", nullptr,
           missing)
            .arg(m_import.stored.title),
        {{tr("&Keep them", nullptr, missing), update, true},
         {tr("&Remove them", nullptr, missing), [this, update] {
              m_import.removeMissingPictures();
              update();
          }}});
}

void ImportDialog::saveAsNewDeck() {
    const QString name = nameField()->text().simplified();
    keep(m_import.reading.folder);
    ownerBox()->suggestFor(m_import.newDeck);
    save(name == m_import.newDeck.title ? m_import.newDeck : m_import.named(name));
}

} // namespace memorygame
