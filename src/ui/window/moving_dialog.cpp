#include "memorygame/ui/window/moving_dialog.h"

#include "memorygame/platform/background.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/file_choosers.h"

#include <QBoxLayout>
#include <QDir>
#include <QProgressBar>
#include <QPushButton>

namespace memorygame {
namespace {

/// What did not arrive must be seen before the old computer is given away.
class ArrivalNotes : public Dialog {
public:
    ArrivalNotes(const QString& title, const QStringList& notes, QWidget* parent) : Dialog(title, parent) {
        constexpr qsizetype mostShown = 200;
        addText(notes.mid(0, mostShown).join('\n'));
        content()->addStretch();
        addClose();
        resizeWithinScreen({500, 0});
    }
};

} // namespace

MovingDialog::MovingDialog(QString path, QWidget* parent)
    : Dialog(tr("Move to another computer"), parent), m_path(std::move(path)),
      m_progress(new QProgressBar(this)) {
    const QString filter = tr("Memory Game backup (*.memorybackup)");
    const QString adding =
        tr("Its people, decks, scores, practice and settings join those that are here, and nothing is lost.");
    const auto addStep = [this](const QString& text, const QString& button,
                                const std::function<void()>& run) {
        addText(text);
        content()->addWidget(makeButton(button,
                                        [this, run] {
                                            if (!m_job)
                                                run();
                                        }),
                             0, Qt::AlignLeading);
    };
    if (m_path.isEmpty()) {
        addStep(tr("On the old computer, save everything in one file. It has everyone's photos and scores, "
                   "so keep it to yourself."),
                tr("&Save everything…"), [this, filter] {
                    chooseFileToSave(this, tr("Save everything"),
                                     "Memory Game " + QDate::currentDate().toString(Qt::ISODate), filter,
                                     [this](const QStringList& paths) { emit saveRequested(paths.first()); });
                });
        content()->addSpacing(8);
        addStep(tr("On the new computer, open that file.") + ' ' + adding, tr("&Open a file…"),
                [this, filter] {
                    chooseFile(this, tr("Open a file"), filter,
                               [this](const QStringList& paths) { emit addRequested(paths.first()); });
                });
        addClose();
    } else {
        addText(tr("Add what “%1” holds?").arg(QFileInfo(m_path).fileName()) + ' ' + adding);
        addAcceptAndCancel(tr("Add"));
    }
    m_progress->setAccessibleName(tr("Decks added"));
    m_progress->hide();
    content()->addWidget(m_progress);
    content()->addStretch();
    resizeWithinScreen({500, 0});
}

void MovingDialog::accept() {
    if (!m_job && !m_path.isEmpty())
        emit addRequested(m_path);
}

void MovingDialog::follow(QFutureWatcherBase* job, const QString& doing) {
    m_job = job;
    showProgressOf(job, m_progress);
    showProblem(doing);
}

void MovingDialog::followSaving(const QString& path, const QFuture<SharingResult>& saving) {
    const auto done = [this, path](const SharingResult& result) {
        m_job.clear();
        const QStringList lines =
            QStringList{tr("Saved as %1.").arg(QDir::toNativeSeparators(path))} + result.notes;
        showProblem(result.error.isEmpty() ? lines.join('\n') : result.error);
    };
    follow(whenDone(saving, this, done), tr("Saving…"));
}

void MovingDialog::followAdding(const QFuture<Arrival>& adding) {
    const auto done = [this](const Arrival& arrival) {
        m_job.clear();
        if (!arrival.error.isEmpty())
            return showProblem(arrival.error);
        Dialog::accept();
        emit added(arrival, tr("The file has been added. New here: %1.")
                                .arg(Wording::listed({tr("%n person(s)", nullptr, arrival.people),
                                                      tr("%n deck(s)", nullptr, arrival.decks),
                                                      tr("%n game(s)", nullptr, arrival.games)})));
        if (!arrival.notes.isEmpty())
            (new ArrivalNotes(windowTitle(), arrival.notes, parentWidget()))->open();
    };
    follow(whenDone(adding, this, done), tr("Reading…"));
}

} // namespace memorygame
