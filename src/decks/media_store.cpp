#include "memorygame/decks/media_store.h"

#include "memorygame/media/picture_reader.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFileInfo>

namespace memorygame {
namespace {

QString hashOf(QByteArrayView first, QByteArrayView second = {}) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(first);
    hash.addData(second);
    return hash.result().toHex();
}

/// Tells the format from the first bytes, so that the copy gets the right suffix. Empty if it is no sound.
QString soundSuffixOf(const QByteArray& bytes) {
    constexpr qsizetype shortestSound = 44;
    if (bytes.size() < shortestSound)
        return {};
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE")
        return ".wav";
    if (bytes.startsWith("OggS"))
        return ".ogg";
    if (bytes.startsWith("fLaC"))
        return ".flac";
    static const QByteArrayList brands{"M4A ", "M4B ", "mp41", "mp42", "isom", "iso2", "3gp4", "dash"};
    if (bytes.mid(4, 4) == "ftyp" && brands.contains(bytes.mid(8, 4)))
        return ".m4a";
    const bool isFrame = bytes[0] == '\xFF' && (static_cast<uchar>(bytes[1]) & 0xE6U) == 0xE2U;
    return bytes.startsWith("ID3") || isFrame ? ".mp3" : "";
}

MediaStore::Added withFile(const QString& path, qint64 most,
                           const std::function<MediaStore::Added(const QByteArray&)>& add) {
    if (QFileInfo(path).size() > most)
        return {.problem = Text::tr("the file is larger than %1 MB").arg(most / 1024 / 1024)};
    const disk::Contents file = disk::read(path, most);
    if (!file.error.isEmpty())
        return {.problem = Text::tr("the file cannot be opened (%1)").arg(file.error)};
    return add(file.bytes);
}

} // namespace

MediaStore::Added MediaStore::addPicture(const QByteArray& bytes) const {
    const Picture picture = readPicture(bytes);
    Added added = picture.image.isNull() ? Added() : addImage(picture.image);
    added.size = picture.fullSize;
    added.problem = picture.problem;
    return added;
}

MediaStore::Added MediaStore::addImage(const QImage& image) const {
    constexpr int jpegQuality = 88;
    QBuffer encoded;
    if (!m_folder.isEmpty() &&
        !(image.hasAlphaChannel() ? image.save(&encoded, "png") : image.save(&encoded, "jpeg", jpegQuality)))
        return {.writeError = Text::tr("The pictures cannot be saved: Qt's JPEG plugin is missing.")};
    // The name comes from the pixels, so that equal pictures share it whatever their format or metadata.
    const QString name =
        hashOf(QByteArray::number(image.width()) + ' ', {image.constBits(), image.sizeInBytes()});
    return write(name + (image.hasAlphaChannel() ? ".png" : ".jpg"), encoded.data());
}

MediaStore::Added MediaStore::addCopiedPicture(const QByteArray& bytes) const {
    constexpr qsizetype largestCopy = qsizetype{4} * Picture::copySide * Picture::copySide;
    const bool isPng = bytes.startsWith("\x89PNG");
    if (bytes.size() > largestCopy || !(isPng || bytes.startsWith("\xFF\xD8")))
        return addPicture(bytes);
    const Picture picture = readPicture(bytes);
    const bool isUnchanged = !picture.image.isNull() && picture.fullSize == picture.image.size() &&
                             QImage::fromData(bytes).convertToFormat(picture.image.format()) == picture.image;
    return isUnchanged ? write(hashOf(bytes) + (isPng ? ".png" : ".jpg"), bytes) : addPicture(bytes);
}

MediaStore::Added MediaStore::addSound(const QByteArray& bytes) const {
    if (bytes.size() > maxSoundBytes)
        return {.problem = Text::tr("the file is larger than %1 MB").arg(maxSoundBytes / 1024 / 1024)};
    const QString suffix = soundSuffixOf(bytes);
    if (suffix.isEmpty())
        return {.problem = Text::tr("it is not a WAV, MP3, Ogg, FLAC or M4A sound")};
    return write(hashOf(bytes) + suffix, bytes);
}

MediaStore::Added MediaStore::addPictureFile(const QString& path) const {
    return withFile(path, Picture::maxBytes, [this](const QByteArray& bytes) { return addPicture(bytes); });
}

MediaStore::Added MediaStore::addSoundFile(const QString& path) const {
    return withFile(path, maxSoundBytes, [this](const QByteArray& bytes) { return addSound(bytes); });
}

MediaStore::Added MediaStore::write(const QString& name, const QByteArray& bytes) const {
    if (const QString error = m_folder.isEmpty() ? QString() : disk::write(m_folder + '/' + name, bytes);
        !error.isEmpty())
        return {.writeError = Text::tr("The pictures and sounds cannot be saved: %1.").arg(error)};
    return {.key = QFileInfo(m_folder).fileName() + '/' + name};
}

bool hasSoundSuffix(const QString& path) {
    static const QStringList suffixes{"wav", "mp3", "ogg", "oga", "opus", "flac", "m4a"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

} // namespace memorygame
