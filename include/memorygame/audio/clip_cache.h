#pragma once

#include "memorygame/decks/sounds.h"
#include "memorygame/platform/background.h"

#include <QCache>

namespace memorygame {

/// Decodes cards' sounds in the background, and keeps the latest within a budget.
class ClipCache : public QObject {
public:
    using Receiver = std::function<void(const MediaKey&, const LoadedSound&)>;

    explicit ClipCache(DeckLibrary library);

    /// `receiver` is called at once if the sound is at hand.
    void fetch(const MediaKey& key, const Receiver& receiver);
    /// Decodes the sounds one at a time, so that fetch() waits for one at most. Replaces any earlier list.
    void prefetch(const QList<MediaKey>& keys, const Receiver& receiver);

private:
    void prefetchNext();

    DeckLibrary m_library;
    QCache<MediaKey, LoadedSound> m_clips;
    QList<MediaKey> m_waiting;
    Receiver m_prefetched;
    bool m_isPrefetching = false;
    SerialPool m_decoder;
};

} // namespace memorygame
