#include "memorygame/web/class_list.h"

#include "memorygame/platform/natural_order.h"

#include <set>

namespace memorygame {
namespace {

QList<ClassList::Pupil> pupilsIn(const QList<PupilResult>& results) {
    QHash<QString, ClassList::Pupil> byName;
    for (const PupilResult& result : results) {
        ClassList::Pupil& pupil = byName[result.name.toCaseFolded()];
        if (pupil.results.isEmpty())
            pupil.name = result.name;
        pupil.results.append(result);
        pupil.lastDay = std::max(pupil.lastDay, result.day);
    }
    QList<ClassList::Pupil> pupils = byName.values();
    std::ranges::sort(pupils, comesBefore, &ClassList::Pupil::name);
    return pupils;
}

} // namespace

ClassList ClassList::of(const Vocabulary& vocabulary, const QList<PupilResult>& results) {
    ClassList list{vocabulary, pupilsIn(results)};
    QHash<WordId, QSet<qsizetype>> practisers;
    QHash<WordId, std::set<qsizetype>> missers;
    QHash<WordId, QList<WordId>> mistakes;
    for (qsizetype pupil = 0; pupil < list.pupils.size(); ++pupil) {
        for (const PupilResult& result : list.pupils.at(pupil).results) {
            for (const WordId word : result.words)
                practisers[word].insert(pupil);
            for (const auto& [word, other] : result.missed.asKeyValueRange()) {
                missers[word].insert(pupil);
                mistakes[word].append(other);
            }
        }
    }
    for (const WordId word : vocabulary.words()) {
        if (!missers.contains(word))
            continue;
        MissedWord row{.word = word, .practisedBy = static_cast<int>(practisers[word].size())};
        for (const qsizetype pupil : missers[word]) {
            row.missedBy.append(list.pupils[pupil].name);
            list.pupils[pupil].missed.append(word);
        }
        const QList<WordId>& all = mistakes[word];
        for (const WordId other : all) {
            if (vocabulary.has(other) && !row.mistakenFor.contains(other))
                row.mistakenFor.append(other);
        }
        std::ranges::stable_sort(row.mistakenFor, {}, [&](WordId other) { return -all.count(other); });
        list.words.append(row);
    }
    std::ranges::stable_sort(list.words, {}, [](const MissedWord& row) {
        return std::pair(-row.missedBy.size(), row.practisedBy);
    });
    return list;
}

} // namespace memorygame
