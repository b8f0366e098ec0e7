#pragma once

#include "memorygame/decks/giphy_search.h"

#include <memory>

namespace memorygame {

/// Supplies games with GIPHY decks. It keeps the last search, so that one serves many games.
class GiphySupply : public QObject {
    Q_OBJECT

public:
    /// Answers with ready() or failed(), at once or after waiting(). An earlier request gets no answer.
    void request(const QString& key, const QString& phrase, int groups);
    /// The request under way gets no answer.
    void cancel();

signals:
    void waiting();
    void progressed(int done, int total);
    void ready(const memorygame::Deck& deck, const QHash<QString, QImage>& images);
    void failed(const QString& reason);

private:
    void answer();

    std::unique_ptr<GiphySearch> m_search;
    std::pair<QString, QString> m_keyAndPhrase;
    int m_fewest = 0;
    bool m_failed = false;
};

} // namespace memorygame
