#pragma once

#include "memorygame/engine/rules.h"

#include <QDate>

namespace memorygame {

[[nodiscard]] inline const Mode& dailyMode() {
    return *findMode("daily");
}

/// The date as a number, such as 20270131. Like any deal number, its meaning never changes.
[[nodiscard]] inline DealNumber dealOfDay(QDate day) {
    return static_cast<DealNumber>(day.year() * 10'000 + day.month() * 100 + day.day());
}

[[nodiscard]] inline QDate dayOfDeal(DealNumber deal) {
    return QDate::fromString(QString::number(deal), "yyyyMMdd");
}

} // namespace memorygame
