#pragma once

#include "memorygame/platform/progress.h"

#include <QList>
#include <QString>
#include <QtPlugin>

#include <functional>
#include <memory>

namespace memorygame {

// What the `zip` plugin offers. It is safe on any thread. A returned QString says why the call failed, as the
// end of a sentence, or is empty.

class Archive {
public:
    /// Reading has these limits, so sharing has them too.
    static constexpr qint64 maxBytes = qint64{1024} * 1024 * 1024;
    static constexpr qint64 maxFiles = 50'000;

    struct File {
        QString name;
        /// The size that the archive declares, which may be untrue.
        qint64 size = 0;
        bool isEncrypted = false;
        /// In milliseconds since 1970, or 0.
        qint64 time = 0;
    };

    /// The next piece of a file. It is empty at the end, and after an error.
    struct Piece {
        QByteArray bytes;
        QString error;
    };
    using Pieces = std::function<Piece()>;

    virtual ~Archive() = default;

    [[nodiscard]] virtual qint64 fileCount() const = 0;
    [[nodiscard]] virtual File file(qint64 index) const = 0;
    /// The archive must outlive the function that is returned.
    [[nodiscard]] virtual Pieces open(qint64 index) const = 0;
};

class ZipFiles {
public:
    struct Opened {
        std::unique_ptr<Archive> archive;
        QString error;
    };
    /// A file to pack, given either as `bytes` or as the `path` to read.
    struct Part {
        QString name;
        QByteArray bytes;
        QString path;
    };

    virtual ~ZipFiles() = default;

    [[nodiscard]] virtual Opened open(const QString& path) const = 0;
    /// An existing file is replaced only if the new one is written in full.
    [[nodiscard]] virtual QString write(const QString& path, const QList<Part>& parts,
                                        const Progress& progress) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::ZipFiles, "games.memory_game.ZipFiles/2")
