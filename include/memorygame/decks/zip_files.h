#pragma once

#include "memorygame/platform/progress.h"

#include <QList>
#include <QString>
#include <QtPlugin>

#include <functional>
#include <memory>

namespace memorygame {

// What the `zip` plugin offers. All of it may be called from any thread. A QString that is
// returned says why the call failed, as the end of a sentence, or is empty.

/// Takes the next piece of a file, and returns false to have no more.
using ByteSink = std::function<bool(QByteArrayView)>;

class Archive {
public:
    /// The limits of what is read, and so of what is shared.
    static constexpr qint64 maxBytes = qint64{1024} * 1024 * 1024;
    static constexpr qint64 maxFiles = 50'000;

    struct File {
        QString name;
        /// As it is declared, which may be untrue.
        qint64 size = 0;
        bool isEncrypted = false;
        /// In milliseconds since 1970, or 0.
        qint64 time = 0;
    };

    virtual ~Archive() = default;

    [[nodiscard]] virtual qint64 fileCount() const = 0;
    [[nodiscard]] virtual File file(qint64 index) const = 0;
    [[nodiscard]] virtual QString unpack(qint64 index, const ByteSink& sink) const = 0;
};

class ZipFiles {
public:
    struct Opened {
        std::unique_ptr<Archive> archive;
        QString error;
    };
    /// With its bytes, or else the path of a file that has them.
    struct Part {
        QString name;
        QByteArray bytes;
        QString path;
    };

    virtual ~ZipFiles() = default;

    [[nodiscard]] virtual Opened open(const QString& path) const = 0;
    /// Any file that is there stays as it was unless the new one is written in full.
    [[nodiscard]] virtual QString write(const QString& path, const QList<Part>& parts,
                                        const Progress& progress) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::ZipFiles, "games.memory_game.ZipFiles/1")
