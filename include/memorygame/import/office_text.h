#pragma once

#include "memorygame/import/row.h"

#include <QHash>

class QXmlStreamReader;

namespace memorygame {

/// A cell's text is cut to this length as it is read.
inline constexpr qsizetype longerThanAnyCard = 4000;

/// Whether a property such as `b` is switched on, as it is with no value.
[[nodiscard]] bool isOn(const QXmlStreamReader& property);

/// What matters of a font in an .xlsx or a .docx.
struct OfficeFont {
    bool isBold = false;
    bool isHidden = false;
    Shift shift = Shift::None;

    /// Reads the element that lists the font's properties, to its end. They may build on one of `styles`.
    [[nodiscard]] static OfficeFont read(QXmlStreamReader& xml,
                                         const QHash<QString, OfficeFont>& styles = {});
};

/// Whether the font shows letters as other signs.
[[nodiscard]] bool isSymbolFont(const QString& name);

/// Converts a picture's `srcRect` element to a Side's crop.
[[nodiscard]] QRect readCrop(const QXmlStreamReader& xml);

/// Reads a string of an .xlsx to its end. Phonetic runs are left out, because a cell does not show them.
[[nodiscard]] QString readRichText(QXmlStreamReader& xml);

/// Excel writes what XML cannot hold as _x000D_.
[[nodiscard]] QString unescaped(QString text);

} // namespace memorygame
