#pragma once

#include "memorygame/decks/progress.h"

#include <QObject>

#include <atomic>
#include <memory>

class QThread;

namespace memorygame {

/// Runs one piece of work at a time off the UI thread. Destroying it cancels the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    /// Calls `work` on a thread, and then `done` with its result on this one. Earlier work is cancelled.
    template <typename Result>
    void start(const std::function<Result(const Progress&)>& work,
               const std::function<void(const Result&)>& done) {
        const auto result = std::make_shared<Result>();
        launch([work, result](const Progress& progress) { *result = work(progress); },
               [done, result] { done(*result); });
    }

    /// Asks the work to stop, without waiting. Its `done` is not called.
    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    void progressed(int done, int total);
    /// The work has ended, cancelled or not.
    void stopped();

private:
    void launch(const std::function<void(const Progress&)>& work, const std::function<void()>& done);
    void cancelAndWait();

    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
    bool m_running = false;
    int m_launches = 0;
};

} // namespace memorygame
