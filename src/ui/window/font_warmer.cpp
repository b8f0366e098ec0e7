#include "memorygame/ui/window/font_warmer.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/side_painter.h"
#include "memorygame/play/table_state.h"

#include <QPainter>
#include <QWidget>

namespace memorygame {

FontWarmer::FontWarmer() {
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout([this] { paintNext(); });
}

void FontWarmer::start(const GameTerms& terms, const QWidget* card) {
    m_card = card;
    m_waiting.clear();
    for (const Side::Style style : terms.textStyles) {
        if (style != Side::Style::Emoji)
            m_waiting << Side{.text = "8", .style = style} << Side{.text = "word", .style = style};
    }
    // All of the deck's emoji, because which of them have been dealt is the table's secret.
    const Deck deck = builtInDeck(terms.deck).value_or(Deck());
    for (const Entry& entry : deck.entries) {
        if (entry.front.style == Side::Style::Emoji)
            m_waiting << entry.front;
    }
    m_timer.start(std::chrono::milliseconds{60}); // after the board has been drawn
}

/// One at a time, so that a press never waits for more than one.
void FontWarmer::paintNext() {
    if (m_waiting.isEmpty())
        return;
    QImage scrap(1, 1, QImage::Format_ARGB32_Premultiplied);
    scrap.setDevicePixelRatio(m_card->devicePixelRatio());
    QPainter painter(&scrap);
    paintSide(painter, cardRect(m_card->size()), m_waiting.takeLast(), {});
    m_timer.start(0);
}

} // namespace memorygame
