#pragma once

#include "memorygame/platform/progress.h"
#include "memorygame/ui/common/dialog.h"

#include <QFuture>

namespace memorygame {

/// A dialog that can ask for a PDF to be saved, and then offers to open that for printing.
class PdfDialog : public Dialog {
    Q_OBJECT

public:
    /// Writes the PDF in the background. Returns why it failed, as a sentence, or nothing.
    using Maker = std::function<QString(const QString& path, const Progress&)>;

    PdfDialog(const QString& title, QWidget* parent);

    /// Answers saveRequested(). The result says why it failed, or is empty.
    void followSaving(const QString& path, const QFuture<QString>& outcome);

signals:
    void saveRequested(const QString& path, const memorygame::PdfDialog::Maker& make);

protected:
    /// Asks where to save, unless a PDF is being saved already. `name` may be any text.
    void savePdf(const QString& title, const QString& name, const Maker& make);
    /// A subclass places this bar in its content.
    [[nodiscard]] QProgressBar* progressBar() const { return m_progress; }

private:
    QProgressBar* m_progress;
    QString m_saved;
    QPointer<QObject> m_saving;
};

} // namespace memorygame
