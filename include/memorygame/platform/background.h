#pragma once

#include "memorygame/platform/progress.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

// These helpers keep slow work off the UI thread. Qt Concurrent would be a fourth library to load.

namespace memorygame {

/// Runs its jobs one after another, on a thread of its own.
class SerialPool : public QThreadPool {
public:
    SerialPool() {
        setMaxThreadCount(1);
        setExpiryTimeout(-1); // an expiring thread would wake an idle game
    }
};

/// Runs `work` on the pool, passing a Progress that reports to the future and hears when it is cancelled. The
/// work may outlive its caller, so it must own everything that it uses.
template <typename Work>
[[nodiscard]] auto runOn(QThreadPool& pool, Work work) {
    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, Progress>>>();
    promise->start();
    pool.start([promise, work = std::move(work)] {
        promise->addResult(work([&promise](int done, int total) {
            if (total > 0) {
                promise->setProgressRange(0, total);
                promise->setProgressValue(done);
            }
            return !promise->isCanceled();
        }));
        promise->finish();
    });
    return promise->future();
}

/// Calls runOn() with the global pool, without making other jobs wait for a thread.
template <typename Work>
[[nodiscard]] auto inBackground(Work work) {
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setExpiryTimeout(-1); // an expiring thread would wake an idle game
    return runOn(pool, [&pool, work = std::move(work)](const Progress& progress) {
        // QImage splits its work over this pool, so a job that waits for QImage must free its slot.
        pool.releaseThread();
        auto result = work(progress);
        pool.reserveThread();
        return result;
    });
}

/// Calls `done` with the result on the context's thread, unless the future is cancelled. Destroying the
/// context, or the watcher that is returned, cancels it without waiting.
template <typename Result, typename Done>
QFutureWatcherBase* whenDone(QFuture<Result> future, QObject* context, Done done) {
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QObject::destroyed, [future]() mutable { future.cancel(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        if (!watcher->isCanceled())
            done(watcher->result());
    });
    watcher->setFuture(future);
    return watcher;
}

} // namespace memorygame
