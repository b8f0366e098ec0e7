#include "memorygame/media/picture_format.h"

#include <QtEndian>

namespace memorygame {
namespace {

/// Zero beyond the end.
qsizetype byteAt(const QByteArray& bytes, qsizetype index) {
    return index < bytes.size() ? static_cast<uchar>(bytes[index]) : 0;
}

qsizetype littleEndianAt(const QByteArray& bytes, qsizetype index) {
    return index + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.constData() + index) : 0;
}

/// The segments are stepped over, because a thumbnail inside one has an end marker of its own.
bool isJpegCutOff(const QByteArray& bytes) {
    constexpr int startOfScan = 0xDA;
    qsizetype at = 2;
    while (byteAt(bytes, at) == 0xFF && byteAt(bytes, at + 1) != startOfScan) {
        const bool padding = byteAt(bytes, at + 1) == 0xFF;
        at += padding ? 1 : 2 + byteAt(bytes, at + 2) * 256 + byteAt(bytes, at + 3);
    }
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

/// Only the first frame is used, so only that needs to be whole.
bool isGifCutOff(const QByteArray& bytes) {
    const auto paletteSize = [](qsizetype flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    const auto afterBlocks = [&](qsizetype at) {
        while (byteAt(bytes, at) != 0)
            at += byteAt(bytes, at) + 1;
        return at + 1;
    };
    qsizetype at = 13 + paletteSize(byteAt(bytes, 10));
    while (byteAt(bytes, at) == '!')
        at = afterBlocks(at + 2);
    return afterBlocks(at + 11 + paletteSize(byteAt(bytes, at + 9))) > bytes.size();
}

} // namespace

bool isCutOff(const QByteArray& bytes, const QByteArray& format) {
    if (format == "jpeg")
        return isJpegCutOff(bytes);
    if (format == "gif")
        return isGifCutOff(bytes);
    if (format == "png")
        return bytes.lastIndexOf("IEND") < 0;
    if (format == "bmp")
        return littleEndianAt(bytes, 2) > bytes.size();
    return format == "webp" && littleEndianAt(bytes, 4) + 8 > bytes.size();
}

} // namespace memorygame
