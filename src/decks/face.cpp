#include "memorygame/decks/face.h"

#include <array>

namespace memorygame {
namespace {

/// In the order of Face::Kind.
constexpr std::array prefixes{"text:", "letter:", "emoji:", "picture:"};

} // namespace

QString Face::notation() const {
    return prefixes.at(static_cast<std::size_t>(kind)) + content;
}

Face Face::fromNotation(const QString& notation, const QString& name) {
    for (std::size_t kind = 0; kind < prefixes.size(); ++kind) {
        const QLatin1String prefix(prefixes.at(kind));
        if (notation.startsWith(prefix) && notation.size() > prefix.size())
            return {static_cast<Kind>(kind), notation.mid(prefix.size()), name};
    }
    return text(name);
}

} // namespace memorygame
