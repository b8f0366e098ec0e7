#include "memorygame/paint/theme.h"

#include <QPalette>

#include <cmath>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#include <QGuiApplication>
#include <QStyleHints>
#endif

namespace memorygame {
namespace {

constexpr QColor rgb(QRgb value, int alpha = 255) {
    return {qRed(value), qGreen(value), qBlue(value), alpha};
}

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

constexpr Theme lightTheme{
    .window = rgb(0xF5F0E6),
    .surface = rgb(0xFFFFFF),
    .text = rgb(0x1F2A3C),
    .quietText = rgb(0x566072),
    .outline = rgb(0x858A94),
    .accent = rgb(0x24587F),
    .onAccent = rgb(0xFFFFFF),
    .focus = rgb(0xD1490B),
    .back = rgb(0x2A6591),
    .backPattern = rgb(0x5B93BB),
    .backEdge = rgb(0x1D4A6C),
    .otherBack = rgb(0xA2482F),
    .otherBackPattern = rgb(0xD2866C),
    .shadow = rgb(0x3A2E14, 46),
    .face = rgb(0xFFFFFF),
    .otherFace = rgb(0xFFF1C4),
    .faceEdge = rgb(0xB9B2A3),
    .ink = rgb(0x1F2A3C),
    .matchedFace = rgb(0xE4F5E3),
    .matchedEdge = rgb(0x27794A),
};

constexpr Theme darkTheme{
    .window = rgb(0x171D2B),
    .surface = rgb(0x252E42),
    .text = rgb(0xEEF1F7),
    .quietText = rgb(0xAAB4C8),
    .outline = rgb(0x737F99),
    .accent = rgb(0x9CC3F5),
    .onAccent = rgb(0x101624),
    .focus = rgb(0xFFC857),
    .back = rgb(0x3B5FA3),
    .backPattern = rgb(0x6A8BCB),
    .backEdge = rgb(0x5F82C6),
    .otherBack = rgb(0x96486E),
    .otherBackPattern = rgb(0xC47FA0),
    .shadow = rgb(0x000000, 110),
    .face = rgb(0xF8F5EE),
    .otherFace = rgb(0xFBE9B7),
    .faceEdge = rgb(0xD8D2C4),
    .ink = rgb(0x1F2A3C),
    .matchedFace = rgb(0xD7EFD8),
    .matchedEdge = rgb(0x2B8451),
};

constexpr Theme highContrastTheme{
    .window = rgb(0x000000),
    .surface = rgb(0x000000),
    .text = rgb(0xFFFFFF),
    .quietText = rgb(0xFFFFFF),
    .outline = rgb(0xFFFFFF),
    .accent = rgb(0x5CF2FF),
    .onAccent = rgb(0x000000),
    .focus = rgb(0xFFFF00),
    .back = rgb(0x001A66),
    .backPattern = rgb(0x5577DD),
    .backEdge = rgb(0xFFFFFF),
    .otherBack = rgb(0x5C0030),
    .otherBackPattern = rgb(0xDD5599),
    .shadow = rgb(0x000000, 0),
    .face = rgb(0xFFFFFF),
    .otherFace = rgb(0xFFF3A8),
    .faceEdge = rgb(0xFFFFFF),
    .ink = rgb(0x000000),
    .matchedFace = rgb(0xCCFFD4),
    .matchedEdge = rgb(0x007A2F),
};

constexpr Theme lightContrastTheme = [] {
    Theme theme = highContrastTheme;
    theme.window = theme.surface = theme.onAccent = rgb(0xFFFFFF);
    theme.text = theme.quietText = theme.outline = theme.backEdge = theme.faceEdge = rgb(0x000000);
    theme.accent = rgb(0x0030B0);
    theme.focus = rgb(0xC40000);
    return theme;
}();

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.text, theme.surface, theme.outline, theme.outline, theme.outline, theme.text,
                     theme.text, theme.surface, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        QColor faded = theme.text;
        faded.setAlpha(125);
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

/// Qt 6.4 cannot be asked for the colour scheme, so it is told from the palette.
const Theme& systemTheme(const QPalette& system, bool dark, bool highContrast) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    highContrast = highContrast || QGuiApplication::styleHints()->accessibility()->contrastPreference() ==
                                       Qt::ContrastPreference::HighContrast;
#endif
    constexpr double nearlyBlackAndWhite = 19.5;
    const QColor& window = system.color(QPalette::Window);
    const QColor& text = system.color(QPalette::WindowText);
    dark = dark || window.lightness() < text.lightness();
    if (highContrast || (text.alpha() == 255 && contrastRatio(window, text) > nearlyBlackAndWhite))
        return dark ? highContrastTheme : lightContrastTheme;
    return dark ? darkTheme : lightTheme;
}

const Theme& themeOf(const QPalette& palette) {
    for (const Theme* theme : {&darkTheme, &highContrastTheme, &lightContrastTheme}) {
        if (theme->window == palette.color(QPalette::Window))
            return *theme;
    }
    return lightTheme;
}

double contrastRatio(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace memorygame
