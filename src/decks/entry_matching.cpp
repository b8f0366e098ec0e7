#include "memorygame/decks/entry_matching.h"

#include "memorygame/decks/same_pair.h"

#include <QHash>

#include <algorithm>

namespace memorygame {
namespace {

/// Matches in passes, from the surest to the least sure. Each pass looks only at what is left.
class EntryMatcher {
public:
    using KeysOf = std::function<QStringList(const Entry&)>;
    using Test = std::function<bool(const Entry& earlier, const Entry& read)>;

    EntryMatcher(const QList<Entry>& earlier, const QList<Entry>& read)
        : m_earlier(earlier), m_read(read), m_isTaken(earlier.size()), m_matches(read.size()) {}

    /// Matches entries that share a key and pass the test, if there is one.
    void pass(EntryMatch::Kind kind, const KeysOf& keysOf, const Test& test = {}) {
        QHash<QString, QList<qsizetype>> withKey;
        for (qsizetype index = 0; index < m_earlier.size(); ++index) {
            for (const QString& key : m_isTaken[index] ? QStringList() : keysOf(m_earlier[index]))
                withKey[key].append(index);
        }
        for (qsizetype index = 0; index < m_read.size() && !withKey.isEmpty(); ++index) {
            for (const QString& key : isMatched(index) ? QStringList() : keysOf(m_read[index])) {
                if (const auto found = withKey.find(key); found != withKey.end() && !isMatched(index))
                    take(index, kind, *found, test);
            }
        }
    }

    [[nodiscard]] const QList<EntryMatch>& matches() const { return m_matches; }

private:
    [[nodiscard]] bool isMatched(qsizetype index) const { return m_matches[index].kind != EntryMatch::None; }

    void take(qsizetype index, EntryMatch::Kind kind, QList<qsizetype>& candidates, const Test& test) {
        constexpr qsizetype mostTried = 16; // thousands of cards can share one picture
        for (qsizetype tried = 0; tried < std::min(candidates.size(), mostTried); ++tried) {
            const qsizetype earlier = candidates[tried];
            if (!m_isTaken[earlier] && (!test || test(m_earlier[earlier], m_read[index]))) {
                m_isTaken[earlier] = true;
                m_matches[index] = {kind, candidates.takeAt(tried)};
                return;
            }
        }
    }

    const QList<Entry>& m_earlier;
    const QList<Entry>& m_read;
    QList<bool> m_isTaken;
    QList<EntryMatch> m_matches;
};

QStringList pictureFilesOf(const Entry& entry) {
    QStringList files{fileOf(entry.front.picture), fileOf(entry.back.picture)};
    files.removeAll(QString());
    return files;
}

} // namespace

QList<EntryMatch> matchEntries(const QList<Entry>& earlier, const QList<Entry>& read, bool trustsIds) {
    EntryMatcher matcher(earlier, read);
    matcher.pass(EntryMatch::Same, [](const Entry& entry) {
        return QStringList{notationOf(entry.front) + '\n' + notationOf(entry.back)};
    });
    if (trustsIds) {
        matcher.pass(
            EntryMatch::Same,
            [](const Entry& entry) { return QStringList{QString::number(static_cast<quint64>(entry.id))}; },
            [](const Entry& one, const Entry& other) {
                // Sharing cuts a photo to its crop, so one that is named and cropped has only its id left.
                return one.id != EntryId::None &&
                       (isStillSamePair(one, other) || (one.hasPicture() && other.hasPicture()));
            });
    }
    matcher.pass(EntryMatch::Same, [](const Entry& entry) { return QStringList{keyOf(entry)}; });
    // A photo stays the same entry, whatever is written on it or put on its partner.
    matcher.pass(EntryMatch::Same, pictureFilesOf, [](const Entry& one, const Entry& other) {
        return one.front == one.back || other.front == other.back;
    });
    if (std::ranges::count(matcher.matches(), EntryMatch::None, &EntryMatch::kind) > 0) {
        const QSet<QString> repeated = repeatedSidesIn(earlier) + repeatedSidesIn(read);
        const auto ownSidesOf = [&](const Entry& entry) {
            QStringList keys{keyOf(entry.front), keyOf(entry.back)};
            keys.removeIf([&](const QString& key) { return repeated.contains(key); });
            return keys;
        };
        matcher.pass(EntryMatch::Corrected, ownSidesOf, isSamePair);
        matcher.pass(EntryMatch::OneSide, ownSidesOf);
    }
    return matcher.matches();
}

} // namespace memorygame
