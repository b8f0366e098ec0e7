#pragma once

#include "memorygame/moving/backup.h"
#include "memorygame/ui/common/dialog.h"

#include <QFuture>

namespace memorygame {

/// Saves everything in one file, or adds what such a file holds.
class MovingDialog : public Dialog {
    Q_OBJECT

public:
    /// With a `path`, it only asks whether to add that file.
    MovingDialog(QString path, QWidget* parent);

    // These answer the two requests.
    void followSaving(const QString& path, const QFuture<SharingResult>& saving);
    void followAdding(const QFuture<Arrival>& adding);
    void accept() override;

signals:
    void saveRequested(const QString& path);
    void addRequested(const QString& path);
    /// Emitted after the dialog has closed, with a sentence on what has been added.
    void added(const memorygame::Arrival& arrival, const QString& news);

private:
    void follow(QFutureWatcherBase* job, const QString& doing);

    QString m_path;
    QProgressBar* m_progress;
    QPointer<QObject> m_job;
};

} // namespace memorygame
