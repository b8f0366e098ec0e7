#include "memorygame/paint/card_sheets.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/grid.h"
#include "memorygame/paint/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

struct CardSheetsText {
    Q_DECLARE_TR_FUNCTIONS(CardSheets)
};

constexpr qreal millimetre = CardSheets::dotsPerInch / 25.4;
/// What a printer cannot reach.
constexpr qreal pageMargin = 8 * millimetre;
constexpr qreal textMargin = 18 * millimetre;
constexpr qreal headingHeight = 16 * millimetre;
constexpr qreal answerHeight = 9 * millimetre;
/// In the order of PrintOptions::Size. Each fills both kinds of paper well.
constexpr std::array cardWidths{43 * millimetre, 62 * millimetre, 87 * millimetre};

int pagesFor(qsizetype items, int perPage) {
    return static_cast<int>((items + perPage - 1) / perPage);
}

QString wordsOf(const Side& side) {
    return side.text.isEmpty() ? side.name : side.text;
}

} // namespace

QPageSize::PageSizeId PrintOptions::paperFor(const QLocale& locale) {
    static const QStringList onLetter{"US", "CA", "MX", "PR", "PH", "CL", "CO",
                                      "VE", "CR", "GT", "NI", "PA", "SV", "BZ"};
    return onLetter.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter
                                                                           : QPageSize::A4;
}

CardSheets::CardSheets(Deck deck, PrintOptions options, PictureLoader loadPicture)
    : m_deck(std::move(deck)), m_options(options), m_loadPicture(std::move(loadPicture)) {
    for (const Entry& entry : std::as_const(m_deck.entries))
        m_sides << entry.front << entry.back;
    const qreal width = cardWidths.at(static_cast<std::size_t>(options.size));
    const Grid::Shape shape = Grid::shapeFor(m_sides, false);
    m_hasWords = shape != Grid::Shape::NearSquare;
    m_card = {width, shape == Grid::Shape::Wide ? width * 0.7 : width};
    m_columns = static_cast<int>((pageSize().width() - 2 * pageMargin) / m_card.width());
    m_rows = static_cast<int>((pageSize().height() - 2 * pageMargin) / m_card.height());
}

bool CardSheets::hasAnswers(const Deck& deck) {
    const auto isWord = [](const Side& side) { return !side.text.isEmpty() && !side.isPictorial(); };
    return std::ranges::any_of(deck.entries, [&](const Entry& entry) {
        return entry.front != entry.back && (isWord(entry.front) || isWord(entry.back));
    });
}

QSizeF CardSheets::pageSize() const {
    return QPageSize(m_options.paper).size(QPageSize::Millimeter) * millimetre;
}

int CardSheets::pageCount() const {
    return cardPages() + answerPages() + (m_deck.about.credits.isEmpty() ? 0 : 1);
}

int CardSheets::cardPages() const {
    return pagesFor(m_sides.size(), cardsPerPage()) * (m_options.backs ? 2 : 1);
}

int CardSheets::answerPages() const {
    return m_options.answers && hasAnswers(m_deck) ? pagesFor(m_deck.entries.size(), answersPerPage()) : 0;
}

int CardSheets::answersPerPage() const {
    return static_cast<int>((pageSize().height() - 2 * textMargin - headingHeight) / answerHeight);
}

/// In the middle, so that it is in the same place on both sides of the paper.
QRectF CardSheets::cardArea() const {
    const QSizeF size(m_card.width() * m_columns, m_card.height() * m_rows);
    return {QPointF(pageSize().width() - size.width(), pageSize().height() - size.height()) / 2, size};
}

void CardSheets::paintPage(QPainter& painter, int page) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (page >= cardPages() && page - cardPages() < answerPages()) {
        paintAnswers(painter, page - cardPages());
    } else if (page >= cardPages()) {
        const QRectF room = paintHeading(painter, CardSheetsText::tr("%1: credits").arg(m_deck.title));
        const FittedText credits(m_deck.about.credits, {}, room.size(), 15);
        credits.paint(painter, {room.topLeft(), QSizeF(room.width(), credits.height())}, Qt::AlignLeft);
    } else if (m_options.backs && page % 2 == 1) {
        // It runs on past every cut, and repeats from card to card, so a shifted page still gives equal
        // backs.
        paintEndlessBack(painter, cardArea(), m_card, 4 * millimetre);
    } else {
        paintCards(painter, m_options.backs ? page / 2 : page);
    }
}

void CardSheets::paintCards(QPainter& painter, int sheet) const {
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
            picture = side.picture.isEmpty() ? QImage() : m_loadPicture(side.picture);
        const int row = index / m_columns;
        const QPointF corner(index % m_columns * m_card.width() + inset, row * m_card.height() + inset);
        painter.setPen(Qt::black);
        paintSide(painter, {cardArea().topLeft() + corner, face}, side.silenced(), picture, style);
    }
    paintCuttingLines(painter, pagesFor(sides.size(), m_columns));
}

/// Neighbours share a line, and each line runs on into the margin for a guillotine.
void CardSheets::paintCuttingLines(QPainter& painter, int rows) const {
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

QRectF CardSheets::paintHeading(QPainter& painter, const QString& heading) const {
    const QRectF room = QRectF({}, pageSize()).adjusted(textMargin, textMargin, -textMargin, -textMargin);
    const QRectF strip(room.topLeft(), QSizeF(room.width(), headingHeight * 0.8));
    QFont bold;
    bold.setBold(true);
    painter.setPen(Qt::black);
    FittedText(heading, bold, strip.size(), 24).paint(painter, strip, Qt::AlignLeft);
    return room.adjusted(0, headingHeight, 0, 0);
}

void CardSheets::paintAnswers(QPainter& painter, int sheet) const {
    const QRectF room = paintHeading(painter, CardSheetsText::tr("%1: answers").arg(m_deck.title));
    QRectF cell(room.topLeft(), QSizeF(room.width() / 2 - 2 * millimetre, answerHeight));
    for (const Entry& entry : m_deck.entries.mid(qsizetype{sheet} * answersPerPage(), answersPerPage())) {
        painter.setPen(Qt::black);
        for (const auto& [side, box] :
             {std::pair{entry.front, cell}, {entry.back, cell.translated(room.width() / 2, 0)}})
            FittedText(wordsOf(side).simplified(), {}, box.size(), QList{16, 13, 11, 9, 7})
                .paint(painter, box, Qt::AlignLeft);
        painter.setPen(QPen(QColor(0xCC, 0xCC, 0xCC), 0.2 * millimetre));
        painter.drawLine(QLineF(room.left(), cell.bottom(), room.right(), cell.bottom()));
        cell.translate(0, answerHeight);
    }
}

QByteArray CardSheets::toPdf(const Progress& progress) const {
    constexpr int sharpness = 3;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(m_deck.title);
    writer.setCreator("Memory Game");
    writer.setPageSize(QPageSize(m_options.paper));
    writer.setPageMargins({});
    writer.setResolution(dotsPerInch * sharpness);
    QPainter painter(&writer);
    painter.scale(sharpness, sharpness);
    for (int page = 0, pages = pageCount(); page < pages; ++page) {
        if (!progress(page, pages))
            return {};
        if (page > 0)
            writer.newPage();
        paintPage(painter, page);
    }
    painter.end();
    return file.data();
}

} // namespace memorygame
