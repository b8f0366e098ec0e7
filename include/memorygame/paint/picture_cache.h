#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/platform/background.h"

#include <QHash>
#include <QImage>
#include <QMutex>

namespace memorygame {

/// Pictures that exist in memory alone.
using DownloadedPictures = QHash<MediaKey, QImage>;

/// The pictures of one game. They are decoded in the background, and on the spot if a card is turned first.
class PictureCache {
public:
    PictureCache(const QList<Side>& sides, DeckLibrary library, DownloadedPictures downloaded);
    ~PictureCache();

    /// Null if the side has no picture, or it cannot be read.
    [[nodiscard]] QImage image(const Side& side);
    /// Whether every picture's file still exists.
    [[nodiscard]] bool isComplete() const { return m_complete; }

private:
    [[nodiscard]] QImage load(const MediaKey& key);

    DeckLibrary m_library;
    int m_longestEdge;
    bool m_complete = true;
    QMutex m_mutex;
    QHash<MediaKey, QImage> m_loaded;
    SerialPool m_loader;
};

/// Loads a picture, scaled down to at most `edge` pixels either way.
[[nodiscard]] QImage loadScaled(const QString& path, int edge);

} // namespace memorygame
