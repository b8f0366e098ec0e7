#include "memorygame/ui/game/giphy_supply.h"

namespace memorygame {

void GiphySupply::request(const QString& key, const QString& phrase, int groups) {
    // With this many pictures, a larger mode plays a smaller board rather than emoji.
    constexpr int enoughForAnyMode = 8;
    m_fewest = std::min(groups, enoughForAnyMode);
    if (std::exchange(m_failed, false) || m_keyAndPhrase != std::pair(key, phrase))
        m_search.reset();
    if (key.isEmpty()) {
        emit failed(tr("GIPHY needs your own API key. Enter it under Game, Decks."));
        return;
    }
    if (!m_search) {
        m_keyAndPhrase = {key, phrase};
        m_search = std::make_unique<GiphySearch>(key, phrase);
        connect(m_search.get(), &GiphySearch::progressed, this, &GiphySupply::progressed);
        connect(m_search.get(), &GiphySearch::finished, this, &GiphySupply::answer);
    }
    if (m_search->isFinished())
        answer();
    else
        emit waiting();
}

void GiphySupply::cancel() {
    if (m_search && !m_search->isFinished())
        m_search.reset();
}

void GiphySupply::answer() {
    const Deck deck = m_search->deck();
    const int found = static_cast<int>(deck.entries.size());
    if (found >= m_fewest) {
        emit ready(deck, m_search->images());
        return;
    }
    m_failed = !m_search->problem().isEmpty();
    emit failed(m_failed ? m_search->problem() : tr("GIPHY found too few usable pictures (%1).").arg(found));
}

} // namespace memorygame
