#pragma once

#include <QFile>
#include <QLockFile>

#include <functional>
#include <limits>

// The only code that stores anything. A function that returns a QString returns why it failed, in the
// system's words, or nothing. None of them opens what is not a regular file, because a pipe would never
// answer. Each waits a moment for a file that another program is using.

namespace memorygame::disk {

struct Contents {
    QByteArray bytes;
    QString error;
};

[[nodiscard]] QString open(QFile& file, QIODevice::OpenMode mode);

/// At most the first `limit` bytes.
[[nodiscard]] Contents read(const QString& path, qint64 limit = std::numeric_limits<qint64>::max());

/// A file that is not there counts as empty.
[[nodiscard]] Contents readIfThere(const QString& path);

struct WriteOptions {
    /// Without waiting, the new contents survive a kill sooner, and a power cut later.
    bool waitsForDisk = true;
    bool forOwnerAlone = false;
};

/// Replaces or makes a file, and its folder. The old contents stay unless the new ones were written in full.
[[nodiscard]] QString write(const QString& path, const QByteArray& bytes, WriteOptions options = {});

/// The same, for contents that `makeDraft` writes to the path that it is given.
[[nodiscard]] QString replace(const QString& path, const std::function<QString(const QString&)>& makeDraft);

/// Under the file's Lock, adds all of a line, which has its line feed, or none of it. One that a kill left
/// unfinished is ended first.
[[nodiscard]] QString appendLine(const QString& path, const QByteArray& line);

/// The two may share their room on the disk, so neither may be appended to while the other is needed.
[[nodiscard]] QString copy(const QString& from, const QString& to);

/// In one step, over any file that is there.
[[nodiscard]] QString move(const QString& from, const QString& to);

/// A file that is not there counts as removed.
[[nodiscard]] QString remove(const QString& path);

[[nodiscard]] QString makeFolder(const QString& path);

/// Removes the half-written files that killed programs left in a folder, a day or more ago.
void removeOldDrafts(const QString& folder);

/// Keeps other windows from changing a file between this one's reading and writing it. A lock that cannot be
/// had in time is passed over, because not storing the player's work would be worse than the race.
class Lock {
public:
    explicit Lock(const QString& path);

private:
    QLockFile m_lock;
};

} // namespace memorygame::disk
