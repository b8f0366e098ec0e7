#include "memorygame/ui/window/footer.h"

#include "memorygame/engine/review.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"
#include "memorygame/play/furniture.h"
#include "memorygame/play/result.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/look/glyphs.h"
#include "memorygame/ui/widgets/key_button.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/widgets/mirrored.h"
#include "memorygame/ui/widgets/silently.h"
#include "memorygame/ui/widgets/text_size.h"

#include <QPainter>

namespace memorygame {

/// Its text is for a screen reader.
class StarsLabel : public QLabel {
public:
    using QLabel::QLabel;

    void setStars(int stars) {
        m_stars = stars;
        showText(this, stars > 0 ? Wording::stars(stars) : QString());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const qreal side = std::min<qreal>(height(), width() / static_cast<qreal>(mostStars));
        for (int star = 0; star < mostStars; ++star) {
            const QPointF corner(width() / 2.0 + (star - mostStars / 2.0) * side, (height() - side) / 2);
            paintStar(painter, {corner, QSizeF(side, side)}, star < m_stars, themeOf(palette()));
        }
    }

private:
    int m_stars = 0;
};

namespace {

constexpr int mostFigures = 4;
// In heights of the text.
constexpr qreal stackHeight = 8.6;
constexpr qreal rowHeight = 4.6;
constexpr qreal columnHeight = 21;
constexpr qreal narrowestRow = 62;

/// Cuts a strip off the top of `room`, and returns it.
QRectF takeTop(QRectF& room, qreal height) {
    const QRectF strip(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(strip.bottom());
    return strip;
}

QRectF takeLeft(QRectF& room, qreal width) {
    const QRectF strip(room.topLeft(), QSizeF(width, room.height()));
    room.setLeft(strip.right());
    return strip;
}

QRectF middleOf(const QRectF& room, QSizeF size) {
    QRectF middle({}, size.boundedTo(room.size()));
    middle.moveCenter(room.center());
    return middle;
}

} // namespace

Footer::Footer(QWidget* parent)
    : QWidget(parent), m_message(new FittedLabel(1.1, QFont::Normal, this)), m_offer(new KeyButton({}, this)),
      m_stars(new StarsLabel(this)), m_headline(new FittedLabel(1.5, QFont::Bold, this)),
      m_sentence(new FittedLabel(1.05, QFont::Normal, this)), m_playAgain(new KeyButton({}, this)),
      m_bigger(new KeyButton(tr("Bigger board"), this)), m_review(new KeyButton({}, this)),
      m_credit(new FittedLabel(1, QFont::Normal, this)) {
    m_playAgain->setDefault(true);
    m_bigger->setIcon(glyphIcon(Glyph::Bigger));
    for (int count = 0; count < mostFigures; ++count) {
        m_figures.append(new FittedLabel(0.82, QFont::Normal, this));
        m_figures.last()->setForegroundRole(QPalette::PlaceholderText);
    }
    setCreditsGiphy(false);
}

int Footer::heightBelowBoard(const Furniture& furniture, int width, int textSize) {
    if (furniture.verdict && !furniture.together)
        return qRound(textSize * (width >= textSize * narrowestRow ? rowHeight : stackHeight));
    return qRound(textSize * (furniture.playAgain && !furniture.verdict ? rowHeight : 3));
}

void Footer::showMessage(const QString& message, const QString& offer, const QString& description) {
    m_message->setText(message);
    m_message->show();
    if (!offer.isEmpty()) {
        silently([&] {
            m_offer->setText(offer);
            m_offer->setAccessibleDescription(description);
        });
    }
    m_offer->setVisible(!offer.isEmpty());
    m_stars->setStars(0);
    for (QLabel* label : m_figures + QList{m_headline, m_sentence})
        showText(label, {});
    for (KeyButton* button : {m_playAgain, m_bigger, m_review})
        button->hide();
    arrange();
}

void Footer::showResult(const Result& result, const Furniture& furniture, bool offersBigger,
                        const QString& notice) {
    showText(m_message, {});
    m_offer->hide();
    m_stars->setStars(result.stars);
    showText(m_headline, result.headline);
    showText(m_sentence, Wording::sentences({result.standing, notice.isEmpty() ? result.sentence : notice}));
    for (int index = 0; index < mostFigures; ++index)
        showText(m_figures[index], result.figures.value(index));
    m_playAgain->setText(furniture.lesson ? tr("Keep going") : tr("Play again"));
    m_playAgain->setIcon(glyphIcon(furniture.lesson ? Glyph::Play : Glyph::Again));
    m_playAgain->setVisible(furniture.playAgain);
    m_bigger->setVisible(offersBigger);
    m_review->setText(furniture.lesson ? tr("Words") : tr("Review"));
    m_review->setVisible(hasFigures());
    arrange();
}

void Footer::setCreditsGiphy(bool credits) {
    showText(m_credit, credits ? tr("Powered by GIPHY") : QString());
}

bool Footer::hasRoomFor(const QString& message) const {
    return !FittedText(message, font(), m_message->size(), FittedText::smallestReadable).isCut();
}

bool Footer::hasFigures() const {
    return !m_figures.first()->isHidden();
}

void Footer::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Footer::arrange() {
    const qreal size = fontInfo().pixelSize();
    QRectF room = contentsRect();
    if (!m_credit->isHidden()) {
        room.setBottom(room.bottom() - size * 1.2);
        place(m_credit, QRectF(room.right() - size * 10, room.bottom(), size * 10, size * 1.2));
    }
    if (!m_message->isHidden())
        arrangeMessage(room);
    else if (room.height() > room.width() * 0.7)
        arrangeColumn(room);
    else if (hasFigures() && room.width() < size * narrowestRow)
        arrangeStack(room);
    else
        arrangeRow(room);
}

void Footer::arrangeMessage(QRectF room) {
    const qreal size = fontInfo().pixelSize();
    const QSizeF button = m_offer->isHidden() ? QSizeF(0, 0) : m_offer->sizeHint();
    if (room.height() > room.width() * 0.7) {
        room = middleOf(room, {size * 15, size * (m_offer->isHidden() ? 22 : 9)});
        place(m_message, takeTop(room, room.height() - button.height()));
    } else {
        room = middleOf(room, {m_offer->isHidden() ? room.width() : size * 36, room.height()});
        place(m_message, takeLeft(room, room.width() - button.width()));
    }
    place(m_offer, middleOf(room, button));
}

void Footer::arrangeColumn(const QRectF& room) {
    const qreal unit = std::min<qreal>(fontInfo().pixelSize(), room.height() / columnHeight);
    sizeText(unit);
    const QList<std::pair<QWidget*, qreal>> parts{{m_stars, 3.6},     {m_headline, 3.6}, {m_sentence, 3.4},
                                                  {m_playAgain, 3.8}, {m_bigger, 2.9},   {m_review, 2.9}};
    qreal height = hasFigures() ? 2.6 : 0;
    for (const auto& [part, lines] : parts)
        height += part->isHidden() ? 0 : lines;
    QRectF column = middleOf(room, QSizeF(17, height) * unit);
    const qreal step = column.height() / std::max(height, 1.0);
    for (const auto& [part, lines] : parts) {
        const QRectF line = takeTop(column, part->isHidden() ? 0 : lines * step);
        const qreal width = qobject_cast<KeyButton*>(part)
                                ? std::max<qreal>(unit * 12, m_playAgain->sizeHint().width())
                                : line.width();
        place(part, middleOf(line, {width, line.height()}));
    }
    placeFigures(middleOf(column, {unit * 12, column.height()}), 2);
}

void Footer::arrangeStack(const QRectF& room) {
    const qreal unit =
        std::min({room.height() / stackHeight, room.width() / 33, fontInfo().pixelSize() * 1.0});
    sizeText(unit);
    QRectF rest = middleOf(room, {room.width(), unit * stackHeight});
    const qreal words =
        QFontMetricsF(pixelFont(unit * 1.5, QFont::Bold)).horizontalAdvance(m_headline->text()) + unit;
    const qreal stars = m_stars->isHidden() ? 0 : unit * 7.4;
    QRectF first = middleOf(takeTop(rest, unit * 2.4), {stars + words, unit * 2.4});
    place(m_stars, takeLeft(first, stars));
    place(m_headline, first);
    place(m_sentence, takeTop(rest, unit * 1.5));
    placeButtons(takeTop(rest, unit * 3.4));
    placeFigures(middleOf(rest, {unit * 27, rest.height()}), 1);
}

void Footer::arrangeRow(QRectF room) {
    const bool isAlone = m_headline->isHidden();
    const qreal unit = std::min<qreal>(fontInfo().pixelSize() * (isAlone ? 1.3 : 1),
                                       room.height() / (hasFigures() ? rowHeight : 3));
    sizeText(unit);
    const qreal stars = m_stars->isHidden() ? 0 : unit * 9;
    const qreal words = isAlone && m_sentence->isHidden() ? 0 : unit * (m_sentence->isHidden() ? 15 : 26);
    room = middleOf(room, {stars + words + buttonsWidth(), room.height()});
    place(m_stars, takeLeft(room, stars));
    QRectF text = takeLeft(room, room.width() - buttonsWidth());
    placeButtons(middleOf(room, {room.width(), unit * 3.4}));
    const qreal height = text.height();
    place(m_headline, takeTop(text, isAlone ? 0 : height * (m_sentence->isHidden() ? 1 : 0.44)));
    place(m_sentence, takeTop(text, hasFigures() ? height * 0.3 : text.height()));
    placeFigures(text, 1);
}

void Footer::sizeText(qreal unit) {
    for (QLabel* label : m_figures + QList{m_headline, m_sentence})
        label->setFont(pixelFont(unit));
    setButtonSize(*m_playAgain, unit * 1.35, QFont::Bold);
    for (KeyButton* button : {m_bigger, m_review})
        setButtonSize(*button, std::max(unit, 12.0));
}

qreal Footer::buttonsWidth() const {
    qreal width = 0;
    for (const KeyButton* button : {m_playAgain, m_bigger, m_review})
        width += button->isHidden() ? 0 : button->sizeHint().width();
    return width;
}

void Footer::placeButtons(const QRectF& line) {
    QRectF rest = middleOf(line, {buttonsWidth(), line.height()});
    for (KeyButton* button : {m_playAgain, m_bigger, m_review}) {
        const QSizeF size = button->isHidden() ? QSize(0, 0) : button->sizeHint();
        place(button, middleOf(takeLeft(rest, size.width()), size));
    }
}

void Footer::placeFigures(const QRectF& box, int lines) {
    const int count = static_cast<int>(std::ranges::count(m_figures, false, &QWidget::isHidden));
    const int columns = std::max(1, (count + lines - 1) / lines);
    const QSizeF cell(box.width() / columns, box.height() / lines);
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        const QPointF corner(box.left() + index % columns * cell.width(), box.top() + line * cell.height());
        place(m_figures[index], QRectF(corner, cell));
    }
}

} // namespace memorygame
