#include "memorygame/decks/deck.h"

#include <algorithm>

namespace memorygame {
namespace {

/// Everything by which a player could take one of this entry's cards for another.
QSet<QString> appearances(const Entry& entry) {
    return {entry.front.content.simplified(), entry.front.name.simplified(), entry.back.content.simplified(),
            entry.back.name.simplified()};
}

} // namespace

bool Deck::isTwoFaced() const {
    return std::any_of(entries.begin(), entries.end(),
                       [](const Entry& entry) { return entry.front != entry.back; });
}

bool Deck::holds(Face::Kind kind) const {
    return !entries.isEmpty() && entries.first().front.kind == kind;
}

Deck Deck::pairedWithNames() const {
    Deck deck = *this;
    if (canPairWithNames()) {
        for (Entry& entry : deck.entries)
            entry.back = Face::text(entry.front.name);
    }
    return deck;
}

QList<Entry> Deck::draw(const std::vector<int>& order, int count) const {
    QList<Entry> drawn;
    QSet<QString> taken;
    for (const int index : order) {
        if (drawn.size() == count)
            break;
        const QSet<QString> own = appearances(entries[index]);
        if (!taken.intersects(own)) {
            taken.unite(own);
            drawn.append(entries[index]);
        }
    }
    return drawn;
}

QString DistinctNames::take(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number)
        name = wanted + ' ' + QString::number(number);
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace memorygame
