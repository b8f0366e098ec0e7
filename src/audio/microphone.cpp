#include "memorygame/audio/microphone.h"

#include "memorygame/media/audio.h"
#include "memorygame/platform/plugins.h"

#include <QCoreApplication>
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
#include <QPermissions>
#endif

namespace memorygame {
namespace {

/// Windows never asks. If its settings forbid the microphone, opening it fails.
QString refusedMicrophone() {
    return Microphone::tr(
        "The microphone cannot be opened. Allow the game to use it in the computer's privacy "
        "settings, or close any other program that uses it.");
}

} // namespace

/// Signals are emitted on the thread that made the microphone, and never after it is destroyed.
Microphone::Microphone() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    qApp->requestPermission(QMicrophonePermission(), this, [this](const QPermission& permission) {
        permission.status() == Qt::PermissionStatus::Granted ? open() : fail(refusedMicrophone());
    });
#else
    open();
#endif
}

void Microphone::open() {
    m_thread.run([this] {
        const Plugin plugin = loadPlugin(PluginId::Audio);
        auto* audio = qobject_cast<Audio*>(plugin.object);
        if (!audio) {
            fail(plugin.problem);
            return;
        }
        m_input.reset(audio->record([this](const Clip& part) {
            QMetaObject::invokeMethod(this, [this, part] { emit heard(part); });
        }));
        if (!m_input)
            fail(audio->hasMicrophone() ? refusedMicrophone() : tr("No microphone was found."));
    });
}

void Microphone::fail(const QString& problem) {
    QMetaObject::invokeMethod(this, [this, problem] { emit failed(problem); }, Qt::QueuedConnection);
}

Microphone::~Microphone() {
    m_thread.run([this] { m_input.reset(); });
}

} // namespace memorygame
