#pragma once

#include "memorygame/ui/common/key_button.h"

namespace memorygame {

/// A loudspeaker, crossed out unless it is checked. A press does not check it: the settings do.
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
