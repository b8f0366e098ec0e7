#include "memorygame/ui/board/choose_button.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/theme.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/viewer.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/mirrored.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace memorygame {

ChooseButton::ChooseButton(QWidget* parent) : KeyButton(tr("Choose a game"), parent) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setToolTip(text());
}

void ChooseButton::present(const GameKind& kind, const Viewer& viewer, const QString& person,
                           const QString& personName) {
    const GameTerms& terms = viewer.terms();
    const QString deck = terms.deck.text();
    const bool isUsual = kind.choices != Choices::Deck && (deck == kind.deck || deck == kind.largeDeck);
    const QString mode = kind.title();
    m_title = isUsual ? mode : terms.deckTitle;
    m_detail = isUsual ? Wording::groups(terms.board.groups, terms.board.groupSize) : mode;
    m_person = person;

    const Side first = builtInDeck(terms.deck).value_or(Deck()).entries.value(0).front;
    m_emoji = !isUsual && first.isPictorial() && canDrawEmoji(first.text) ? first.text : QString();
    if (std::ranges::all_of(viewer.sides(), &Side::isOnlySound))
        m_icon = Icon::Notes;
    else if (terms.deck.kind() != DeckId::Kind::BuiltIn)
        m_icon = std::ranges::any_of(viewer.sides(), &Side::isPictorial) ? Icon::Photo : Icon::Words;
    else if (first.style == Side::Style::Plain)
        m_icon = Icon::Numbers;
    else
        m_icon = first.style == Side::Style::Letter ? Icon::Words : Icon::Cards;

    const QString name = tr("Choose a game. Now: %1, %2").arg(m_title, m_detail);
    setAccessibleName(person.isEmpty() ? name : tr("%1, for %2").arg(name, personName));
    updateGeometry();
    update();
}

QSize ChooseButton::sizeHint() const {
    const int size = fontInfo().pixelSize();
    const int text = std::max(fontMetrics().horizontalAdvance(m_title),
                              fontMetrics().horizontalAdvance(m_detail) * 17 / 20);
    return minimumSizeHint() + QSize(std::clamp(text, size * 3, size * 10) + size * 2 / 3, 0);
}

QSize ChooseButton::minimumSizeHint() const {
    const int size = fontInfo().pixelSize();
    return {size * (m_person.isEmpty() ? 7 : 11) / 2 + 4, size * 5 / 2 + 8};
}

void ChooseButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);

    const Theme& theme = themeOf(palette());
    const qreal size = fontInfo().pixelSize();
    QRectF picture(4 + size * 0.35, height() / 2.0 - size, size * 2, size * 2);
    if (!m_person.isEmpty()) {
        paintEmoji(painter, mirroredIn(*this, picture).center(), size * 1.5, m_person);
        picture.translate(size * 2, 0);
    }
    if (m_emoji.isEmpty())
        paintIcon(painter, mirroredIn(*this, picture), m_icon, theme);
    else
        paintEmoji(painter, mirroredIn(*this, picture).center(), size * 1.6, m_emoji);

    const qreal end = width() - 4 - size * 0.65;
    const QPointF tip = mirroredIn(*this, {end, height() / 2.0 + size * 0.15, 0, 0}).topLeft();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.quietText, size / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QList<QPointF>{tip - QPointF(1, 1) * size / 4, tip, tip + QPointF(1, -1) * size / 4});

    const QRectF upper = mirroredIn(
        *this, {picture.right() + size / 3, 4, end - picture.right() - size * 0.7, height() / 2.0 - 2});
    if (upper.width() < size * 2.5) // squeezed by a narrow window
        return;
    const QRectF lower(upper.left(), upper.bottom() - 3, upper.width(), height() - upper.bottom());
    FittedText(m_detail, font(), lower.size(), QList{qRound(size * 0.8)})
        .paint(painter, lower, startOf(*this));
    painter.setPen(theme.text);
    // In the font that is loaded already: another would slow the start.
    FittedText(m_title, font(), upper.size(), QList{qRound(size), qRound(size * 0.8)})
        .paint(painter, upper, startOf(*this));
}

} // namespace memorygame
