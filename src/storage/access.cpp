#include "memorygame/storage/access.h"

#include <bit>

namespace memorygame {

QString Switch::text() const {
    return button == Qt::NoButton ? "key " + QString::number(key) : "button " + QString::number(button);
}

std::optional<Switch> Switch::fromText(const QString& text) {
    const QString kind = text.section(' ', 0, 0);
    const uint code = text.section(' ', 1).toUInt();
    if (kind == "key" && code > 0 && code < Qt::Key_unknown)
        return Switch{.key = static_cast<Qt::Key>(code)};
    if (kind == "button" && std::has_single_bit(code) && code <= Qt::MaxMouseButton)
        return Switch{.button = static_cast<Qt::MouseButton>(code)};
    return std::nullopt;
}

} // namespace memorygame
