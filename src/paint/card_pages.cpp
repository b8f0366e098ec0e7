#include "memorygame/paint/card_pages.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/grid.h"
#include "memorygame/platform/text.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

constexpr qreal millimetre = Paper::millimetre;
/// Printers cannot reach this close to the edge.
constexpr qreal pageMargin = 8 * millimetre;
/// In the order of PrintOptions::Size. Each width fills both A4 and Letter well.
constexpr std::array cardWidths{43 * millimetre, 62 * millimetre, 87 * millimetre};

/// For a cut that strays.
constexpr qreal cutMargin = 2 * millimetre;
constexpr qreal titleHeight = 3 * millimetre;

} // namespace

CardPages::CardPages(Deck deck, DeckLibrary library, PrintOptions options)
    : m_deck(std::move(deck)), m_options(options), m_library(std::move(library)),
      m_answers{
          .paper = options.paper, .heading = Text::tr("%1: answers").arg(m_deck.title), .widths = {1, 1}} {
    const bool listsAnswers = options.answers && hasAnswers(m_deck) && !isFlashcards();
    QList<Side> sides;
    for (const Entry& entry : std::as_const(m_deck.entries)) {
        sides << entry.front << entry.back;
        if (listsAnswers)
            m_answers.rows.append({entry.front.words(), entry.back.words()});
    }
    const qreal width = cardWidths.at(static_cast<std::size_t>(options.size));
    const Grid::Shape shape = Grid::shapeFor(sides, false);
    // Words start from one size on every page, and only the long ones are smaller.
    for (int size = qRound((width - 2 * cutMargin) / 7);
         shape != Grid::Shape::NearSquare && size >= FittedText::smallestReadable - 2; size -= size / 7)
        m_style.textSizes.append(size);
    m_card = {width, shape == Grid::Shape::Wide ? width * 0.7 : width};
    m_columns = static_cast<int>((pageSize().width() - 2 * pageMargin) / m_card.width());
    m_rows = static_cast<int>((pageSize().height() - 2 * pageMargin) / m_card.height());
}

bool CardPages::hasAnswers(const Deck& deck) {
    const auto isWord = [](const Side& side) { return !side.text.isEmpty() && !side.isPictorial(); };
    return std::ranges::any_of(deck.entries, [&](const Entry& entry) {
        return entry.front != entry.back && (isWord(entry.front) || isWord(entry.back));
    });
}

int CardPages::pageCount() const {
    return cardPages() + m_answers.pageCount() + (m_deck.about.credits.isEmpty() ? 0 : 1);
}

int CardPages::cardPages() const {
    return Paper::pagesFor(cardCount(), cardsPerPage()) *
           (m_options.layout == PrintOptions::Layout::Pairs ? 1 : 2);
}

/// The area is centred, so that it is in the same place on both sides of the paper.
QRectF CardPages::cardArea() const {
    const QSizeF size(m_card.width() * m_columns, m_card.height() * m_rows);
    return {QPointF(pageSize().width() - size.width(), pageSize().height() - size.height()) / 2, size};
}

void CardPages::paintPage(QPainter& painter, int page) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (page >= cardPages() && page - cardPages() < m_answers.pageCount()) {
        m_answers.paintPage(painter, page - cardPages());
    } else if (page >= cardPages()) {
        m_options.paper.paintHeading(painter, Text::tr("%1: credits").arg(m_deck.title));
        const QRectF room = m_options.paper.textArea();
        const FittedText credits(m_deck.about.credits, {}, room.size(), 15);
        credits.paint(painter, {room.topLeft(), QSizeF(room.width(), credits.height())}, Qt::AlignLeft);
    } else if (m_options.layout == PrintOptions::Layout::PairsWithBacks && page % 2 == 1) {
        // The pattern repeats and runs past every cut, so a shifted page still gives equal backs.
        paintEndlessBack(painter, cardArea(), m_card, 4 * millimetre);
    } else if (m_options.layout == PrintOptions::Layout::Pairs) {
        paintCards(painter, page, false);
    } else {
        paintCards(painter, page / 2, page % 2 == 1);
    }
}

/// The reverse is mirrored, for a sheet that is turned over its long edge. It has no lines, which could show
/// beside the cuts.
void CardPages::paintCards(QPainter& painter, int sheet, bool isReverse) const {
    const qsizetype first = qsizetype{sheet} * cardsPerPage();
    const int count = static_cast<int>(std::min<qsizetype>(cardCount() - first, cardsPerPage()));
    std::pair<MediaKey, QImage> picture;
    for (int index = 0; index < count; ++index) {
        const Entry& entry = m_deck.entries[(first + index) / (isFlashcards() ? 1 : 2)];
        const bool isBack = isFlashcards() ? isReverse : (first + index) % 2 == 1;
        const Side& side = isBack ? entry.back : entry.front;
        if (side.picture != picture.first)
            picture = {side.picture, QImage(m_library.mediaPath(side.picture))};
        const int column = isReverse ? m_columns - 1 - index % m_columns : index % m_columns;
        const int row = index / m_columns;
        paintFace(painter,
                  {cardArea().topLeft() + QPointF(column * m_card.width(), row * m_card.height()), m_card},
                  side.silenced(), picture.second, isBack && entry.back != entry.front);
    }
    if (!isReverse)
        paintCuttingLines(painter, Paper::pagesFor(count, m_columns));
}

/// The deck's name sorts the cards once they are cut. A back has a dark corner, as it has on the screen.
void CardPages::paintFace(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture,
                          bool isBack) const {
    const QRectF face = card.adjusted(cutMargin, cutMargin, -cutMargin, -cutMargin - titleHeight);
    const QColor grey(0x60, 0x60, 0x60);
    painter.setPen(Qt::black);
    paintSide(painter, face, side, picture, m_style);
    const qreal corner = 1.5 * titleHeight;
    const QRectF strip(face.left() + corner, face.bottom(), face.width() - 2 * corner, titleHeight);
    painter.setPen(grey);
    FittedText(m_deck.title, {}, strip.size(), QList{8, 7}).paint(painter, strip);
    if (isBack) {
        const QPointF tip(face.right(), strip.bottom());
        QPainterPath fold;
        fold.addPolygon(QList{tip, tip - QPointF(corner, 0), tip - QPointF(0, corner), tip});
        painter.fillPath(fold, grey);
    }
}

/// Neighbours share a line, and each line runs on into the margin for a guillotine.
void CardPages::paintCuttingLines(QPainter& painter, int rows) const {
    const QRectF area(cardArea().topLeft(), QSizeF(cardArea().width(), rows * m_card.height()));
    const qreal over = 3 * millimetre;
    painter.setPen(QPen(QColor(0x88, 0x88, 0x88), 0.2 * millimetre));
    for (int column = 0; column <= m_columns; ++column)
        painter.drawLine(QLineF(0, -over, 0, area.height() + over)
                             .translated(area.left() + column * m_card.width(), area.top()));
    for (int row = 0; row <= rows; ++row)
        painter.drawLine(QLineF(-over, 0, area.width() + over, 0)
                             .translated(area.left(), area.top() + row * m_card.height()));
}

QString CardPages::writePdf(const QString& path, const Progress& progress) const {
    return m_options.paper.writePdf(path, m_deck.title, pageCount(),
                                    std::bind_front(&CardPages::paintPage, this), progress);
}

} // namespace memorygame
