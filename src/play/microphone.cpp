#include "memorygame/play/microphone.h"

#include "memorygame/decks/plugins.h"
#include "memorygame/sound/audio.h"

namespace memorygame {

/// Its signals come on the thread that made it, and never once it has gone.
Microphone::Microphone() {
    m_thread.run([this] {
        const Plugin plugin = loadPlugin(PluginId::Audio);
        auto* audio = qobject_cast<Audio*>(plugin.object);
        const auto pass = [this](const Clip& part) {
            QMetaObject::invokeMethod(this, [this, part] { emit heard(part); });
        };
        m_input.reset(audio ? audio->record(pass) : nullptr);
        if (const QString problem = audio ? tr("No microphone was found.") : plugin.problem; !m_input)
            QMetaObject::invokeMethod(this, [this, problem] { emit failed(problem); });
    });
}

Microphone::~Microphone() {
    m_thread.run([this] { m_input.reset(); });
}

} // namespace memorygame
