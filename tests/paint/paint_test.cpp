#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/side_painter.h"
#include "memorygame/paint/theme.h"
#include "support/pictures.h"

#include <QPainter>
#include <QPalette>

namespace memorygame {
namespace {

QImage painted(const CardLook& look, CardTouch touch = {}) {
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintCard(painter, image.size(), look, darkTheme, touch);
    painter.end();
    return image;
}

TEST(Theme, HasEnoughContrastForTextAndTheFocusRing) {
    EXPECT_NEAR(contrastRatio(Qt::black, Qt::white), 21, 0.01);
    for (const Theme& theme : {lightTheme, darkTheme, highContrastTheme}) {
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
        return &systemTheme(palette);
    };
    EXPECT_EQ(chosenFor(0xEFEFEF, Qt::black), &lightTheme);
    EXPECT_EQ(chosenFor(0x303030, Qt::white), &darkTheme);
    EXPECT_EQ(chosenFor(Qt::black, Qt::white), &highContrastTheme);
}

TEST(Card, ShowsHoverPressAndFocus) {
    for (const CardTouch touch : {CardTouch{.hovered = true}, {.pressed = true}, {.focused = true}})
        EXPECT_NE(painted({}, touch), painted({}));
}

TEST(Card, NeitherStretchesAPictureNorHidesItsTransparencyInTheDark) {
    QImage wide(400, 100, QImage::Format_ARGB32);
    wide.fill(Qt::black);
    const QImage card = painted({.side = Side{.name = "name", .picture = "key"}, .picture = wide});
    EXPECT_EQ(card.pixelColor(30, 100), QColor(Qt::black));
    EXPECT_GT(card.pixelColor(100, 70).lightness(), 200);
    wide.fill(Qt::transparent);
    EXPECT_GT(painted({.side = Side{.name = "name", .picture = "key"}, .picture = wide})
                  .pixelColor(100, 100)
                  .lightness(),
              200);
}

TEST(Card, ShowsItsNameWhereNoFontHasItsEmoji) {
    EXPECT_EQ(shownText({.text = "\U0001FBFD", .name = "Unassigned", .style = Side::Style::Emoji}, {}),
              "Unassigned");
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

TEST(Card, ShowsTextBelowItsPicture) {
    QImage tall(100, 400, QImage::Format_RGB32);
    tall.fill(Qt::red);
    const QImage alone = painted({.side = Side{.name = "dog", .picture = "key"}, .picture = tall});
    const auto withText = [&](const QString& text) {
        return painted({.side = Side{text, "dog", "key"}, .picture = tall});
    };
    EXPECT_EQ(alone.pixelColor(100, 178), QColor(Qt::red));
    EXPECT_NE(withText("Hund").pixelColor(100, 178), QColor(Qt::red));
    EXPECT_EQ(withText("Hund").copy(0, 0, 200, 130), withText("chien").copy(0, 0, 200, 130));
    EXPECT_NE(withText("Hund"), withText("chien"));
}

} // namespace
} // namespace memorygame
