#include "memorygame/ui/library/import_dialog.h"

#include "memorygame/disk/background.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/library/entry_model.h"
#include "memorygame/ui/library/table_picker.h"
#include "memorygame/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

namespace memorygame {

ImportDialog::ImportDialog(DeckSource source, const DeckLibrary& library, QWidget* parent)
    : CardsDialog(tr("New deck"), library, parent), m_source(std::move(source)),
      m_picker(new TablePicker(this)), m_summary(new HintLabel(tr("Reading…"), this)),
      m_model(new EntryModel(library, this)), m_table(makeTable(m_model, tr("Cards"), this)) {
    m_picker->hide();
    m_table->setIconSize({Thumbnails::side, Thumbnails::side});
    m_table->setMinimumHeight(fontMetrics().height() * 7);
    content()->addWidget(m_picker, 1);
    content()->addWidget(m_summary);
    content()->addWidget(m_table, 1);
    addNotesAndProgress();
    m_save = addAcceptAndCancel(tr("Save and play"));
    resizeWithinScreen({820, 700});
    connect(m_picker, &TablePicker::changed, this, [this](const TableChoice& choice) {
        m_source.table = choice;
        if (!isSaving())
            startReading();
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
    setWindowTitle(import.deck.id.isOwn() ? tr("Update deck") : tr("New deck"));
    if (!nameField()->isModified())
        showName(import.deck.title);
    if (reading.table) {
        m_picker->present(*reading.table, import.deck.table);
        m_picker->show();
    }
    m_model->setEntries(reading.entries);
    if (import.folder && std::ranges::any_of(reading.entries, &Entry::hasMedia))
        m_table->verticalHeader()->setMinimumSectionSize(Thumbnails::side + 6);
    showNotes(reading.notes);
    m_summary->setText(
        Wording::sentences({tr("%n pair(s) of cards read", nullptr, static_cast<int>(reading.entries.size())),
                            reading.notes.isEmpty() ? QString()
                                                    : tr("%n note(s) on what was skipped or guessed", nullptr,
                                                         static_cast<int>(reading.notes.size()))}));
    // It may be read once the file is mended, or the disk has room.
    m_save->setText(reading.error.isEmpty() ? tr("Save and play") : tr("Try again"));
    m_save->setEnabled(true);
    m_save->setDefault(true);
    if (std::exchange(m_atOnce, false) && reading.error.isEmpty()) {
        askOrSave();
        return;
    }
    show();
    showProblem(reading.error);
    announce(m_summary->text());
    if (const Entry first = reading.entries.value(0); m_source.table && !reading.entries.isEmpty())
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

void ImportDialog::askOrSave() {
    const auto saveWith = [this](MissingPictures missing) {
        keep(m_import.folder);
        save(m_import.result(missing));
    };
    const auto keepAll = std::bind_front(saveWith, MissingPictures::Keep);
    const Deck& deck = m_import.deck;
    const int missing = m_import.missingPictures();
    if (missing == 0 && !deck.edited) {
        keepAll();
        return;
    }
    show();
    const QString edits =
        deck.edited
            ? tr("You have changed the cards of “%1” here. Updating it from its source undoes those changes.")
                  .arg(deck.title)
            : QString();
    if (missing == 0) {
        confirm(this, edits, tr("&Update"), keepAll);
        return;
    }
    // The library may have the only copies that are left.
    const QString pictures =
        tr("%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?", nullptr,
           missing)
            .arg(deck.title);
    ask(this, Wording::sentences({edits, pictures}),
        {{tr("&Keep them", nullptr, missing), keepAll, true},
         {tr("&Remove them", nullptr, missing), std::bind_front(saveWith, MissingPictures::Remove)}});
}

} // namespace memorygame
