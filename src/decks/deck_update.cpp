#include "memorygame/decks/deck_update.h"

#include "memorygame/decks/entry_matching.h"
#include "memorygame/decks/same_pair.h"
#include "memorygame/platform/text.h"

#include <QHash>

#include <algorithm>

// A three-way merge. Throughout, `base` is what the source said last time, `mine` what the deck has now, and
// `theirs` what the source says now.

namespace memorygame {
namespace {

Side mergedSide(const Side& base, const Side& mine, Side theirs) {
    if (mine.text != base.text || mine.style != base.style) {
        theirs.text = mine.text;
        theirs.style = mine.style;
    }
    if (mine.name != base.name || mine.text != base.text)
        theirs.name = mine.name;
    if (fileOf(mine.picture) != fileOf(base.picture) || mine.crop != base.crop) {
        theirs.picture = mine.picture;
        theirs.crop = mine.crop;
    }
    if (fileOf(mine.sound) != fileOf(base.sound))
        theirs.sound = mine.sound;
    return theirs.isBlank() ? mine : theirs;
}

Entry turnedLike(const Entry& model, const Entry& entry) {
    return isSwapped(model, entry) ? entry.swapped() : entry;
}

/// The merged sides are swapped if the player or the source has swapped them.
Entry mergedEntry(const Entry& base, const Entry& mine, const Entry& theirs) {
    const Entry ours = turnedLike(base, mine);
    const Entry others = turnedLike(base, theirs);
    const Entry merged{mergedSide(base.front, ours.front, others.front),
                       mergedSide(base.back, ours.back, others.back), mine.id,
                       mine.part == base.part ? theirs.part : mine.part};
    return isSwapped(base, mine) || isSwapped(base, theirs) ? merged.swapped() : merged;
}

/// A picture or a recording that was added to one word must not end up on another.
bool hasWorkOnReplacedSide(const Entry& base, const Entry& mine, const Entry& theirs) {
    const Entry ours = turnedLike(base, mine);
    const Entry others = turnedLike(base, theirs);
    return std::ranges::any_of(std::array{&Entry::front, &Entry::back}, [&](const auto side) {
        return keyOf(base.*side) != keyOf(others.*side) && notationOf(base.*side) != notationOf(ours.*side);
    });
}

/// Where there is no telling what the source said last time, every difference is taken to be the player's.
QList<ReadEntry> assumedBase(const QList<Entry>& entries, const QList<Entry>& read, bool trustsIds) {
    const QList<EntryMatch> matches = matchEntries(entries, read, trustsIds);
    QList<ReadEntry> base;
    for (qsizetype index = 0; index < read.size(); ++index) {
        if (matches[index].kind != EntryMatch::None)
            base.append({read[index], entries[matches[index].earlier].id});
    }
    return base;
}

class EntryMerge {
public:
    EntryMerge(const Deck& deck, const QList<Entry>& read, bool trustsIds)
        : m_mine(deck.entries), m_results(read.size()) {
        m_source.entries =
            deck.source.entries.isEmpty() ? assumedBase(m_mine, read, trustsIds) : deck.source.entries;
        for (qsizetype index = 0; index < m_mine.size(); ++index)
            m_indexOf.insert(m_mine[index].id, index);
        for (const ReadEntry& base : std::as_const(m_source.entries))
            m_baseOf.insert(base.became, base.entry);
        const QList<EntryMatch> matches = matchEntries(m_source.asRead(), read, trustsIds);
        QList<qsizetype> newcomers;
        for (qsizetype index = 0; index < read.size(); ++index) {
            m_base.append({read[index]});
            if (!follow(index, matches[index]))
                newcomers.append(index);
        }
        add(newcomers);
    }

    /// Writes the entries in the source's order. The player's own stay after the entries they followed.
    void writeTo(DeckUpdate& update, MissingPictures missing) {
        QHash<qsizetype, QList<Entry>> ownAfter;
        qsizetype previous = -1;
        for (const Entry& entry : std::as_const(m_mine)) {
            if (m_placeOf.contains(entry.id))
                previous = m_placeOf[entry.id];
            else if (stays(entry, missing, update.missingPictures))
                ownAfter[previous].append(entry);
        }
        update.deck.entries = ownAfter[-1];
        for (qsizetype index = 0; index < m_results.size(); ++index) {
            if (const std::optional<Entry>& result = m_results.at(index))
                update.deck.entries.append(*result);
            update.deck.entries += ownAfter.value(index);
        }
        update.deck.source.entries = m_base;
        update.counts = m_counts;
    }

private:
    /// Returns false for an entry that is new to the source.
    bool follow(qsizetype index, const EntryMatch& match) {
        if (match.kind == EntryMatch::None)
            return false;
        const auto& [base, became] = m_source.entries.at(match.earlier);
        const Entry theirs = m_base[index].entry;
        const bool isAnotherPair = match.kind == EntryMatch::OneSide;
        if (!m_indexOf.contains(became)) // the player has removed it, or typed another pair over it
            return !isAnotherPair;
        const Entry& mine = m_mine.at(m_indexOf[became]);
        if (isAnotherPair && (!isStillSamePair(base, mine) || hasWorkOnReplacedSide(base, mine, theirs)))
            return false;
        Entry merged = mergedEntry(base, mine, theirs);
        if (!isStillSamePair(mine, merged))
            merged.id = newId(merged);
        if (!merged.hasSidesAndPartOf(turnedLike(merged, mine)))
            ++m_counts.corrected;
        else if (!merged.hasSidesOf(mine))
            ++m_counts.swapped;
        else if (!base.hasSidesOf(turnedLike(base, theirs)) && !mine.hasSidesOf(turnedLike(mine, theirs)))
            ++m_counts.kept;
        m_turned += isSwapped(theirs, merged) ? 1 : 0;
        m_placeOf.insert(mine.id, index);
        place(index, merged);
        return true;
    }

    /// A pair that the player has put into the deck already stays theirs, and does not come twice.
    void add(const QList<qsizetype>& newcomers) {
        QList<Entry> own = m_mine;
        own.removeIf([this](const Entry& entry) { return m_baseOf.contains(entry.id); });
        QList<Entry> entries;
        for (const qsizetype index : newcomers)
            entries.append(m_base[index].entry);
        const QList<EntryMatch> matches = matchEntries(own, entries, false);
        for (qsizetype index = 0; index < entries.size(); ++index) {
            if (matches[index].kind == EntryMatch::Same)
                continue;
            Entry entry = entries[index];
            entry.id = newId(entry);
            place(newcomers[index], m_turned * 2 > m_placeOf.size() ? entry.swapped() : entry);
            ++m_counts.added;
        }
    }

    void place(qsizetype index, const Entry& entry) {
        m_results[index] = entry;
        m_base[index].became = entry.id;
    }

    /// The id comes from the contents, so that a pair which leaves and returns keeps its practice record.
    EntryId newId(const Entry& entry) {
        EntryId id = idFromContents(entry);
        while (id == EntryId::None || m_indexOf.contains(id) || m_newIds.contains(id))
            id = EntryId{static_cast<quint64>(id) + 1};
        m_newIds.insert(id);
        return id;
    }

    /// Decides whether to keep an entry that the source lacks.
    bool stays(const Entry& entry, MissingPictures missing, int& missingPictures) {
        const auto base = m_baseOf.constFind(entry.id);
        if (base == m_baseOf.cend())
            return true;
        bool isKept = !base->hasSidesOf(turnedLike(*base, entry));
        if (missing != MissingPictures::FollowSource) {
            ++missingPictures;
            isKept = missing == MissingPictures::Keep;
        }
        ++(isKept ? m_counts.kept : m_counts.removed);
        return isKept;
    }

    QList<Entry> m_mine;
    Provenance m_source;
    /// These three are keyed by the ids of the deck's entries. A place is an index into the entries read.
    QHash<EntryId, qsizetype> m_indexOf;
    QHash<EntryId, Entry> m_baseOf;
    QHash<EntryId, qsizetype> m_placeOf;
    /// These two have one element for each entry that was read.
    QList<std::optional<Entry>> m_results;
    QList<ReadEntry> m_base;
    QSet<EntryId> m_newIds;
    /// Counts the entries whose sides the player has swapped. If most are, new entries are swapped too.
    qsizetype m_turned = 0;
    DeckUpdate::Counts m_counts;
};

} // namespace

DeckUpdate DeckUpdate::of(const Deck& deck, const QList<Entry>& read, const DeckAbout& about,
                          MissingPictures missing, bool trustsIds) {
    DeckUpdate update{.deck = deck};
    EntryMerge(deck, read, trustsIds).writeTo(update, missing);
    DeckAbout& mine = update.deck.about;
    DeckAbout base = std::exchange(update.deck.source.about, about);
    if (update.counts.swapped * qsizetype{2} > deck.entries.size()) {
        std::swap(mine.frontLanguage, mine.backLanguage);
        std::swap(base.frontLanguage, base.backLanguage);
    }
    for (const auto part : {&DeckAbout::frontLanguage, &DeckAbout::backLanguage, &DeckAbout::credits}) {
        if (mine.*part == base.*part)
            mine.*part = about.*part;
    }
    return update;
}

QString DeckUpdate::summary() const {
    QStringList parts;
    for (const auto& [count, text] : {
             std::pair(counts.added, Text::tr("%n added", "cards", counts.added)),
             {counts.corrected, Text::tr("%n corrected", "cards", counts.corrected)},
             {counts.swapped, Text::tr("%n swapped", "cards' sides", counts.swapped)},
             {counts.removed, Text::tr("%n removed", "cards", counts.removed)},
             {counts.kept, Text::tr("%n kept as you had it", "cards", counts.kept)},
         }) {
        if (count > 0)
            parts.append(text);
    }
    return parts.join(Text::tr(", ", "between the parts of a list"));
}

} // namespace memorygame
