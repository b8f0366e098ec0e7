#pragma once

#include "memorygame/ui/dialogs/dialog.h"

namespace memorygame {

#ifdef Q_OS_MACOS
inline constexpr auto scoresKey = "Meta+H"; // the Control key: Command+H hides the application
#else
inline constexpr auto scoresKey = "Ctrl+H";
#endif

/// How to play, with every key.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

private:
    [[nodiscard]] static QString rules();
    [[nodiscard]] static QString keys();
};

} // namespace memorygame
