#pragma once

#include <QByteArray>
#include <QString>

namespace memorygame {

// What Qt passes over in a picture's file. `format` is as QImageReader names it.

/// EXIF's orientation in a JPEG, PNG or WebP file, from 1 for upright to 8.
[[nodiscard]] int orientationOf(const QByteArray& bytes, const QByteArray& format);

/// Whether a JPEG or TIFF file is in printers' inks, whose profile Qt ignores.
[[nodiscard]] bool isCmyk(const QByteArray& bytes, const QByteArray& format);

/// What an SVG file uses that Qt leaves out without an error. Empty if there is nothing.
[[nodiscard]] QString undrawnPartOf(const QByteArray& svg);

} // namespace memorygame
