#pragma once

#include "memorygame/media/clip.h"
#include "memorygame/storage/settings.h"
#include "memorygame/ui/common/dialog.h"

namespace memorygame {

class LevelMeter;
class Microphone;
class Speakers;

/// Records a sound for one word after another. The microphone is open only between Record and Stop.
class RecordDialog : public Dialog {
    Q_OBJECT

public:
    /// `words` are what is to be said, or empty where that is not known. The speakers must outlive it.
    RecordDialog(QStringList words, Speakers& speakers, QWidget* parent);
    ~RecordDialog() override;

    /// The editor plays sounds as most players will hear them.
    [[nodiscard]] static double volume() { return Settings::shareOf(Settings().volume); }
    void accept() override;
    void done(int result) override;

signals:
    /// The recording is without the silence around it, and never empty.
    void kept(qsizetype word, const memorygame::Clip& clip);

private:
    void showWord();
    void goOn();
    void start();
    void take(const Clip& part);
    void stop();
    void refresh();

    QStringList m_words;
    qsizetype m_word = 0;
    Speakers& m_speakers;
    std::unique_ptr<Microphone> m_microphone;
    Clip m_taken;
    Clip m_kept;
    QPushButton* m_record;
    QPushButton* m_play;
    LevelMeter* m_meter;
    QLabel* m_prompt = nullptr;
    QLabel* m_status = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace memorygame
