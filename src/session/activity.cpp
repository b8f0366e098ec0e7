#include "memorygame/session/activity.h"

#include "memorygame/session/deck_supply.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/user.h"

namespace memorygame {

void Activity::dealFromDeck(const GameRecord& undealt) {
    const auto deal = [this, undealt](const SuppliedDeck& supplied) {
        const std::optional<Deck> deck =
            supplied.deck ? std::optional(asSetUp(*supplied.deck, m_context.setup)) : std::nullopt;
        Deal filled = dealOrFallBack(undealt, deck, supplied.problem);
        filled.pictures = supplied.pictures;
        emit dealt(filled);
    };
    m_context.supply.request(deckOf(m_context.setup), undealt.board.groups, m_context.user.giphyKey(), this,
                             deal);
}

} // namespace memorygame
