#include "memorygame/audio/clip_cache.h"

namespace memorygame {

/// The budget is in samples: five minutes, or 27 MiB.
ClipCache::ClipCache(DeckLibrary library) : m_library(std::move(library)), m_clips(Clip::mostSamples * 10) {}

void ClipCache::fetch(const MediaKey& key, const Receiver& receiver) {
    if (const LoadedSound* sound = m_clips.object(key)) {
        receiver(key, LoadedSound(*sound));
        return;
    }
    const auto load = [library = m_library, key](const Progress& progress) {
        return progress(0, 0) ? loadSound(library, key) : LoadedSound();
    };
    whenDone(runOn(m_decoder, load), this, [this, key, receiver](const LoadedSound& sound) {
        if (!sound.clip.isEmpty())
            m_clips.insert(key, new LoadedSound(sound), sound.clip.samples.size());
        receiver(key, sound);
    });
}

void ClipCache::prefetch(const QList<MediaKey>& keys, const Receiver& receiver) {
    m_waiting = keys;
    m_prefetched = receiver;
    if (!m_isPrefetching)
        prefetchNext();
}

void ClipCache::prefetchNext() {
    m_isPrefetching = !m_waiting.isEmpty();
    if (!m_isPrefetching)
        return;
    fetch(m_waiting.first(), [this](const MediaKey& key, const LoadedSound& sound) {
        if (m_waiting.removeAll(key) > 0) // otherwise the list has been replaced
            m_prefetched(key, sound);
        prefetchNext();
    });
}

} // namespace memorygame
