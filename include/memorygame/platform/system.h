#pragma once

#include <QFile>

#include <functional>

// The parts of files.cpp that differ between systems. A returned QString is a failure's cause, or empty.

namespace memorygame::disk::system {

/// Repeats `attempt`, for two seconds at most, while it fails because the file is in use. On Windows, a virus
/// scanner or a second window that has a file open keeps others from writing, replacing or removing it.
[[nodiscard]] QString whenFree(const std::function<QString()>& attempt);

/// Flushes the file, which may reveal that a network drive is full. A drive that cannot flush is no error.
[[nodiscard]] QString waitForDisk(const QFile& file);

/// Makes a hard link. Returns false on a drive without them, such as a FAT stick.
[[nodiscard]] bool link(const QString& from, const QString& to);

[[nodiscard]] QString move(const QString& from, const QString& to);

[[nodiscard]] QString makeFolder(const QString& path);

} // namespace memorygame::disk::system
