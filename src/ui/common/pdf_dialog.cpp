#include "memorygame/ui/common/pdf_dialog.h"

#include "memorygame/platform/background.h"
#include "memorygame/ui/common/file_choosers.h"

#include <QDesktopServices>
#include <QDir>
#include <QProgressBar>
#include <QUrl>

namespace memorygame {

PdfDialog::PdfDialog(const QString& title, QWidget* parent)
    : Dialog(title, parent), m_progress(new QProgressBar(this)) {
    m_progress->setAccessibleName(tr("Pages made"));
    m_progress->hide();
}

void PdfDialog::savePdf(const QString& title, const QString& name, const Maker& make) {
    if (!m_saving)
        chooseFileToSave(this, title, name, tr("PDF (*.pdf)"),
                         [this, make](const QStringList& paths) { emit saveRequested(paths.first(), make); });
}

void PdfDialog::followSaving(const QString& path, const QFuture<QString>& outcome) {
    QFutureWatcherBase* saving = whenDone(outcome, this, [this, path](const QString& error) {
        m_saving.clear();
        m_progress->hide();
        if (error.isEmpty() && std::exchange(m_saved, path).isEmpty())
            addButton(tr("&Open it to print"),
                      [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_saved)); });
        showProblem(error.isEmpty() ? tr("Saved as %1.").arg(QDir::toNativeSeparators(path)) : error);
    });
    showProgressOf(saving, m_progress);
    m_saving = saving;
}

} // namespace memorygame
