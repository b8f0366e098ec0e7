#pragma once

#include "memorygame/media/clip.h"
#include "memorygame/platform/worker.h"

namespace memorygame {

/// Listens for as long as it lives, on a thread of its own, once the system has allowed it.
class Microphone : public QObject {
    Q_OBJECT

public:
    Microphone();
    ~Microphone() override;

signals:
    /// Delivers the next few hundredths of a second of sound.
    void heard(const memorygame::Clip& part);
    /// `problem` is a sentence for the player.
    void failed(const QString& problem);

private:
    void open();
    void fail(const QString& problem);

    /// Used only on m_thread.
    std::unique_ptr<QObject> m_input;
    Worker m_thread;
};

} // namespace memorygame
