#include "memorygame/ui/widgets/silently.h"

#include <QAccessible>

namespace memorygame {

void silently(const std::function<void()>& change) {
    const auto usualHandler = QAccessible::installUpdateHandler([](QAccessibleEvent*) {});
    change();
    QAccessible::installUpdateHandler(usualHandler);
}

} // namespace memorygame
