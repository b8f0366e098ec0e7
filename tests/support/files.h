#pragma once

#include <QDir>
#include <QFile>

#include <gtest/gtest.h>

// So that GoogleTest prints text rather than bytes.
inline void PrintTo(const QString& text, std::ostream* stream) { // NOLINT(readability-identifier-naming)
    *stream << '"' << text.toStdString() << '"';
}

namespace memorygame {

inline QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Makes the folder too, and returns the path.
inline QString writeFile(const QString& path, const QByteArray& data) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(data) == data.size());
    return path;
}

inline QString fixture(const QString& name) {
    return MEMORY_GAME_SOURCE_DIR "/tests/fixtures/" + name;
}

} // namespace memorygame
