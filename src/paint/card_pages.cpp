#include "memorygame/paint/card_pages.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/grid.h"
#include "memorygame/platform/text.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

constexpr qreal millimetre = Paper::millimetre;
/// Printers cannot reach this close to the edge.
constexpr qreal pageMargin = 8 * millimetre;
/// In the order of PrintOptions::Size. Each width fills both A4 and Letter well.
constexpr std::array cardWidths{43 * millimetre, 62 * millimetre, 87 * millimetre};

QString wordsOf(const Side& side) {
    return side.text.isEmpty() ? side.name : side.text;
}

} // namespace

CardPages::CardPages(Deck deck, DeckLibrary library, PrintOptions options)
    : m_deck(std::move(deck)), m_options(options), m_library(std::move(library)),
      m_answers{
          .paper = options.paper, .heading = Text::tr("%1: answers").arg(m_deck.title), .widths = {1, 1}} {
    const bool listsAnswers = options.answers && hasAnswers(m_deck);
    for (const Entry& entry : std::as_const(m_deck.entries)) {
        m_sides << entry.front << entry.back;
        if (listsAnswers)
            m_answers.rows.append({wordsOf(entry.front), wordsOf(entry.back)});
    }
    const qreal width = cardWidths.at(static_cast<std::size_t>(options.size));
    const Grid::Shape shape = Grid::shapeFor(m_sides, false);
    m_hasWords = shape != Grid::Shape::NearSquare;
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
    return Paper::pagesFor(m_sides.size(), cardsPerPage()) * (m_options.backs ? 2 : 1);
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
    } else if (m_options.backs && page % 2 == 1) {
        // The pattern repeats and runs past every cut, so a shifted page still gives equal backs.
        paintEndlessBack(painter, cardArea(), m_card, 4 * millimetre);
    } else {
        paintCards(painter, m_options.backs ? page / 2 : page);
    }
}

void CardPages::paintCards(QPainter& painter, int sheet) const {
    const QList<Side> sides = m_sides.mid(qsizetype{sheet} * cardsPerPage(), cardsPerPage());
    const qreal inset = 2 * millimetre; // for a cut that strays
    const QSizeF face = m_card - QSizeF(inset, inset) * 2;
    FaceStyle style;
    // Words start from one size on every page, and only the long ones are smaller.
    for (int size = qRound(face.width() / 7); m_hasWords && size >= FittedText::smallestReadable - 2;
         size -= size / 7)
        style.textSizes.append(size);
    QImage picture;
    for (int index = 0; index < sides.size(); ++index) {
        const Side& side = sides[index];
        if (index == 0 || side.picture != sides[index - 1].picture)
            picture = side.picture.isEmpty() ? QImage() : QImage(m_library.mediaPath(side.picture));
        const int row = index / m_columns;
        const QPointF corner(index % m_columns * m_card.width() + inset, row * m_card.height() + inset);
        painter.setPen(Qt::black);
        paintSide(painter, {cardArea().topLeft() + corner, face}, side.silenced(), picture, style);
    }
    paintCuttingLines(painter, Paper::pagesFor(sides.size(), m_columns));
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

QByteArray CardPages::toPdf(const Progress& progress) const {
    return m_options.paper.toPdf(m_deck.title, pageCount(), std::bind_front(&CardPages::paintPage, this),
                                 progress);
}

} // namespace memorygame
