#pragma once

#include "memorygame/engine/types.h"

#include <QDate>
#include <QObject>

namespace memorygame {

/// The time by which the game waits. Tests pass a subclass that only they move.
class Clock : public QObject {
    Q_OBJECT

public:
    /// It never runs backwards.
    [[nodiscard]] virtual Milliseconds now() const {
        return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    }
    [[nodiscard]] virtual QDate today() const { return QDate::currentDate(); }

signals:
    /// The time has been moved by hand, so each wait must check whether it is over.
    void jumped();
};

} // namespace memorygame
