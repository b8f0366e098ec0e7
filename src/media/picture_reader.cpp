#include "memorygame/media/picture_reader.h"

#include "memorygame/media/heif_pictures.h"
#include "memorygame/media/picture_format.h"
#include "memorygame/media/picture_metadata.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>

#include <algorithm>
#include <array>
#include <functional>
#include <mutex>
#include <span>

namespace memorygame {
namespace {

qint64 pixels(QSize size) {
    return qint64{size.width()} * size.height();
}

/// The image must have 32 bits a pixel.
std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), static_cast<std::size_t>(pixels(image.size()))};
}

bool hasOnlyAlpha(const QImage& image, int alpha) {
    return std::ranges::all_of(pixelsOf(image), [alpha](QRgb pixel) { return qAlpha(pixel) == alpha; });
}

QSize copySize(QSize size, bool mayGrow) {
    if (!mayGrow && size.width() <= Picture::copySide && size.height() <= Picture::copySide)
        return size;
    return size.scaled(Picture::copySide, Picture::copySide, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// For formats that cannot be scaled while decoding. Large pictures take turns, to limit memory.
QImage decodeAndShrink(QSize size, const std::function<QImage()>& read) {
    constexpr qint64 largePicture = 8'000'000;
    static std::mutex oneAtATime;
    const auto turn =
        pixels(size) > largePicture ? std::unique_lock(oneAtATime) : std::unique_lock<std::mutex>();
    QImage image = read();
    if (image.isNull())
        return image;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.scaled(copySize(image.size(), false), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage decode(QImageReader& reader) {
    // Qt's own limit would refuse a 48-megapixel picture. Ours, on pixels, has been checked by now.
    static std::once_flag limitLifted;
    std::call_once(limitLifted, QImageReader::setAllocationLimit, 2048);

    const bool isVector = reader.format() == "svg";
    if (isVector || reader.format() == "jpeg") {
        reader.setScaledSize(copySize(reader.size(), isVector));
        return reader.read();
    }
    return decodeAndShrink(reader.size(), [&] { return reader.read(); });
}

/// Each of EXIF's orientations is a quarter turn or none, after mirroring.
QImage upright(const QImage& image, int orientation) {
    constexpr std::array mirrors{0, 1, 3, 2, 2, 0, 1, 3};
    const int mirror = mirrors.at(orientation - 1);
    const QImage mirrored =
        image.transformed(QTransform::fromScale((mirror & 1) != 0 ? -1 : 1, (mirror & 2) != 0 ? -1 : 1));
    return orientation > 4 ? mirrored.transformed(QTransform().rotate(90)) : mirrored;
}

/// Cards are light, so a nearly white drawing on a transparent ground gets a dark ground of its own.
QImage withGroundIfWhite(const QImage& image) {
    if (!image.hasAlphaChannel())
        return image;
    const std::span<const QRgb> all = pixelsOf(image);
    const auto drawn = std::ranges::count_if(all, [](QRgb pixel) { return qAlpha(pixel) > 127; });
    const auto white =
        std::ranges::count_if(all, [](QRgb pixel) { return qAlpha(pixel) > 127 && qGray(pixel) > 220; });
    if (white * 100 <= drawn * 97)
        return image;
    QImage grounded(image.size(), QImage::Format_RGB32);
    grounded.fill(QColor(0x3C4A63));
    QPainter(&grounded).drawImage(0, 0, image);
    return grounded;
}

/// Copies only the pixels, because a QImage would carry comments and a profile into the saved copy.
QImage barePixels(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    const auto format = hasOnlyAlpha(image, 255) ? QImage::Format_RGB32 : QImage::Format_ARGB32;
    return QImage(image.constBits(), image.width(), image.height(), format).copy();
}

QString formatProblem(const QByteArray& bytes, const QByteArray& format) {
    static const QByteArrayList formats{"jpeg", "png", "gif", "bmp", "webp", "svg", "tiff"};
    if (bytes.isEmpty())
        return Text::tr("the file is empty");
    if (formats.contains(format))
        return isCutOff(bytes, format) ? Text::tr("the file is cut off") : QString();
    return Text::tr("it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture");
}

Picture tooLarge(qint64 maxPixels) {
    return {.problem = Text::tr("it has more than %1 megapixels").arg(maxPixels / 1'000'000)};
}

bool isHeif(const QByteArray& bytes) {
    static const QByteArrayList brands{"heic", "heix", "heim", "heis", "hevc",
                                       "mif1", "msf1", "avif", "avis"};
    return bytes.mid(4, 4) == "ftyp" && brands.contains(bytes.mid(8, 4));
}

Picture readHeif(const QByteArray& bytes, qint64 maxPixels) {
    const Plugin plugin = loadPlugin(PluginId::Heif);
    const auto* heif = qobject_cast<HeifPictures*>(plugin.object);
    if (!heif)
        return {.problem = plugin.problem};
    const QSize size = heif->size(bytes);
    if (pixels(size) > maxPixels)
        return tooLarge(maxPixels);
    const QImage image = decodeAndShrink(size, [&] { return heif->read(bytes); });
    if (image.isNull())
        return {.problem =
                    Text::tr("HEIC or AVIF data in it is damaged, or this libheif has no decoder for it")};
    return {.image = withGroundIfWhite(barePixels(image)), .fullSize = size};
}

QString warningFor(const QByteArray& bytes, const QByteArray& format) {
    if (const QString part = format == "svg" ? undrawnPartOf(bytes) : QString(); !part.isEmpty())
        return Text::tr("it uses %1, which cannot be drawn; export it as PNG").arg(part);
    return isCmyk(bytes, format) ? Text::tr("it is in CMYK, so its colours may be off; export it as RGB")
                                 : QString();
}

} // namespace

Picture readPicture(const QByteArray& bytes, qint64 maxPixels) {
    if (isHeif(bytes))
        return readHeif(bytes, maxPixels);
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    // In other formats Qt misses some orientations, and drops the colour profile when it turns a picture.
    reader.setAutoTransform(format == "tiff");
    if (const QString problem = formatProblem(bytes, format); !problem.isEmpty())
        return {.problem = problem};
    const QSize size = reader.size();
    if (pixels(size) > maxPixels && format != "svg")
        return tooLarge(maxPixels);

    const int orientation = orientationOf(bytes, format);
    const bool sideways =
        orientation > 4 ||
        (format == "tiff" && reader.transformation().testFlag(QImageIOHandler::TransformationRotate90));
    const QString warning = warningFor(bytes, format);
    const QImage decoded = size.isEmpty() ? QImage() : decode(reader);
    const QImage image = decoded.isNull() ? decoded : upright(barePixels(decoded), orientation);
    if (image.isNull() || (!warning.isEmpty() && hasOnlyAlpha(image, 0)))
        return {.problem =
                    warning.isEmpty() || format != "svg" ? Text::tr("the picture is damaged") : warning};
    return {.image = withGroundIfWhite(image),
            .fullSize = sideways ? size.transposed() : size,
            .problem = warning};
}

} // namespace memorygame
