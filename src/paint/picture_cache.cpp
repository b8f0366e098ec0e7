#include "memorygame/paint/picture_cache.h"

#include "memorygame/media/picture_reader.h"

#include <QFile>
#include <QImageReader>

namespace memorygame {
namespace {

constexpr qsizetype mostLargeCards = 24;

} // namespace

PictureCache::PictureCache(const QList<Side>& sides, DeckLibrary library, DownloadedPictures downloaded)
    : m_library(std::move(library)),
      m_longestEdge(sides.size() <= mostLargeCards ? Picture::copySide : Picture::copySide / 2),
      m_loaded(std::move(downloaded)) {
    const DownloadedPictures inMemory = m_loaded;
    for (const Side& side : sides) {
        if (side.picture.isEmpty() || inMemory.contains(side.picture))
            continue;
        m_complete = m_complete && QFile::exists(m_library.mediaPath(side.picture));
        m_loader.start([this, key = side.picture] { (void)load(key); });
    }
}

PictureCache::~PictureCache() {
    m_loader.clear();
}

QImage PictureCache::image(const Side& side) {
    return side.picture.isEmpty() ? QImage() : load(side.picture);
}

QImage PictureCache::load(const MediaKey& key) {
    if (const QMutexLocker lock(&m_mutex); m_loaded.contains(key))
        return m_loaded.value(key);
    const QImage image = loadScaled(m_library.mediaPath(key), m_longestEdge);
    const QMutexLocker lock(&m_mutex);
    return *m_loaded.insert(key, m_loaded.value(key, image));
}

QImage loadScaled(const QString& path, int edge) {
    if (path.isEmpty())
        return {};
    QImageReader reader(path);
    if (const QSize size = reader.size(); size.width() > edge || size.height() > edge)
        reader.setScaledSize(size.scaled(edge, edge, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

} // namespace memorygame
