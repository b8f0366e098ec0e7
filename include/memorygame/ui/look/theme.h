#pragma once

#include <QColor>

class QPalette;

namespace memorygame {

enum class ThemeChoice;

struct Theme {
    QColor window;
    /// Buttons, lists and fields.
    QColor surface;
    QColor text;
    QColor quietText;
    QColor outline;
    QColor accent;
    QColor onAccent;
    QColor focus;

    QColor back;
    QColor backPattern;
    QColor backEdge;
    QColor shadow;
    /// Faces are light in every theme, so that a dark drawing on a transparent ground shows.
    QColor face;
    QColor faceEdge;
    QColor ink;
    QColor matchedFace;
    QColor matchedEdge;
};

/// For ThemeChoice::System, the one that suits `system`.
[[nodiscard]] const Theme& themeFor(ThemeChoice choice, const QPalette& system);

/// The theme that a widget's palette was made from.
[[nodiscard]] const Theme& themeOf(const QPalette& palette);

/// Sets the palette of the whole application.
void applyTheme(ThemeChoice choice);

/// As WCAG defines it: from 1 for equal colours to 21 for black and white.
[[nodiscard]] double contrastRatio(const QColor& one, const QColor& other);

} // namespace memorygame
