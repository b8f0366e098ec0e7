#pragma once

#include "memorygame/play/picture_cache.h"

#include <QPointer>

class QFutureWatcherBase;

namespace memorygame {

struct SearchResult;

/// A deck to deal from, or a sentence that says why there is none.
struct SuppliedDeck {
    std::optional<Deck> deck;
    DownloadedPictures pictures;
    QString problem;
};

/// Gets the deck for each game, from wherever its id says. It keeps the last one and the last search, so that
/// one reading serves many games.
class DeckSupply : public QObject {
    Q_OBJECT

public:
    explicit DeckSupply(DeckLibrary library) : m_library(std::move(library)) {}

    void setLibrary(DeckLibrary library) {
        m_library = std::move(library);
        m_loaded.reset();
    }

    /// Answers with supplied(), at once or after waiting(). An earlier request gets no answer.
    void request(const DeckId& id, int groups, const QString& giphyKey);
    /// The request under way gets no answer.
    void cancel();
    [[nodiscard]] bool isWaiting() const { return !m_search.isNull(); }
    /// How many entries the deck has now, as far as is known without a search.
    [[nodiscard]] int entriesOf(const DeckId& id);

    /// The pictures of the last search, for the review of a game that had them.
    [[nodiscard]] DownloadedPictures downloaded() const {
        return m_found ? m_found->pictures : DownloadedPictures();
    }

signals:
    void waiting();
    void progressed(int done, int total);
    void supplied(const memorygame::SuppliedDeck& deck);

private:
    void load(const DeckId& id);
    void search();
    void readSearch(const SearchResult& result);
    void answerFromSearch();

    DeckLibrary m_library;
    std::optional<Deck> m_loaded;
    std::pair<DeckId, QString> m_searchedFor;
    QPointer<QFutureWatcherBase> m_search;
    std::optional<SuppliedDeck> m_found;
    int m_fewest = 0;
};

} // namespace memorygame
