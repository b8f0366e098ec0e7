#pragma once

#include <QDir>

namespace memorygame::disk {

/// Converts a path for the system or a non-Qt library. Windows needs this form beyond 259 characters.
[[nodiscard]] inline QString nativePath(const QString& path) {
#ifdef Q_OS_WIN
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full;
#else
    return path;
#endif
}

} // namespace memorygame::disk
