#pragma once

#include "memorygame/ui/dialogs/dialog.h"

namespace memorygame {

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
