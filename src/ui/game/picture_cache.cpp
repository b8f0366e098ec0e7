#include "memorygame/ui/game/picture_cache.h"

#include "memorygame/decks/picture_reader.h"

#include <QFile>
#include <QImageReader>

namespace memorygame {

PictureCache::PictureCache(DeckLibrary library) : m_library(std::move(library)) {
    m_loader.setMaxThreadCount(1);
    m_loader.setExpiryTimeout(-1); // an expiring thread would wake an idle game
}

bool PictureCache::prepare(QList<Face>& faces) {
    constexpr qsizetype mostLargeCards = 24;
    m_loader.clear();
    m_loader.waitForDone();
    m_loaded.clear();
    m_side = faces.size() <= mostLargeCards ? Picture::copySide : Picture::copySide / 2;
    bool allFound = true;
    for (Face& face : faces) {
        if (face.kind != Face::Kind::Picture || m_downloaded.contains(face.content))
            continue;
        if (QFile::exists(m_library.picturePath(face.content))) {
            m_loader.start([this, key = face.content] { (void)load(key); });
        } else {
            face = Face::text(face.name);
            allFound = false;
        }
    }
    return allFound;
}

QImage PictureCache::image(const Face& face) {
    if (face.kind != Face::Kind::Picture)
        return {};
    return m_downloaded.contains(face.content) ? m_downloaded.value(face.content) : load(face.content);
}

QImage PictureCache::load(const QString& key) {
    if (const QMutexLocker lock(&m_mutex); m_loaded.contains(key))
        return m_loaded.value(key);
    const QImage image = loadScaled(m_library.picturePath(key), m_side);
    const QMutexLocker lock(&m_mutex);
    return *m_loaded.insert(key, m_loaded.value(key, image));
}

QImage loadScaled(const QString& path, int side) {
    QImageReader reader(path);
    if (const QSize size = reader.size(); size.width() > side || size.height() > side)
        reader.setScaledSize(size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

} // namespace memorygame
