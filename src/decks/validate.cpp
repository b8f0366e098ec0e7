#include "memorygame/decks/validate.h"

#include "memorygame/platform/text.h"

#include <algorithm>

namespace memorygame {
namespace {

bool isPlayable(const Side& side) {
    return !side.isBlank() && !side.name.isEmpty() && fitsOnACard(side.name) && fitsOnACard(side.text);
}

std::optional<DeckProblem> entryProblem(const QList<Entry>& entries) {
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        if (!isPlayable(entry.front) || !isPlayable(entry.back)) {
            return DeckProblem{Text::tr("Card %1 needs a text of 1 to 200 characters on each side, "
                                        "or a picture or a sound with a name.")
                                   .arg(index + 1),
                               index};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<DeckProblem> validate(const Deck& deck) {
    if (deck.title.isEmpty())
        return DeckProblem{Text::tr("The deck needs a name.")};
    if (deck.entries.size() < Deck::minEntries)
        return DeckProblem{Text::tr("A deck needs at least two cards.")};
    if (deck.entries.size() > Deck::maxRows)
        return DeckProblem{Text::tr("A deck can have at most 20,000 cards.")};
    return entryProblem(deck.entries);
}

} // namespace memorygame
