#include "memorygame/storage/settings.h"
#include "memorygame/ui/look/card_painter.h"
#include "memorygame/ui/look/face_painter.h"
#include "memorygame/ui/look/fitted_text.h"
#include "memorygame/ui/look/theme.h"
#include "support/pictures.h"

#include <QPainter>
#include <QPalette>
#include <QProgressBar>
#include <QScrollBar>
#include <QSpinBox>

namespace memorygame {
namespace {

QImage painted(const CardLook& look, CardTouch touch = {}) {
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintCard(painter, image.size(), look, themeFor(ThemeChoice::Dark, {}), touch);
    painter.end();
    return image;
}

TEST(Theme, HasEnoughContrastForTextAndTheFocusRing) {
    EXPECT_NEAR(contrastRatio(Qt::black, Qt::white), 21, 0.01);
    for (const ThemeChoice choice : {ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::HighContrast}) {
        const Theme& theme = themeFor(choice, {});
        for (const QColor& ground : {theme.window, theme.surface}) {
            EXPECT_GE(contrastRatio(theme.text, ground), 4.5);
            EXPECT_GE(contrastRatio(theme.quietText, ground), 4.5);
            EXPECT_GE(contrastRatio(theme.focus, ground), 3);
            EXPECT_GE(contrastRatio(theme.outline, ground), 3);
        }
        EXPECT_GE(contrastRatio(theme.onAccent, theme.accent), 4.5);
        EXPECT_GE(contrastRatio(theme.ink, theme.matchedFace), 4.5);
        EXPECT_GE(contrastRatio(Qt::white, theme.back), 4.5);
    }
}

TEST(Theme, FollowsTheSystemsPalette) {
    const auto chosenFor = [](QColor window, QColor text) {
        QPalette palette(window);
        palette.setColor(QPalette::WindowText, text);
        return &themeFor(ThemeChoice::System, palette);
    };
    EXPECT_EQ(chosenFor(0xEFEFEF, Qt::black), &themeFor(ThemeChoice::Light, {}));
    EXPECT_EQ(chosenFor(0x303030, Qt::white), &themeFor(ThemeChoice::Dark, {}));
    EXPECT_EQ(chosenFor(Qt::black, Qt::white), &themeFor(ThemeChoice::HighContrast, {}));
}

TEST(Theme, ShowsTheEdgesOfFieldsAndBarsAndTheHandleOfAScrollBar) {
    for (const ThemeChoice choice : {ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::HighContrast}) {
        applyTheme(choice);
        const auto contrastAt = [&](QWidget& control, int y) {
            control.resize(200, 20);
            return contrastRatio(control.grab().toImage().pixelColor(100, y), themeFor(choice, {}).window);
        };
        QSpinBox number;
        QProgressBar progress;
        QScrollBar bar(Qt::Horizontal);
        bar.setValue(50);
        EXPECT_GE(contrastAt(number, 0), 3);
        EXPECT_GE(contrastAt(progress, 0), 3);
        EXPECT_GE(contrastAt(bar, 10), 3);
    }
}

TEST(Card, ShowsHoverPressAndFocus) {
    for (const CardTouch touch : {CardTouch{.hovered = true}, {.pressed = true}, {.focused = true}})
        EXPECT_NE(painted({}, touch), painted({}));
}

TEST(Card, NeitherStretchesAPictureNorHidesItsTransparencyInTheDark) {
    QImage wide(400, 100, QImage::Format_ARGB32);
    wide.fill(Qt::black);
    const QImage card = painted({.face = Face{Face::Kind::Picture, "key", "name"}, .picture = wide});
    EXPECT_EQ(card.pixelColor(30, 100), QColor(Qt::black));
    EXPECT_GT(card.pixelColor(100, 70).lightness(), 200);
    wide.fill(Qt::transparent);
    EXPECT_GT(painted({.face = Face{Face::Kind::Picture, "key", "name"}, .picture = wide})
                  .pixelColor(100, 100)
                  .lightness(),
              200);
}

TEST(Card, ShowsItsNameWhereNoFontHasItsEmoji) {
    EXPECT_EQ(shownText({Face::Kind::Emoji, "\U0001FBFD", "Unassigned"}, {}), "Unassigned");
}

TEST(FittedText, ShrinksThenBreaksWordsThenCuts) {
    const QString word = "Donaudampfschifffahrtskapitäne";
    EXPECT_GT(FittedText("dog", {}, {100, 100}, 30).pixelSize(),
              FittedText("elephants", {}, {100, 100}, 30).pixelSize());
    EXPECT_FALSE(FittedText(word, {}, {70, 70}, 30).isCut());
    const FittedText tiny(word, {}, {30, 30}, 30);
    EXPECT_TRUE(tiny.isCut());
    EXPECT_EQ(tiny.pixelSize(), FittedText::smallestReadable);
}

} // namespace
} // namespace memorygame
