#include "memorygame/decks/deck_id.h"

#include <QUuid>

namespace memorygame {
namespace {

constexpr QLatin1String ownPrefix("own-");
constexpr QLatin1String giphyPrefix("giphy:");

} // namespace

DeckId DeckId::makeOwn() {
    return DeckId(ownPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12));
}

DeckId DeckId::giphy(const QString& phrase) {
    return DeckId(giphyPrefix + phrase);
}

DeckId::Kind DeckId::kind() const {
    if (m_text.startsWith(giphyPrefix))
        return Kind::Giphy;
    if (m_text.startsWith(ownPrefix) && !m_text.contains('/') && !m_text.contains('\\'))
        return Kind::Own;
    return m_text.isEmpty() ? Kind::None : Kind::BuiltIn;
}

QString DeckId::language() const {
    return kind() == Kind::BuiltIn ? m_text.section('.', 1) : QString();
}

DeckId DeckId::inLanguage(const QString& code) const {
    if (kind() != Kind::BuiltIn)
        return *this;
    return DeckId(m_text.section('.', 0, 0) + (code.isEmpty() ? QString() : '.' + code));
}

QString DeckId::phrase() const {
    return isGiphy() ? m_text.mid(giphyPrefix.size()).trimmed() : QString();
}

} // namespace memorygame
