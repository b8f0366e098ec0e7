#include "memorygame/media/audio.h"

#include <QAudioDecoder>
#include <QAudioDevice>
#include <QAudioSink>
#include <QAudioSource>
#include <QBuffer>
#include <QEventLoop>
#include <QMediaDevices>
#include <QMutex>
#include <QTimer>
#include <QUrl>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

QAudioFormat formatWith(int channels) {
    QAudioFormat format;
    format.setSampleRate(Clip::rate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

Clip clipOf(const void* data, qsizetype bytes) {
    const auto* samples = static_cast<const qint16*>(data);
    return {{samples, samples + bytes / 2}};
}

/// A sink for each sound, because one that is kept open wakes the program for ever. QSoundEffect drops
/// sounds, and QMediaPlayer starts them late.
class Playback : public QObject {
public:
    Playback(const QAudioDevice& device, const QByteArray& stereo, std::function<void()> ended)
        : m_sink(new QAudioSink(device, formatWith(2))), m_data(new QBuffer(m_sink)) {
        // A sink is idle when it has taken the last byte, not when that has been heard. So silence follows,
        // enough to fill its buffer.
        const qsizetype buffered =
            m_sink->format().bytesForDuration(std::chrono::microseconds(120ms).count());
        m_sink->setBufferSize(buffered);
        m_data->setData(stereo + QByteArray(buffered, 0));
        m_data->open(QIODevice::ReadOnly);
        connect(m_sink, &QAudioSink::stateChanged, this,
                [this, ended = std::move(ended)](QAudio::State state) {
                    if (state == QAudio::StoppedState || (state == QAudio::IdleState && m_data->atEnd())) {
                        m_sink->disconnect(this);
                        deleteLater();
                        ended();
                    }
                });
    }

    ~Playback() override {
        m_sink->disconnect(this);
        m_sink->reset();
        // As it dies, Qt 6.4's sink runs the thread's waiting jobs, and one of those may delete this again.
        m_sink->deleteLater();
    }

    [[nodiscard]] bool start() {
        const QSignalBlocker notAnEnd(m_sink);
        m_sink->start(m_data);
        return m_sink->state() != QAudio::StoppedState;
    }

private:
    QAudioSink* m_sink;
    QBuffer* m_data;
};

} // namespace

class AudioPlugin : public QObject, public Audio {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.Audio/1")
    Q_INTERFACES(memorygame::Audio)

public:
    [[nodiscard]] Clip decode(const QString& path) override {
        const QMutexLocker lock(&m_decoding); // the first decoder sets Qt's backend up
        QEventLoop loop;
        QTimer patience; // a decoder never ends on a file that has a header and no sound
        patience.callOnTimeout(&loop, &QEventLoop::quit);
        Clip clip;
        QAudioDecoder decoder;
        connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] {
            const QAudioBuffer buffer = decoder.read();
            clip.samples += clipOf(buffer.constData<qint16>(), buffer.byteCount()).samples;
            patience.start();
            if (clip.isTooLong())
                loop.quit();
        });
        connect(&decoder, &QAudioDecoder::finished, &loop, &QEventLoop::quit);
        connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), &loop, &QEventLoop::quit);
        decoder.setAudioFormat(formatWith(1));
        decoder.setSource(QUrl::fromLocalFile(path));
        decoder.start();
        patience.start(3s);
        if (decoder.error() == QAudioDecoder::NoError)
            loop.exec();
        return clip;
    }

    [[nodiscard]] bool hasSpeakers() const override { return !QMediaDevices::defaultAudioOutput().isNull(); }

    [[nodiscard]] QObject* play(const QByteArray& stereo, std::function<void()> ended) override {
        if (!hasSpeakers())
            return nullptr;
        auto playback =
            std::make_unique<Playback>(QMediaDevices::defaultAudioOutput(), stereo, std::move(ended));
        return playback->start() ? playback.release() : nullptr;
    }

    [[nodiscard]] bool hasMicrophone() const override { return !QMediaDevices::defaultAudioInput().isNull(); }

    [[nodiscard]] QObject* record(std::function<void(const Clip&)> heard) override {
        if (!hasMicrophone())
            return nullptr;
        auto source = std::make_unique<QAudioSource>(QMediaDevices::defaultAudioInput(), formatWith(1));
        // Left to itself, PulseAudio hands over two seconds at a time.
        source->setBufferSize(source->format().bytesForDuration(std::chrono::microseconds(50ms).count()));
        QIODevice* input = source->start();
        if (!input || source->state() == QAudio::StoppedState)
            return nullptr;
        connect(input, &QIODevice::readyRead, source.get(), [input, heard = std::move(heard)] {
            const QByteArray bytes = input->readAll();
            heard(clipOf(bytes.constData(), bytes.size()));
        });
        return source.release();
    }

private:
    QMutex m_decoding;
};

} // namespace memorygame

#include "audio.moc"
