#pragma once

#include "memorygame/ui/common/key_button.h"

namespace memorygame {

/// A loudspeaker, crossed out unless checked. It follows the settings, so a press alone does not check it.
class SoundButton : public KeyButton {
    Q_OBJECT

public:
    explicit SoundButton(QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {}
};

} // namespace memorygame
