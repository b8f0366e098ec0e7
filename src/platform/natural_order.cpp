#include "memorygame/platform/natural_order.h"

#include <QCollator>

namespace memorygame {

bool comesBefore(const QString& one, const QString& other) {
    thread_local const QCollator collator = [] {
        // The C locale's collator has no numeric mode.
        QCollator numeric(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        numeric.setNumericMode(true);
        return numeric;
    }();
    return collator.compare(one.toCaseFolded(), other.toCaseFolded()) < 0;
}

} // namespace memorygame
