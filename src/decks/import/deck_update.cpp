#include "memorygame/decks/import/deck_update.h"

#include "memorygame/decks/distinct_names.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace memorygame {
namespace {

/// Without a picture's name, which the player may have changed.
QString contentOf(const Side& side) {
    return side.text + '\t' + fileOf(side.picture) + '\t' + fileOf(side.sound);
}

/// Gives each entry without an id that of the next stored entry with the same key, which leaves `stored`.
void carryIds(QList<Entry>& stored, QList<Entry>& read, QString (*keyOf)(const Entry&)) {
    QHash<QString, QList<EntryId>> ids;
    for (const Entry& entry : std::as_const(stored))
        ids[keyOf(entry)].append(entry.id);
    QSet<quint64> carried;
    for (Entry& entry : read) {
        if (QList<EntryId>& same = ids[keyOf(entry)]; entry.id == EntryId::None && !same.isEmpty()) {
            entry.id = same.takeFirst();
            carried.insert(static_cast<quint64>(entry.id));
        }
    }
    stored.removeIf([&](const Entry& entry) { return carried.contains(static_cast<quint64>(entry.id)); });
}

QString idKey(const Entry& entry) {
    return QString::number(static_cast<quint64>(entry.id));
}

/// Returns the stored pictures that no read entry stands for. Ids that were read are kept where they are
/// free.
QList<Entry> matchEntries(QList<Entry> stored, QList<Entry>& read) {
    const QList<Entry> asRead = read;
    QSet<QString> taken;
    for (const Entry& entry : std::as_const(stored))
        taken.insert(idKey(entry));
    for (Entry& entry : read)
        entry.id = EntryId::None;
    carryIds(stored, read,
             [](const Entry& entry) { return contentOf(entry.front) + '\t' + contentOf(entry.back); });

    // A shared deck has ids of its own, which hold even where both sides have been corrected.
    QSet<QString> unclaimed;
    for (const Entry& entry : std::as_const(stored))
        unclaimed.insert(idKey(entry));
    for (qsizetype index = 0; index < read.size(); ++index) {
        if (read[index].id == EntryId::None && unclaimed.remove(idKey(asRead[index])))
            read[index].id = asRead[index].id;
    }
    stored.removeIf([&](const Entry& entry) { return !unclaimed.contains(idKey(entry)); });

    // A pair that has kept one side has been corrected, but a picture must not be dropped on that guess.
    QList<Entry> pictures = stored;
    pictures.removeIf(std::not_fn(&Entry::hasPicture));
    stored.removeIf(std::mem_fn(&Entry::hasPicture));
    carryIds(pictures, read, [](const Entry& entry) {
        return fileOf(entry.front.picture) + '\t' + fileOf(entry.back.picture);
    });
    carryIds(stored, read, [](const Entry& entry) { return contentOf(entry.front); });
    carryIds(stored, read, [](const Entry& entry) { return contentOf(entry.back); });
    for (qsizetype index = 0; index < read.size(); ++index) {
        if (read[index].id == EntryId::None && !taken.contains(idKey(asRead[index])))
            read[index].id = asRead[index].id;
    }
    return pictures;
}

} // namespace

int countMissingPictures(const QList<Entry>& stored, const QList<Entry>& read) {
    QList<Entry> matched = read;
    return static_cast<int>(std::ranges::count(matchEntries(stored, matched), false, &Entry::outlivesSource));
}

QList<Entry> updatedEntries(const QList<Entry>& stored, QList<Entry> read, MissingPictures missing) {
    QList<Entry> kept = matchEntries(stored, read);
    kept.removeIf(
        [&](const Entry& entry) { return missing == MissingPictures::Remove && !entry.outlivesSource; });
    if (kept.isEmpty())
        return read;
    for (Entry& entry : kept)
        entry.outlivesSource = true;
    // The kept ones come first, so that it is a newcomer whose name gets a number.
    QList<Entry> entries = kept + read;
    DistinctNames names;
    for (Entry& entry : entries) {
        const bool alike = entry.front == entry.back;
        if (entry.front.isPictorial())
            entry.front.name = names.take(entry.front.name);
        if (alike)
            entry.back = entry.front;
    }
    return entries;
}

} // namespace memorygame
