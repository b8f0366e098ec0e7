#pragma once

#include "memorygame/decks/deck_library.h"

#include <QHash>
#include <QImage>
#include <QMutex>
#include <QThreadPool>

namespace memorygame {

/// The pictures of one game. They are decoded in the background, and on the spot if a card is turned first.
class PictureCache {
public:
    explicit PictureCache(DeckLibrary library);

    /// Pictures that exist in memory alone.
    void setDownloaded(const QHash<QString, QImage>& images) { m_downloaded = images; }
    [[nodiscard]] const QHash<QString, QImage>& downloaded() const { return m_downloaded; }

    /// Forgets the last game's pictures and starts on these. A face whose picture has gone becomes its name;
    /// returns false if any did.
    bool prepare(QList<Face>& faces);

    /// Null if the face is not a picture, or cannot be read.
    [[nodiscard]] QImage image(const Face& face);

private:
    [[nodiscard]] QImage load(const QString& key);

    DeckLibrary m_library;
    QHash<QString, QImage> m_downloaded;
    int m_side = 0;
    QMutex m_mutex;
    QHash<QString, QImage> m_loaded;
    QThreadPool m_loader;
};

/// A picture of the library, no larger than `side` pixels either way.
[[nodiscard]] QImage loadScaled(const QString& path, int side);

} // namespace memorygame
