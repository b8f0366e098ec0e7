#include "memorygame/ui/library/cards_dialog.h"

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

    connect(&m_job, &BackgroundJob::progressed, this, &CardsDialog::showProgress);
    connect(&m_job, &BackgroundJob::stopped, m_progress, &QWidget::hide);
}

CardsDialog::~CardsDialog() = default;

void CardsDialog::reject() {
    if (m_saving)
        return;
    if (!isBusy()) {
        Dialog::reject();
        return;
    }
    // Waiting here for the pictures in hand would stall the window.
    m_job.cancel();
    m_progress->setFormat(tr("Stopping…"));
    connect(&m_job, &BackgroundJob::stopped, this, [this] { Dialog::reject(); });
}

void CardsDialog::read(const DeckSource& source, int fewest,
                       const std::function<void(const Reading&)>& done) {
    if (!source.isWordList() && !m_staging)
        m_staging = m_library.makeStagingFolder();
    if (m_staging && !m_staging->isValid()) {
        done({.error = tr("The pictures cannot be saved: %1").arg(m_staging->errorString())});
        return;
    }
    m_job.start<Reading>(
        [source, fewest, folder = m_staging ? m_staging->path() : QString()](const Progress& progress) {
            return source.read(folder, progress, fewest).reading;
        },
        done);
}

void CardsDialog::save(Deck deck) {
    deck.title = m_name->text().simplified();
    deck.entries = m_model->entries();
    if (const QString problem = problemWith(deck); !problem.isEmpty()) {
        show();
        showProblem(problem);
        return;
    }
    m_saving = true;
    m_job.start<DeckLibrary::Saved>(
        [library = m_library, deck](const Progress&) { return library.save(deck); },
        [this](const DeckLibrary::Saved& result) {
            m_saving = false;
            if (!result.error.isEmpty()) {
                show();
                showProblem(result.error);
                return;
            }
            Dialog::accept();
            emit saved(result.deck);
        });
}

QString CardsDialog::problemWith(const Deck& deck) {
    if (deck.title.isEmpty())
        return tr("The deck needs a name.");
    if (deck.entries.size() < Deck::minEntries)
        return tr("A deck needs at least two cards.");
    if (deck.entries.size() > (deck.holds(Face::Kind::Picture) ? Deck::maxPictures : Deck::maxRows))
        return tr("A deck can have at most 2,000 pictures or 20,000 rows.");
    DistinctNames names;
    for (int row = 0; row < deck.entries.size(); ++row) {
        if (const QString& name = deck.entries[row].front.name;
            deck.holds(Face::Kind::Picture) && names.take(name) != name) {
            m_table->selectRow(row);
            return tr("Two pictures are called “%1”. Each needs its own name, to be told apart by ear.")
                .arg(name);
        }
        for (const Face& face : {deck.entries[row].front, deck.entries[row].back}) {
            if (face.name.isEmpty() || face.name.toUcs4().size() > Deck::maxTextLength) {
                m_table->selectRow(row);
                return tr("Card %1 needs a text of 1 to 200 characters on each side.").arg(row + 1);
            }
        }
    }
    return {};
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
    if (Deck{.entries = entries}.holds(Face::Kind::Picture))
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

void CardsDialog::showProgress(int done, int total) {
    m_progress->setMaximum(total);
    m_progress->setValue(done);
    m_progress->show();
}

} // namespace memorygame
