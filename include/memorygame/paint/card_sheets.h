#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/disk/progress.h"

#include <QImage>
#include <QLocale>
#include <QPageSize>

class QPainter;

namespace memorygame {

struct PrintOptions {
    enum class Size { Small, Medium, Large };

    Size size = Size::Medium;
    /// Whether a page of backs follows each page of cards, for printing on both sides.
    bool backs = false;
    /// For a deck that has answers.
    bool answers = true;
    QPageSize::PageSizeId paper = paperFor(QLocale());

    /// A4 or Letter.
    [[nodiscard]] static QPageSize::PageSizeId paperFor(const QLocale& locale);
};

/// A deck as pages of cards to cut out, followed by its answers and credits. It may be used on any thread.
class CardSheets {
public:
    /// Pages are measured in hundredths of an inch.
    static constexpr int dotsPerInch = 100;

    using PictureLoader = std::function<QImage(const MediaKey&)>;

    CardSheets(Deck deck, PrintOptions options, PictureLoader loadPicture);

    /// Whether its pairs have unlike sides, with words on some.
    [[nodiscard]] static bool hasAnswers(const Deck& deck);

    [[nodiscard]] QSizeF pageSize() const;
    [[nodiscard]] QSizeF cardSize() const { return m_card; }
    [[nodiscard]] int pageCount() const;
    void paintPage(QPainter& painter, int page) const;

    /// Empty if it was cancelled.
    [[nodiscard]] QByteArray toPdf(const Progress& progress) const;

private:
    [[nodiscard]] int cardsPerPage() const { return m_columns * m_rows; }
    [[nodiscard]] int cardPages() const;
    [[nodiscard]] int answerPages() const;
    [[nodiscard]] int answersPerPage() const;
    [[nodiscard]] QRectF cardArea() const;
    void paintCards(QPainter& painter, int sheet) const;
    void paintCuttingLines(QPainter& painter, int rows) const;
    /// Returns the room that is left below it.
    QRectF paintHeading(QPainter& painter, const QString& heading) const;
    void paintAnswers(QPainter& painter, int sheet) const;

    Deck m_deck;
    PrintOptions m_options;
    PictureLoader m_loadPicture;
    /// Fronts and backs by turns.
    QList<Side> m_sides;
    QSizeF m_card;
    bool m_hasWords = false;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace memorygame
