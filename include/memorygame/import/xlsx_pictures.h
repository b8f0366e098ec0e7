#pragma once

#include "memorygame/import/workbook.h"

namespace memorygame {

/// The pictures of a sheet's drawing.
[[nodiscard]] QList<FloatingPicture> readDrawing(Package& package, const QString& part);

/// The parts that hold the pictures in a workbook's cells. A cell's `vm` counts them from 1. Any other kind
/// of value has an empty name.
[[nodiscard]] QStringList readCellPictures(Package& package);

} // namespace memorygame
