#include "memorygame/media/picture_metadata.h"

#include <QList>

namespace memorygame {
namespace {

/// Bytes beyond the end count as zero.
qint64 numberAt(const QByteArray& bytes, qint64 at, int size, bool bigEndian) {
    qint64 number = 0;
    for (int index = 0; index < size; ++index) {
        const qint64 place = at + (bigEndian ? index : size - 1 - index);
        number = number * 256 + (place < bytes.size() ? static_cast<uchar>(bytes[place]) : 0);
    }
    return number;
}

/// Reads a 16-bit tag from the first directory of TIFF or EXIF data. Zero if the tag is missing.
int tiffTag(const QByteArray& tiff, int tag) {
    constexpr int entrySize = 12;
    const bool big = tiff.startsWith("MM");
    const qint64 directory = numberAt(tiff, 4, 4, big);
    for (qint64 entry = 0; entry < numberAt(tiff, directory, 2, big); ++entry) {
        if (const qint64 at = directory + 2 + entry * entrySize; numberAt(tiff, at, 2, big) == tag)
            return static_cast<int>(numberAt(tiff, at + 8, 2, big));
    }
    return 0;
}

/// Returns the first JPEG segment whose marker and contents `isWanted` accepts.
template <typename Wanted>
QByteArray jpegSegment(const QByteArray& bytes, Wanted isWanted) {
    constexpr int startOfScan = 0xDA;
    const auto byteAt = [&](qint64 at) { return numberAt(bytes, at, 1, true); };
    for (qint64 at = 2; byteAt(at) == 0xFF && byteAt(at + 1) != startOfScan;) {
        const qint64 marker = byteAt(at + 1);
        const qint64 size = marker == 0xFF ? -1 : numberAt(bytes, at + 2, 2, true); // 0xFF is padding
        QByteArray contents = bytes.mid(at + 4, std::max<qint64>(0, size - 2));
        if (isWanted(marker, contents))
            return contents;
        at += 2 + size;
    }
    return {};
}

QByteArray exifOf(const QByteArray& bytes, const QByteArray& format) {
    if (format == "jpeg")
        return jpegSegment(bytes, [](qint64 marker, const QByteArray& contents) {
            return marker == 0xE1 && contents.startsWith("Exif");
        });
    const bool isPng = format == "png";
    for (qint64 at = isPng ? 8 : 12; (isPng || format == "webp") && at + 8 <= bytes.size();) {
        const qint64 size = numberAt(bytes, isPng ? at : at + 4, 4, isPng);
        if (bytes.mid(isPng ? at + 4 : at, 4) == (isPng ? "eXIf" : "EXIF"))
            return bytes.mid(at + 8, size);
        at += 8 + size + (isPng ? 4 : size % 2);
    }
    return {};
}

} // namespace

int orientationOf(const QByteArray& bytes, const QByteArray& format) {
    constexpr int orientationTag = 274;
    const QByteArray exif = exifOf(bytes, format);
    const int orientation = tiffTag(exif.startsWith("Exif") ? exif.mid(6) : exif, orientationTag);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

bool isCmyk(const QByteArray& bytes, const QByteArray& format) {
    constexpr int photometricTag = 262;
    constexpr int inInks = 5;
    if (format == "tiff")
        return tiffTag(bytes, photometricTag) == inInks;
    const auto startsFrame = [](qint64 marker, const QByteArray&) {
        return marker >= 0xC0 && marker <= 0xC2;
    };
    return format == "jpeg" && numberAt(jpegSegment(bytes, startsFrame), 5, 1, true) == 4;
}

QString undrawnPartOf(const QByteArray& svg) {
    if (svg.count("<svg") > 1)
        return "<svg> inside <svg>";
    for (const char* part : {"<clipPath", "<mask", "<pattern", "<foreignObject", "hsl("}) {
        if (svg.contains(part))
            return QString(part).remove('<').remove('(');
    }
    return {};
}

} // namespace memorygame
