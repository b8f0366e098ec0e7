#pragma once

#include <QFile>

#include <functional>

// What files.cpp needs and each operating system does in its own way. A QString is the cause of a failure, or
// empty.

namespace memorygame::disk::system {

/// Repeats `attempt`, for two seconds at most, while it fails because the file is in use. On Windows, a virus
/// scanner or a second window that has a file open keeps others from writing, replacing or removing it.
[[nodiscard]] QString whenFree(const std::function<QString()>& attempt);

/// A network drive may find only now that it is full. Some drives cannot be waited for, which is no fault.
[[nodiscard]] QString waitForDisk(const QFile& file);

/// False where the drive has no hard links, as a FAT stick has none.
[[nodiscard]] bool link(const QString& from, const QString& to);

[[nodiscard]] QString move(const QString& from, const QString& to);

[[nodiscard]] QString makeFolder(const QString& path);

} // namespace memorygame::disk::system
