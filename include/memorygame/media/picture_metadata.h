#pragma once

#include <QByteArray>
#include <QString>

namespace memorygame {

// These functions read what Qt ignores in a picture file. `format` is QImageReader's name for it.

/// EXIF's orientation in a JPEG, PNG or WebP file, from 1 for upright to 8.
[[nodiscard]] int orientationOf(const QByteArray& bytes, const QByteArray& format);

/// Whether a JPEG or TIFF file is in printers' inks, whose profile Qt ignores.
[[nodiscard]] bool isCmyk(const QByteArray& bytes, const QByteArray& format);

/// Names a feature of the SVG file that Qt silently fails to draw, or returns nothing.
[[nodiscard]] QString undrawnPartOf(const QByteArray& svg);

} // namespace memorygame
