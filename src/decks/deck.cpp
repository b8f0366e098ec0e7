#include "memorygame/decks/deck.h"

#include <QHash>

#include <algorithm>

namespace memorygame {
namespace {

bool isPairOfPictures(const Entry& entry) {
    return entry.front.isPictorial() && entry.front == entry.back;
}

} // namespace

QSet<QString> appearancesOf(const Entry& entry) {
    QSet<QString> all;
    for (const Side& side : {entry.front, entry.back}) {
        // Two faces from one photo are two pictures.
        const QString picture = side.crop.isNull()
                                    ? fileOf(side.picture)
                                    : Side{.picture = fileOf(side.picture), .crop = side.crop}.notation();
        all.unite({side.text.simplified(), side.name.simplified(), picture, fileOf(side.sound)});
    }
    all.remove(QString());
    return all;
}

bool Deck::isTwoSided() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.front != entry.back; });
}

bool Deck::hasPictures() const {
    return std::ranges::any_of(entries, &Entry::hasPicture);
}

bool Deck::canPairWithNames() const {
    return std::ranges::any_of(entries, isPairOfPictures);
}

Deck Deck::pairedWithNames() const {
    Deck deck = *this;
    if (!isTwoSided())
        deck.about.backLanguage = about.frontLanguage;
    for (Entry& entry : deck.entries) {
        if (isPairOfPictures(entry))
            entry.back = Side::ofText(entry.front.name);
    }
    return deck;
}

QList<Entry> Deck::draw(const std::vector<int>& order, int count) const {
    QList<Entry> drawn;
    QSet<QString> taken;
    for (const int index : order) {
        if (drawn.size() == count)
            break;
        const QSet<QString> own = appearancesOf(entries[index]);
        if (!taken.intersects(own)) {
            taken.unite(own);
            drawn.append(entries[index]);
        }
    }
    return drawn;
}

bool fitsOnACard(const QString& text) {
    return text.size() <= Deck::maxTextLength || text.toUcs4().size() <= Deck::maxTextLength;
}

QString shortName(const QString& text) {
    constexpr qsizetype longest = Deck::maxTextLength - 10;
    const QString name = text.simplified().normalized(QString::NormalizationForm_C);
    return name.size() <= longest ? name
                                  : name.left(name[longest - 1].isHighSurrogate() ? longest - 1 : longest);
}

QList<qsizetype> clashesAmong(const QList<Entry>& entries) {
    QList<qsizetype> clashes(entries.size(), -1);
    QHash<QString, qsizetype> firstWith;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        for (const QString& appearance : appearancesOf(entries[index])) {
            const qsizetype first = firstWith.value(appearance, index);
            firstWith.insert(appearance, first);
            if (first == index)
                continue;
            clashes[index] = clashes[index] < 0 ? first : std::min(clashes[index], first);
            clashes[first] = clashes[first] < 0 ? index : clashes[first];
        }
    }
    return clashes;
}

DeckSummary DeckSummary::of(const Deck& deck) {
    DeckSummary summary{.id = deck.id,
                        .title = deck.title,
                        .sources = deck.sources,
                        .sheet = deck.table.sheet,
                        .origin = deck.origin,
                        .credits = deck.about.credits,
                        .entries = deck.entries.size(),
                        .isTwoSided = deck.isTwoSided(),
                        .canPairWithNames = deck.canPairWithNames()};
    const qsizetype count = std::min<qsizetype>(summary.isTwoSided ? 2 : 4, summary.entries);
    for (qsizetype index = 0; index < count; ++index) {
        const Entry& entry = deck.entries[index * summary.entries / count];
        summary.sample << (summary.isTwoSided ? QList{entry.front, entry.back} : QList{entry.front});
    }
    for (Side& side : summary.sample) {
        if (side.isOnlySound()) // as it first shows
            side.name.clear();
    }
    return summary;
}

} // namespace memorygame
