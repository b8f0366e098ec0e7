#pragma once

#include <QThread>

#include <functional>

namespace memorygame {

/// A thread with an event loop, for objects that would stall the window. It starts at its first job.
class Worker {
public:
    Worker() { m_context.moveToThread(&m_thread); }

    /// Waits for the jobs that it has been given.
    ~Worker() {
        if (m_thread.isRunning())
            run([this] { m_thread.quit(); });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    /// Jobs run in the order they are given.
    void run(const std::function<void()>& job) {
        if (!hasStarted()) {
            m_thread.start();
            // The first job loads libraries, which slows every thread. So the window is let paint first.
            run([] { QThread::msleep(15); });
        }
        QMetaObject::invokeMethod(&m_context, job, Qt::QueuedConnection);
    }

    [[nodiscard]] bool hasStarted() const { return m_thread.isRunning(); }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace memorygame
