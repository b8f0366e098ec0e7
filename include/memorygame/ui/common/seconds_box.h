#pragma once

#include "memorygame/engine/types.h"
#include "memorygame/platform/languages.h"

#include <QDoubleSpinBox>

namespace memorygame {

/// Edits a time, to a tenth of a second.
class SecondsBox : public QDoubleSpinBox {
public:
    SecondsBox(Milliseconds least, Milliseconds most, QWidget* parent) : QDoubleSpinBox(parent) {
        setLocale(gameLanguage().locale());
        setDecimals(1);
        setSingleStep(0.1);
        setRange(Seconds(least).count(), Seconds(most).count());
    }

    [[nodiscard]] Milliseconds time() const { return std::chrono::round<Milliseconds>(Seconds(value())); }
    void setTime(Milliseconds time) { setValue(Seconds(time).count()); }

private:
    using Seconds = std::chrono::duration<double>;
};

} // namespace memorygame
