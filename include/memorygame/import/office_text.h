#pragma once

#include "memorygame/import/row.h"

class QXmlStreamReader;

namespace memorygame {

/// What matters of a font in an .xlsx or a .docx.
struct OfficeFont {
    bool isBold = false;
    bool isHidden = false;
    Shift shift = Shift::None;

    /// Reads the element that lists the font's properties, to its end.
    [[nodiscard]] static OfficeFont read(QXmlStreamReader& xml);
};

/// Reads a string of an .xlsx to its end. Phonetic runs are left out, because a cell does not show them.
[[nodiscard]] QString readRichText(QXmlStreamReader& xml);

/// Excel writes what XML cannot hold as _x000D_.
[[nodiscard]] QString unescaped(QString text);

} // namespace memorygame
