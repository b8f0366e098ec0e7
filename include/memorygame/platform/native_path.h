#pragma once

#include <QDir>

namespace memorygame::disk {

/// A path to hand to the system or to a library other than Qt. Windows takes one of more than 259 characters
/// only in this form.
[[nodiscard]] inline QString nativePath(const QString& path) {
#ifdef Q_OS_WIN
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full;
#else
    return path;
#endif
}

} // namespace memorygame::disk
