#include "memorygame/ui/dialogs/pdf_dialog.h"

#include "memorygame/disk/background.h"
#include "memorygame/disk/files.h"
#include "memorygame/ui/library/file_choosers.h"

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
                         [this, make](const QStringList& paths) { saveAs(paths.first(), make); });
}

void PdfDialog::saveAs(const QString& path, const Maker& make) {
    const auto work = [path, make](const Progress& progress) { return writePdf(path, make(progress)); };
    QFutureWatcherBase* saving = whenDone(inBackground(work), this, [this, path](const QString& error) {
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

QString writePdf(const QString& path, const QByteArray& pdf) {
    const QString cause = pdf.isEmpty() ? PdfDialog::tr("it was cancelled") : disk::write(path, pdf);
    return cause.isEmpty()
               ? QString()
               : PdfDialog::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace memorygame
