#pragma once

#include "memorygame/engine/types.h"

#include <QDate>
#include <QObject>

namespace memorygame {

/// The source of time for every wait in the game. Tests pass a subclass that they advance by hand.
class Clock : public QObject {
    Q_OBJECT

public:
    /// The time never runs backwards.
    [[nodiscard]] virtual Milliseconds now() const {
        return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    }
    [[nodiscard]] virtual QDate today() const { return QDate::currentDate(); }

signals:
    /// The time has been moved by hand, so each wait must check whether it is over.
    void jumped();
};

} // namespace memorygame
