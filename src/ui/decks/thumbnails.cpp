#include "memorygame/ui/decks/thumbnails.h"

#include "memorygame/paint/icons.h"
#include "memorygame/paint/picture_cache.h"
#include "memorygame/paint/theme.h"

#include <QPainter>

namespace memorygame {

/// Square, so that the names line up, and on white, as the picture will be on its card.
QPixmap Thumbnails::of(const Side& card) const {
    if (card.picture.isEmpty() && card.sound.isEmpty())
        return {};
    const QString key = Side{.picture = card.picture, .sound = card.sound, .crop = card.crop}.notation();
    if (const QPixmap* made = m_made.object(key))
        return *made;
    constexpr int ratio = 2;
    constexpr int edge = side * ratio;
    QImage image = loadScaled(m_library.mediaPath(card.picture), card.crop.isNull() ? edge : edge * 4);
    if (!image.isNull())
        image = image.copy(card.cropOf(image.size()))
                    .scaled(edge, edge, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap square(edge, edge);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    const QRect place = image.rect().translated(square.rect().center() - image.rect().center());
    painter.fillRect(place, Qt::white);
    painter.drawImage(place, image);
    const QMargins around = image.isNull() ? QMargins() + edge / 6 : QMargins(edge / 2, edge / 2, 0, 0);
    if (!card.sound.isEmpty())
        paintIcon(painter, square.rect() - around, Icon::Sound, lightTheme);
    painter.end();
    square.setDevicePixelRatio(ratio);
    m_made.insert(key, new QPixmap(square));
    return square;
}

} // namespace memorygame
