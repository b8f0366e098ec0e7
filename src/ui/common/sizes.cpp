#include "memorygame/ui/common/sizes.h"

namespace memorygame {
namespace {

/// Holds the usual font, and is set only while controls are large.
constexpr auto usualFontProperty = "usualFont";

} // namespace

void raiseFontTo(int points) {
    if (QFont font = QApplication::font(); font.pointSize() > 0 && font.pointSize() < points) {
        font.setPointSize(points);
        QApplication::setFont(font);
    }
}

void setLargeControls(bool large) {
    const QVariant usual = qApp->property(usualFontProperty);
    if (large == usual.isValid())
        return;
    qApp->setProperty(usualFontProperty, large ? QApplication::font() : QVariant());
    large ? raiseFontTo(16) : QApplication::setFont(usual.value<QFont>());
}

int smallestControl() {
    return qApp->property(usualFontProperty).isValid() ? 44 : 0;
}

} // namespace memorygame
