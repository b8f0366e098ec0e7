#pragma once

#include "memorygame/media/clip.h"
#include "memorygame/storage/settings.h"
#include "memorygame/ui/common/dialog.h"

namespace memorygame {

class LevelMeter;
class Microphone;
class Speakers;

/// Records one sound. The microphone is open only between Record and Stop.
class RecordDialog : public Dialog {
    Q_OBJECT

public:
    /// `words` are what is to be said, if that is known. The speakers must outlive it.
    RecordDialog(const QString& words, Speakers& speakers, QWidget* parent);
    ~RecordDialog() override;

    /// The recording without the silence around it. It is never empty once the dialog has been accepted.
    [[nodiscard]] const Clip& clip() const { return m_kept; }

    /// The editor plays sounds as most players will hear them.
    [[nodiscard]] static double volume() { return Settings::shareOf(Settings().volume); }
    void accept() override;
    void done(int result) override;

private:
    void start();
    void take(const Clip& part);
    void stop();
    void refresh();

    Speakers& m_speakers;
    std::unique_ptr<Microphone> m_microphone;
    Clip m_taken;
    Clip m_kept;
    QPushButton* m_record;
    QPushButton* m_play;
    LevelMeter* m_meter;
    QLabel* m_status = nullptr;
};

} // namespace memorygame
