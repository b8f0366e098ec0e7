#pragma once

#include <QThread>
#include <QTimer>

#include <chrono>
#include <functional>
#include <utility>

namespace memorygame {

/// How long the work that a press sets off leaves the processor to the window, which shows that press.
/// For a timer of 20 ms or less, Windows would start a thread.
inline constexpr std::chrono::milliseconds timeToPaint{25};

/// A thread with an event loop, for objects that would stall the window. It starts for its first job.
class Worker {
public:
    Worker() { m_context.moveToThread(&m_thread); }

    /// Waits for the jobs that it has been given.
    ~Worker() {
        if (!m_isInUse)
            return;
        m_thread.start(); // if its timer has not
        run([this] { m_thread.quit(); });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    /// Jobs run in the order they are given. The first loads libraries, which slows every thread.
    void run(const std::function<void()>& job) {
        if (!std::exchange(m_isInUse, true))
            QTimer::singleShot(timeToPaint, Qt::CoarseTimer, &m_thread, [this] { m_thread.start(); });
        QMetaObject::invokeMethod(&m_context, job, Qt::QueuedConnection);
    }

    [[nodiscard]] bool isInUse() const { return m_isInUse; }

private:
    QThread m_thread;
    QObject m_context;
    bool m_isInUse = false;
};

} // namespace memorygame
