#pragma once

#include <QImage>

namespace memorygame {

struct Picture {
    static constexpr qint64 maxBytes = qint64{100} * 1024 * 1024;
    static constexpr qint64 maxPixels = 200'000'000;
    /// The longer side of a copy: a card on a 4K screen is smaller than this.
    static constexpr int copySide = 768;

    /// A scaled, upright copy in sRGB, with no metadata. It has an alpha channel only if it uses one.
    QImage image;
    /// The size of the original, upright.
    QSize fullSize;
    /// Why the picture could not be read, or a warning if it could. The text ends a sentence.
    QString problem;
};

/// Reads JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF, told by the contents. Safe on any thread.
[[nodiscard]] Picture readPicture(const QByteArray& bytes, qint64 maxPixels = Picture::maxPixels);

} // namespace memorygame
