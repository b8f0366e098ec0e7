#pragma once

#include "memorygame/platform/progress.h"

#include <QStringList>

namespace memorygame {

/// Whether the name is a picture's. Unreadable formats count too, so that the player is told why they fail.
[[nodiscard]] bool hasPictureSuffix(const QString& path);

/// Gives "red panda" for "red_panda.JPG".
[[nodiscard]] QString spokenName(const QString& path);

[[nodiscard]] QString tooManyPicturesProblem();

struct PictureFiles {
    QStringList pictures;
    QStringList others;
};

/// The files among `paths` and below those that are folders, each folder's in order of name, without
/// hidden and system files. Stops once there are more than `limit` pictures.
[[nodiscard]] PictureFiles findPictureFiles(const QStringList& paths, qsizetype limit,
                                            const Progress& progress);

} // namespace memorygame
