#pragma once

#include <QDateTime>
#include <QDirIterator>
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

inline void copyFolder(const QString& from, const QString& to) {
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        writeFile(to + '/' + QDir(from).relativeFilePath(file), readFile(file));
    }
}

/// Where a version of this file is that was kept so many days ago, and has perhaps been counted again since.
inline QString keptName(const QString& path, int days, int daysCountedAgain = 0) {
    const auto ago = [](int count) {
        return QString::number(QDateTime::currentDateTimeUtc().addDays(-count).toMSecsSinceEpoch());
    };
    return path + ".kept-" + ago(days) + (daysCountedAgain == 0 ? QString() : '-' + ago(daysCountedAgain));
}

inline QString fixture(const QString& name) {
    // Cross-compiled for Windows, the folder's name has no drive.
    return QFileInfo(MEMORY_GAME_SOURCE_DIR).absoluteFilePath() + "/tests/fixtures/" + name;
}

} // namespace memorygame
