#include "memorygame/decks/import/picture_reader.h"

#include "memorygame/decks/import/picture_format.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QImageReader>
#include <QMimeDatabase>
#include <QPainter>

#include <algorithm>
#include <mutex>
#include <span>

namespace memorygame {
namespace {

struct PictureReaderText {
    Q_DECLARE_TR_FUNCTIONS(PictureReader)
};

qint64 pixels(QSize size) {
    return qint64{size.width()} * size.height();
}

QSize copySize(QSize size, bool mayGrow) {
    if (!mayGrow && size.width() <= Picture::copySide && size.height() <= Picture::copySide)
        return size;
    return size.scaled(Picture::copySide, Picture::copySide, Qt::KeepAspectRatio).expandedTo({1, 1});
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
    // The other formats are decoded whole, so the large ones take turns.
    constexpr qint64 largePicture = 8'000'000;
    static std::mutex oneAtATime;
    const auto turn =
        pixels(reader.size()) > largePicture ? std::unique_lock(oneAtATime) : std::unique_lock<std::mutex>();
    QImage image = reader.read();
    if (image.isNull())
        return image;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.scaled(copySize(image.size(), false), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Cards are light, so a nearly white drawing on a transparent ground gets a dark ground of its own.
QImage withGroundIfWhite(const QImage& image) {
    if (!image.hasAlphaChannel())
        return image;
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    const std::span<const QRgb> all(first, pixels(image.size()));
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

/// The pixels alone: a QImage would carry the original's comments and profile into the saved copy.
QImage barePixels(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    const bool opaque =
        std::all_of(first, first + pixels(image.size()), [](QRgb pixel) { return qAlpha(pixel) == 255; });
    return QImage(image.constBits(), image.width(), image.height(),
                  opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32)
        .copy();
}

QString formatProblem(const QByteArray& bytes, const QByteArray& format) {
    static const QByteArrayList formats{"jpeg", "png", "gif", "bmp", "webp", "svg"};
    if (bytes.isEmpty())
        return PictureReaderText::tr("the file is empty");
    if (formats.contains(format))
        return isCutOff(bytes, format) ? PictureReaderText::tr("the file is cut off") : QString();
    if (const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
        type.inherits("image/heif") || type.inherits("image/avif"))
        return PictureReaderText::tr("HEIC and AVIF pictures cannot be read; export it as JPEG");
    return PictureReaderText::tr("it is damaged, or not a JPEG, PNG, GIF, BMP, WebP or SVG picture");
}

} // namespace

Picture readPicture(const QByteArray& bytes, qint64 maxPixels) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QString problem = formatProblem(bytes, reader.format()); !problem.isEmpty())
        return {.problem = problem};

    const QSize size = reader.size();
    if (pixels(size) > maxPixels)
        return {.problem =
                    PictureReaderText::tr("it has more than %1 megapixels").arg(maxPixels / 1'000'000)};
    const bool sideways = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QImage image = size.isEmpty() ? QImage() : decode(reader);
    if (image.isNull())
        return {.problem = PictureReaderText::tr("the picture is damaged")};
    return {.image = withGroundIfWhite(barePixels(image)), .fullSize = sideways ? size.transposed() : size};
}

} // namespace memorygame
