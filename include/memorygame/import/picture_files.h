#pragma once

#include "memorygame/platform/progress.h"

#include <QStringList>

namespace memorygame {

/// Whether a file is meant as a picture, by its name. That includes kinds which cannot be read, so that
/// the player is told why.
[[nodiscard]] bool hasPictureSuffix(const QString& path);

/// "red_panda.JPG" as "red panda".
[[nodiscard]] QString spokenName(const QString& path);

struct PictureFiles {
    QStringList pictures;
    QStringList others;
};

/// The files among `paths` and below those that are folders, each folder's in order of name, without
/// hidden and system files. Stops once there are more than `limit` pictures.
[[nodiscard]] PictureFiles findPictureFiles(const QStringList& paths, qsizetype limit,
                                            const Progress& progress);

} // namespace memorygame
