#pragma once

#include <QImage>
#include <QtPlugin>

namespace memorygame {

/// What the `heif` plugin offers, for HEIC and AVIF. It may be called from any thread.
class HeifPictures {
public:
    virtual ~HeifPictures() = default;

    /// The size of the upright picture. Empty if the file is damaged.
    [[nodiscard]] virtual QSize size(const QByteArray& bytes) const = 0;
    /// The upright picture, with its colour space. Null if the file is damaged or has no decoder.
    [[nodiscard]] virtual QImage read(const QByteArray& bytes) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::HeifPictures, "games.memory_game.HeifPictures/1")
