#pragma once

#include "support/files.h"

#include <QBuffer>
#include <QImage>

namespace memorygame {

inline QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format)) << format;
    return buffer.data();
}

/// Each number gives a different picture.
inline QImage plainPicture(int number, QSize size = {40, 30}) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor::fromHsv(number * 7 % 360, 255, 255));
    return image;
}

/// A WAV file of 20 ms, which is different for each number. FFmpeg makes nothing of a much shorter one.
inline QByteArray shortSound(int number) {
    return QByteArray::fromHex("52494646 c4000000 57415645 666d7420 10000000 0100 0100 401f0000 401f0000 "
                               "0100 0800 64617461 a0000000") +
           QByteArray::number(number).leftJustified(160, '\x80');
}

/// A folder of "photo_0.png", "photo_1.png" and so on.
inline QString writePhotos(const QString& folder, int count) {
    for (int number = 0; number < count; ++number)
        writeFile(QString("%1/photo_%2.png").arg(folder).arg(number), encoded(plainPicture(number), "png"));
    return folder;
}

} // namespace memorygame
