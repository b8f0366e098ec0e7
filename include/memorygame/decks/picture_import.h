#pragma once

#include "memorygame/decks/progress.h"
#include "memorygame/decks/word_list.h"

#include <QSize>

namespace memorygame {

struct PictureReading {
    Reading reading;
    /// The upright size of each entry's original.
    QList<QSize> sizes;
};

/// Reads the pictures among `paths` and below them, on several threads, and blocks until that is done.
/// A scaled copy of each goes into `folder` unless that is empty; an entry's key is the folder's own name,
/// a slash, and the copy's name. A cancelled reading has no entries and no error.
[[nodiscard]] PictureReading readPictures(const QStringList& paths, const QString& folder,
                                          const Progress& progress);

} // namespace memorygame
