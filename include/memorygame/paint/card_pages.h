#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/paint/list_pages.h"
#include "memorygame/paint/side_painter.h"

namespace memorygame {

struct PrintOptions {
    enum class Size { Small, Medium, Large };
    enum class Layout {
        Pairs,
        /// A page of patterned backs follows each page of cards, for printing on both sides.
        PairsWithBacks,
        /// A page of fronts is followed by a page with their backs, which fall behind them.
        Flashcards
    };

    Size size = Size::Medium;
    Layout layout = Layout::Pairs;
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
    [[nodiscard]] qsizetype cardCount() const { return m_deck.entries.size() * (isFlashcards() ? 1 : 2); }
    [[nodiscard]] int pageCount() const;
    void paintPage(QPainter& painter, int page) const;

    /// As Paper::writePdf().
    [[nodiscard]] QString writePdf(const QString& path, const Progress& progress) const;

private:
    [[nodiscard]] bool isFlashcards() const { return m_options.layout == PrintOptions::Layout::Flashcards; }
    [[nodiscard]] int cardsPerPage() const { return m_columns * m_rows; }
    [[nodiscard]] int cardPages() const;
    [[nodiscard]] QRectF cardArea() const;
    void paintCards(QPainter& painter, int sheet, bool isReverse) const;
    void paintFace(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture,
                   bool isBack) const;
    void paintCuttingLines(QPainter& painter, int rows) const;

    Deck m_deck;
    PrintOptions m_options;
    DeckLibrary m_library;
    ListPages m_answers;
    QSizeF m_card;
    FaceStyle m_style;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace memorygame
