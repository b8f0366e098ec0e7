#include "memorygame/ui/library/background_job.h"

#include <QThread>

namespace memorygame {

BackgroundJob::BackgroundJob() = default;

BackgroundJob::~BackgroundJob() {
    cancelAndWait();
}

void BackgroundJob::launch(const std::function<void(const Progress&)>& work,
                           const std::function<void()>& done) {
    cancelAndWait();
    m_cancelled = false;
    m_running = true;
    m_thread.reset(QThread::create(work, [this](int finished, int total) {
        if (total > 0)
            emit progressed(finished, total);
        return !m_cancelled;
    }));
    connect(m_thread.get(), &QThread::finished, this, [this, done, launch = ++m_launches] {
        if (launch != m_launches)
            return;
        m_running = false;
        emit stopped();
        if (!m_cancelled)
            done();
    });
    m_thread->start();
}

void BackgroundJob::cancelAndWait() {
    cancel();
    if (m_thread)
        m_thread->wait();
}

} // namespace memorygame
