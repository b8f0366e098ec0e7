#include "memorygame/ui/decks/record_dialog.h"

#include "memorygame/audio/microphone.h"
#include "memorygame/audio/speakers.h"
#include "memorygame/paint/theme.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/glyphs.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <cmath>

namespace memorygame {

/// Not a progress bar, which a screen reader would read out into the recording.
class LevelMeter : public QWidget {
public:
    explicit LevelMeter(QWidget* parent) : QWidget(parent) { setFixedHeight(fontMetrics().height() * 2); }

    /// The level rises at once and falls slowly, so that the eye can follow it.
    void show(double peak) {
        constexpr double decibels = 48;
        m_level = std::max(m_level - 0.04, 1 + 20 * std::log10(peak) / decibels);
        update();
    }

    void clear() {
        m_level = 0;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int bars = 24;
        const Theme& theme = themeOf(palette());
        const qreal step = 1.0 * width() / bars;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int bar = 0; bar < bars; ++bar) {
            const bool isLit = bar < m_level * bars;
            const qreal tall = (height() - 2) * (0.3 + 0.7 * bar / (bars - 1));
            painter.setPen(isLit ? theme.accent : theme.outline);
            painter.setBrush(isLit ? theme.accent : theme.surface);
            painter.drawRoundedRect(QRectF((bar + 0.2) * step, (height() - tall) / 2, step * 0.6, tall), 3,
                                    3);
        }
    }

private:
    double m_level = 0;
};

RecordDialog::RecordDialog(QStringList words, Speakers& speakers, QWidget* parent)
    : Dialog(tr("Record a sound"), parent), m_words(std::move(words)), m_speakers(speakers),
      m_record(makeButton({}, [this] { m_microphone ? stop() : start(); })),
      m_play(makeButton(tr("&Listen"), [this] { m_speakers.playClip(m_kept, volume()); })),
      m_meter(new LevelMeter(this)) {
    m_prompt = addText();
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_record, m_play}) {
        setButtonSize(*button, fontInfo().pixelSize() * 1.25);
        row->addWidget(button);
    }
    m_play->setIcon(glyphIcon(Glyph::Sound));
    content()->addLayout(row);
    content()->addWidget(m_meter);
    m_status = addText();
    content()->addStretch();
    addAcceptAndCancel(tr("Keep"));
    m_next = addButton(tr("&Next word"), [this] { goOn(); });
    m_next->setAccessibleDescription(tr("Keeps the recording, if there is one."));
    m_next->setToolTip(m_next->accessibleDescription());
    connect(&speakers, &Speakers::failed, this,
            [this](const Sound&, const QString& problem) { showProblem(problem); });
    showWord();
    resizeWithinScreen({440, 0});
    m_record->setFocus();
}

RecordDialog::~RecordDialog() = default;

void RecordDialog::showWord() {
    const QString& words = m_words[m_word];
    m_prompt->setText(words.isEmpty() ? tr("Press Record, speak, and press it again to stop.")
                                      : tr("Press Record, say “%1”, and press it again to stop.").arg(words));
    m_next->setVisible(m_word + 1 < m_words.size());
    refresh();
}

void RecordDialog::goOn() {
    const bool wasRecording = m_microphone != nullptr;
    if (wasRecording)
        stop();
    if (!m_kept.isEmpty())
        emit kept(m_word, std::exchange(m_kept, {}));
    else if (wasRecording) // in silence
        return;
    ++m_word;
    showProblem({});
    m_record->setFocus();
    showWord();
    announce(m_words[m_word]);
}

void RecordDialog::start() {
    m_speakers.stop();
    showProblem({});
    m_taken = {};
    m_microphone = std::make_unique<Microphone>();
    // Queued, because either may destroy the microphone.
    connect(m_microphone.get(), &Microphone::heard, this, &RecordDialog::take, Qt::QueuedConnection);
    connect(
        m_microphone.get(), &Microphone::failed, this,
        [this](const QString& problem) {
            m_microphone.reset();
            refresh();
            showProblem(problem);
        },
        Qt::QueuedConnection);
    m_record->setFocus();
    refresh();
}

void RecordDialog::take(const Clip& part) {
    if (!m_microphone)
        return;
    m_taken.samples += part.samples.mid(0, Clip::mostSamples - m_taken.samples.size());
    m_meter->show(part.peak());
    m_taken.samples.size() == Clip::mostSamples ? stop() : refresh();
}

/// A silent recording does not replace the previous one.
void RecordDialog::stop() {
    m_microphone.reset();
    if (const Clip said = m_taken.trimmed(); said.isEmpty()) {
        showProblem(tr("Nothing was heard. Check the microphone, and speak closer to it."));
    } else {
        m_kept = said;
        m_speakers.playClip(m_kept, volume());
    }
    refresh();
}

void RecordDialog::refresh() {
    const QString kept =
        m_kept.isEmpty()
            ? tr("Up to 30 seconds. The silence around it is cut off.")
            : tr("Recorded: %1 s. Keep it, or record it again.").arg(Wording::tenths(m_kept.seconds()));
    silently([&] {
        m_record->setText(m_microphone ? tr("Stop &recording") : tr("&Record"));
        m_record->setIcon(glyphIcon(m_microphone ? Glyph::Stop : Glyph::Record));
        m_play->setEnabled(!m_microphone && !m_kept.isEmpty());
        m_play->setAccessibleDescription(kept);
        m_status->setText(m_microphone ? tr("Recording: %1 s").arg(Wording::tenths(m_taken.seconds()))
                                       : kept);
    });
    if (!m_microphone)
        m_meter->clear();
}

void RecordDialog::accept() {
    if (m_microphone)
        stop();
    else if (m_kept.isEmpty() && m_word > 0) // the earlier words are kept already
        return Dialog::accept();
    else if (m_kept.isEmpty())
        showProblem(tr("Nothing has been recorded yet."));
    if (m_kept.isEmpty())
        return;
    Dialog::accept();
    emit kept(m_word, m_kept);
}

void RecordDialog::done(int result) {
    m_microphone.reset();
    m_speakers.stop();
    Dialog::done(result);
}

} // namespace memorygame
