#pragma once

#include "memorygame/platform/after_painting.h"

#include <QThread>

#include <functional>
#include <utility>

namespace memorygame {

/// A thread with an event loop, for objects that would stall the window. It starts for its first job.
class Worker {
public:
    Worker() { m_context.moveToThread(&m_thread); }

    /// Waits for the queued jobs to finish.
    ~Worker() {
        if (!m_isInUse)
            return;
        m_thread.start(); // if nothing has been painted yet
        run([this] { m_thread.quit(); });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    /// Jobs run in order. The first waits for painting, because loading libraries slows every thread.
    void run(const std::function<void()>& job) {
        if (!std::exchange(m_isInUse, true))
            afterPainting(&m_thread, [this] { m_thread.start(); });
        QMetaObject::invokeMethod(&m_context, job, Qt::QueuedConnection);
    }

    [[nodiscard]] bool isInUse() const { return m_isInUse; }

private:
    QThread m_thread;
    QObject m_context;
    bool m_isInUse = false;
};

} // namespace memorygame
