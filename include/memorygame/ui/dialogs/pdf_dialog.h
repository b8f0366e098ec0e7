#pragma once

#include "memorygame/disk/progress.h"
#include "memorygame/ui/dialogs/dialog.h"

namespace memorygame {

/// A dialog that can save a PDF, and then offers to open that for printing.
class PdfDialog : public Dialog {
    Q_OBJECT

public:
    PdfDialog(const QString& title, QWidget* parent);

protected:
    /// It runs in the background, and returns nothing if it is cancelled.
    using Maker = std::function<QByteArray(const Progress&)>;

    /// Asks where, unless one is being saved. `name` may be any text.
    void savePdf(const QString& title, const QString& name, const Maker& make);
    /// To be placed in the content.
    [[nodiscard]] QProgressBar* progressBar() const { return m_progress; }

private:
    void saveAs(const QString& path, const Maker& make);

    QProgressBar* m_progress;
    QString m_saved;
    QPointer<QObject> m_saving;
};

/// Returns a sentence that says why it failed, or nothing. No bytes stand for one that was cancelled.
[[nodiscard]] QString writePdf(const QString& path, const QByteArray& pdf);

} // namespace memorygame
