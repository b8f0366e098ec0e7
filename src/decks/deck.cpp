#include "memorygame/decks/deck.h"

#include "memorygame/decks/distinct_names.h"
#include "memorygame/engine/deal.h"
#include "memorygame/engine/rules.h"

#include <QCryptographicHash>
#include <QHash>
#include <QSysInfo>

#include <algorithm>
#include <numeric>

namespace memorygame {
namespace {

bool isPairOfPictures(const Entry& entry) {
    return entry.front.isPictorial() && entry.front == entry.back;
}

/// A photo's name is only spoken, so it can be numbered when it is dealt.
bool isPairOfPhotos(const Entry& entry) {
    return isPairOfPictures(entry) && entry.front.text.isEmpty();
}

bool canBePairedWithName(const Entry& entry) {
    return isPairOfPictures(entry) && !entry.front.caption().isEmpty();
}

QString digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Blake2b_160).toHex();
}

} // namespace

bool Entry::hasSidesOf(const Entry& other) const {
    const auto isEqual = [](const Side& one, const Side& another) {
        return one == another || notationOf(one) == notationOf(another);
    };
    return isEqual(front, other.front) && isEqual(back, other.back);
}

QList<Entry> Provenance::asRead() const {
    QList<Entry> read;
    read.reserve(entries.size());
    for (const ReadEntry& one : entries)
        read.append(one.entry);
    return read;
}

bool Provenance::hasCardsOf(const Provenance& other) const {
    return std::ranges::equal(entries, other.entries, &Entry::hasSidesAndPartOf, &ReadEntry::entry,
                              &ReadEntry::entry);
}

int Opening::groupsOrUsual() const {
    return groups < BoardSpec::minGroups ? BoardSpec().groups : std::min(groups, BoardSpec::maxCards / 2);
}

QString originOf(const DeckId& id) {
    return digestOf(id.text());
}

QString originOfPaths(const Provenance& source) {
    return source.paths.isEmpty() ? QString()
                                  : digestOf(QSysInfo::machineUniqueId() + source.paths.join('\n') + '\n' +
                                             source.readOptions.sheet);
}

QSet<QString> appearancesOf(const Entry& entry) {
    QSet<QString> all;
    for (const Side& side : {entry.front, entry.back}) {
        // Two faces from one photo are two pictures.
        const QString file = fileOf(side.picture);
        const QString picture =
            side.crop.isNull() ? file : Side{.picture = file, .crop = side.crop}.notation();
        all.unite({side.text.simplified(), isPairOfPhotos(entry) ? QString() : side.name.simplified(),
                   picture, side.sound == Side::voice ? QString() : fileOf(side.sound)});
    }
    all.remove(QString());
    return all;
}

void numberPhotosOfOneName(QList<Entry>& entries) {
    DistinctNames names;
    for (const Entry& entry : std::as_const(entries)) {
        if (!isPairOfPhotos(entry)) {
            names.take(entry.front.name);
            if (entry.back.name != entry.front.name)
                names.take(entry.back.name);
        }
    }
    for (Entry& entry : entries) {
        if (isPairOfPhotos(entry))
            entry.front.name = entry.back.name = names.take(entry.front.name);
    }
}

bool Deck::isTwoSided() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.front != entry.back; });
}

bool Deck::isOfPictures() const {
    return !entries.isEmpty() && std::ranges::count_if(entries, &Entry::hasPicture) * 2 >= entries.size();
}

bool Deck::isAsReceived() const {
    return !source.edition.origin.isEmpty() && about == source.about &&
           std::ranges::equal(entries, source.entries, &Entry::hasSidesAndPartOf, {}, &ReadEntry::entry);
}

QList<MediaKey*> Deck::media() {
    QList<MediaKey*> keys;
    for (Entry& entry : entries) {
        for (MediaKey* key :
             {&entry.front.picture, &entry.front.sound, &entry.back.picture, &entry.back.sound}) {
            if (!key->isEmpty())
                keys.append(key);
        }
    }
    return keys;
}

bool Deck::canPairWithNames() const {
    return std::ranges::any_of(entries, canBePairedWithName);
}

Deck Deck::pairedWithNames() const {
    Deck deck = *this;
    if (!isTwoSided())
        deck.about.backLanguage = about.frontLanguage;
    for (Entry& entry : deck.entries) {
        if (canBePairedWithName(entry))
            entry.back = Side::ofText(entry.front.caption());
    }
    return deck;
}

Deck Deck::withFrontsHeard() const {
    const auto isPictureBeforeWord = [](const Entry& entry) {
        return entry.front.isPictorial() && entry.front.sound.isEmpty() && !entry.back.isPictorial();
    };
    const bool swaps = std::ranges::count_if(entries, isPictureBeforeWord) * 2 > entries.size();
    Deck deck = *this;
    if (swaps)
        std::swap(deck.about.frontLanguage, deck.about.backLanguage);
    for (Entry& entry : deck.entries) {
        const bool isAlike = entry.front == entry.back;
        entry = swaps ? entry.swapped() : entry;
        if (isAlike && !entry.back.isOnlySound()) // or the sound would give the partner away
            entry.back = entry.back.silenced();
        entry.front = {.name = entry.front.name,
                       .sound = entry.front.sound.isEmpty() ? MediaKey(Side::voice) : entry.front.sound};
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
    numberPhotosOfOneName(drawn);
    return drawn;
}

int Deck::mostPairs() const {
    const int count = static_cast<int>(entries.size());
    const auto drawnIn = [this](const std::vector<int>& order) {
        return static_cast<int>(draw(order, BoardSpec::maxCards / 2).size());
    };
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    int most = drawnIn(order);
    // Where clashes form chains, the number depends on the order.
    constexpr DealNumber trials = 20;
    const bool hasClashes = most < std::min(count, BoardSpec::maxCards / 2);
    for (DealNumber deal = 1; hasClashes && count <= maxPictures && deal <= trials; ++deal)
        most = std::min(most, drawnIn(drawOrder(count, deal)));
    return most;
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
                        .credits = deck.about.credits,
                        .entries = deck.entries.size(),
                        .isTwoSided = deck.isTwoSided(),
                        .canPairWithNames = deck.canPairWithNames(),
                        .parts = deck.parts(),
                        .date = deck.edition.date};
    const qsizetype count = std::min<qsizetype>(summary.isTwoSided ? 2 : 4, summary.entries);
    for (qsizetype index = 0; index < count; ++index) {
        const Entry& entry = deck.entries[index * summary.entries / count];
        summary.sample << (summary.isTwoSided ? QList{entry.front, entry.back} : QList{entry.front});
    }
    for (Side& side : summary.sample) {
        if (side.isOnlySound()) // a sound card shows no name at first
            side.name.clear();
    }
    return summary;
}

} // namespace memorygame
