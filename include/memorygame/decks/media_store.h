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
        /// Of a picture's original, upright.
        QSize size;
        /// Why it cannot be used, or else what is amiss with it, as the end of a sentence.
        QString problem;
        /// A sentence, if the copy could not be written. That spoils a whole import.
        QString writeError;
    };

    /// With no folder, files are only checked.
    explicit MediaStore(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] Added addPicture(const QByteArray& bytes) const;
    /// For one that has been read already, and is small enough.
    [[nodiscard]] Added addImage(const QImage& image) const;
    /// For a picture that may be a copy already, which is kept as it is: each new JPEG would lose a little.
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
