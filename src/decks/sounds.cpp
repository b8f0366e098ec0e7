#include "memorygame/decks/sounds.h"

#include "memorygame/media/audio.h"
#include "memorygame/media/built_in_sounds.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QFileInfo>

namespace memorygame {

LoadedSound loadSound(const DeckLibrary& library, const MediaKey& key) {
    if (const std::optional<Clip> clip = builtInSound(key))
        return {*clip};
    const QFileInfo file(library.mediaPath(key));
    if (!file.exists())
        return {.problem = Text::tr("A card's sound has gone.")};
    const Plugin plugin = loadPlugin(PluginId::Audio);
    auto* audio = qobject_cast<Audio*>(plugin.object);
    if (!audio)
        return {.problem = plugin.problem};
    const Clip clip = audio->decode(file.absoluteFilePath());
    if (clip.isEmpty() && !usesSystemPackages)
        return {.problem = Text::tr("A sound of the type %1 is damaged, or of a kind that the game "
                                    "cannot play. Save it as MP3 or WAV.")
                               .arg(file.suffix().toUpper())};
    if (clip.isEmpty())
        return {.problem = Text::tr("A sound of the type %1 is damaged, or needs a codec (on Debian, "
                                    "gstreamer1.0-plugins-good and gstreamer1.0-libav).")
                               .arg(file.suffix().toUpper())};
    return {{clip.samples.mid(0, Clip::mostSamples)}, clip.isTooLong()};
}

} // namespace memorygame
