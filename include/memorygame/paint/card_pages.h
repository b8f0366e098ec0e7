#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/paint/list_pages.h"

namespace memorygame {

struct PrintOptions {
    enum class Size { Small, Medium, Large };

    Size size = Size::Medium;
    /// Whether a page of backs follows each page of cards, for printing on both sides.
    bool backs = false;
    /// Whether to list the answers, if the deck hasAnswers().
    bool answers = true;
    Paper paper;
};

/// A deck as pages of cards to cut out, followed by its answers and credits. It may be used on any thread.
class CardPages {
public:
    CardPages(Deck deck, DeckLibrary library, PrintOptions options);

    /// Whether any pair has different sides, with words on at least one.
    [[nodiscard]] static bool hasAnswers(const Deck& deck);

    [[nodiscard]] QSizeF pageSize() const { return m_options.paper.size(); }
    [[nodiscard]] QSizeF cardSize() const { return m_card; }
    [[nodiscard]] int pageCount() const;
    void paintPage(QPainter& painter, int page) const;

    /// Empty if `progress` cancels.
    [[nodiscard]] QByteArray toPdf(const Progress& progress) const;

private:
    [[nodiscard]] int cardsPerPage() const { return m_columns * m_rows; }
    [[nodiscard]] int cardPages() const;
    [[nodiscard]] QRectF cardArea() const;
    void paintCards(QPainter& painter, int sheet) const;
    void paintCuttingLines(QPainter& painter, int rows) const;

    Deck m_deck;
    PrintOptions m_options;
    DeckLibrary m_library;
    /// Each entry's front, followed by its back.
    QList<Side> m_sides;
    ListPages m_answers;
    QSizeF m_card;
    bool m_hasWords = false;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace memorygame
