#pragma once

#include "memorygame/decks/side.h"

#include <QSize>

class QImage;

namespace memorygame {

/// Puts the library's copies of pictures and sounds into a folder, under names that come from their contents.
/// It may be used from several threads at once.
class MediaStore {
public:
    static constexpr qint64 maxSoundBytes = qint64{10} * 1024 * 1024;

    struct Added {
        /// The folder's own name, a slash, and the copy's name. Empty if there is a problem.
        MediaKey key;
        /// The upright size of a picture's original.
        QSize size;
        /// Why the file cannot be used, or a warning if it can. The text ends a sentence.
        QString problem;
        /// A sentence, set if the copy could not be written. The whole import then fails.
        QString writeError;
    };

    /// With no folder, files are only checked.
    explicit MediaStore(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] Added addPicture(const QByteArray& bytes) const;
    /// Adds a picture that has already been decoded and scaled down.
    [[nodiscard]] Added addImage(const QImage& image) const;
    /// Keeps the bytes of a picture that is already a library copy, since each new JPEG loses quality.
    [[nodiscard]] Added addCopiedPicture(const QByteArray& bytes) const;
    [[nodiscard]] Added addSound(const QByteArray& bytes) const;
    [[nodiscard]] Added addPictureFile(const QString& path) const;
    [[nodiscard]] Added addSoundFile(const QString& path) const;

private:
    [[nodiscard]] Added write(const QString& name, const QByteArray& bytes) const;

    QString m_folder;
};

[[nodiscard]] bool hasSoundSuffix(const QString& path);

} // namespace memorygame
