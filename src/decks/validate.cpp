#include "memorygame/decks/validate.h"

#include "memorygame/platform/text.h"

#include <algorithm>

namespace memorygame {
namespace {

bool isPlayable(const Side& side) {
    return !side.isBlank() && !side.name.isEmpty() && fitsOnACard(side.name) && fitsOnACard(side.text);
}

bool hasPlayableSides(const Entry& entry) {
    return isPlayable(entry.front) && isPlayable(entry.back);
}

} // namespace

std::optional<DeckProblem> validate(const Deck& deck) {
    if (deck.title.isEmpty())
        return DeckProblem{Text::tr("The deck needs a name.")};
    if (deck.entries.size() < Deck::minEntries)
        return DeckProblem{Text::tr("A deck needs at least two cards.")};
    if (deck.entries.size() > Deck::maxRows)
        return DeckProblem{Text::tr("A deck can have at most 20,000 cards.")};
    if (deck.parts().size() > Deck::maxParts)
        return DeckProblem{Text::tr("A deck can have at most 500 parts.")};
    const qsizetype index = std::ranges::find_if_not(deck.entries, hasPlayableSides) - deck.entries.begin();
    if (index == deck.entries.size())
        return std::nullopt;
    const QString text = Text::tr("Card %1 needs a text of 1 to 200 characters on each side, "
                                  "or a picture or a sound with a name.");
    return DeckProblem{text.arg(index + 1), index};
}

} // namespace memorygame
