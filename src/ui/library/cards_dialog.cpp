#include "memorygame/ui/library/cards_dialog.h"

#include "memorygame/decks/import/importer.h"
#include "memorygame/decks/validate.h"
#include "memorygame/disk/background.h"
#include "memorygame/ui/dialogs/dialog_speech.h"
#include "memorygame/ui/library/entry_model.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTableView>
#include <QTemporaryDir>

namespace memorygame {
namespace {

struct StagedReading {
    Reading reading;
    /// Holds the copies of its pictures, if it has any.
    std::shared_ptr<QTemporaryDir> folder;
};

} // namespace

CardsDialog::CardsDialog(const QString& title, DeckLibrary library, QWidget* parent)
    : Dialog(title, parent), m_library(std::move(library)), m_form(addForm()), m_name(new QLineEdit(this)),
      m_model(new EntryModel(m_library, this)), m_table(makeTable(m_model, tr("Cards"), this)),
      m_notes(new QPlainTextEdit(this)), m_progress(new QProgressBar(this)) {
    m_form->addRow(tr("Deck &name:"), m_name);
    m_table->setIconSize({EntryModel::thumbnailSide, EntryModel::thumbnailSide});
    m_notes->setAccessibleName(tr("Notes on what was skipped"));
    m_notes->setReadOnly(true);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    m_notes->setTabChangesFocus(true);
    m_notes->setMaximumHeight(fontMetrics().height() * 6);
    m_notes->hide();
    m_progress->setAccessibleName(tr("Pictures read"));
    m_progress->setFormat(tr("Reading picture %v of %m"));
    m_progress->hide();
    content()->addWidget(m_table, 1);
    content()->addWidget(m_notes);
    content()->addWidget(m_progress);
    resizeWithinScreen({580, 620});
}

void CardsDialog::done(int result) {
    delete m_reading;
    delete m_saving;
    Dialog::done(result);
}

void CardsDialog::read(const DeckSource& source, int fewest,
                       const std::function<void(const Reading&)>& then) {
    const auto work = [source, fewest, library = m_library](const Progress& progress) {
        const auto [folder, error] =
            importerFor(source).copiesMedia ? library.makeStagingFolder() : DeckLibrary::Staging();
        if (!error.isEmpty())
            return StagedReading{.reading = {.error = tr("The pictures cannot be saved: %1.").arg(error)}};
        const Reading reading = readSource({source, folder ? folder->path() : QString(), progress, fewest});
        return StagedReading{reading, reading.entries.isEmpty() ? nullptr : folder};
    };
    delete m_reading;
    m_reading = whenDone(inBackground(work), this, [this, then](const StagedReading& staged) {
        m_reading.clear();
        m_progress->hide();
        m_staged.append(staged.folder);
        then(staged.reading);
    });
    connect(m_reading, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
    connect(m_reading, &QFutureWatcherBase::progressValueChanged, m_progress, [this](int done) {
        m_progress->setValue(done);
        m_progress->setVisible(done > 0);
    });
}

void CardsDialog::save(Deck deck) {
    deck.title = m_name->text().simplified();
    if (const auto problem = validate(deck)) {
        m_table->selectRow(static_cast<int>(problem->entry));
        showFailure(problem->text);
        return;
    }
    showProblem({});
    const auto work = [library = m_library, deck, stillNeeded = m_staged](const Progress& progress) {
        return library.save(deck, progress);
    };
    m_saving = whenDone(inBackground(work), this, [this](const DeckLibrary::Saved& result) {
        m_saving.clear();
        if (!result.error.isEmpty()) {
            showFailure(result.error);
            return;
        }
        Dialog::accept();
        emit saved(result.deck.id, result.note);
    });
}

void CardsDialog::showFailure(const QString& text) {
    show();
    showProblem(text);
}

void CardsDialog::showName(const QString& name) {
    fillSilently([&] {
        constexpr int longestName = 80;
        m_name->setMaxLength(longestName);
        m_name->setText(name);
    });
}

void CardsDialog::showCards(const QList<Entry>& entries) {
    m_model->setEntries(entries);
    if (Deck{.entries = entries}.hasPictures())
        m_table->verticalHeader()->setDefaultSectionSize(EntryModel::thumbnailSide + 6);
}

void CardsDialog::showNotes(const QStringList& notes) {
    constexpr qsizetype mostShown = 500; // laying out more would stall the window
    QStringList shown = notes.mid(0, mostShown);
    if (notes.size() > mostShown)
        shown.append(
            tr("And %1 more. memory-game --check-deck lists them all.").arg(notes.size() - mostShown));
    m_notes->setPlainText(shown.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace memorygame
