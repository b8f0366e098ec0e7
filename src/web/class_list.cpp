#include "memorygame/web/class_list.h"

#include "memorygame/decks/same_pair.h"
#include "memorygame/engine/lesson.h"
#include "memorygame/platform/natural_order.h"

namespace memorygame {
namespace {

QList<ClassList::Pupil> pupilsIn(const QList<PupilResult>& results) {
    QHash<QString, ClassList::Pupil> byName;
    for (const PupilResult& result : results) {
        ClassList::Pupil& pupil = byName[keyOf(Side::ofText(result.name))];
        if (pupil.results.isEmpty())
            pupil.name = result.name;
        pupil.results.append(result);
        pupil.lastDay = std::max(pupil.lastDay, result.day);
    }
    QList<ClassList::Pupil> pupils = byName.values();
    std::ranges::sort(pupils, comesBefore, &ClassList::Pupil::name);
    return pupils;
}

/// For each word that the pupil has had, what they took it for on the last day that they had it.
std::map<WordId, QList<WordId>> latestMistakesOf(const ClassList::Pupil& pupil) {
    QHash<WordId, QDate> lastDays;
    for (const PupilResult& result : pupil.results) {
        for (const WordId word : result.words)
            lastDays[word] = std::max(lastDays[word], result.day);
    }
    std::map<WordId, QList<WordId>> mistakes;
    for (const PupilResult& result : pupil.results) {
        for (const WordId word : result.words) {
            QList<WordId>& others = mistakes[word];
            if (result.day == lastDays[word] && result.missed.contains(word))
                others.append(result.missed[word]);
        }
    }
    return mistakes;
}

} // namespace

ClassList ClassList::of(const Vocabulary& vocabulary, const QList<PupilResult>& results) {
    ClassList list{vocabulary, pupilsIn(results)};
    QHash<WordId, int> practisers;
    QHash<WordId, QList<qsizetype>> missers;
    QHash<WordId, QList<WordId>> mistakes;
    for (qsizetype pupil = 0; pupil < list.pupils.size(); ++pupil) {
        for (const auto& [word, others] : latestMistakesOf(list.pupils.at(pupil))) {
            ++practisers[word];
            mistakes[word] += others;
            if (!others.isEmpty())
                missers[word].append(pupil);
        }
    }
    for (const WordId word : vocabulary.words()) {
        if (!missers.contains(word))
            continue;
        MissedWord row{word, static_cast<int>(missers[word].size()), practisers[word]};
        for (const qsizetype pupil : missers[word])
            list.pupils[pupil].missed.append(word);
        const QList<WordId>& all = mistakes[word];
        for (const WordId other : all) {
            if (vocabulary.has(other) && !row.mistakenFor.contains(other))
                row.mistakenFor.append(other);
        }
        std::ranges::stable_sort(row.mistakenFor, {}, [&](WordId other) { return -all.count(other); });
        list.words.append(row);
    }
    std::ranges::stable_sort(list.words, {},
                             [](const MissedWord& row) { return std::pair(-row.missedBy, row.practisedBy); });
    return list;
}

std::vector<WordId> ClassList::hardest() const {
    constexpr int fewest = 4;
    constexpr int most = 12;
    const Lesson::Clash clash = std::bind_front(&Vocabulary::clash, &vocabulary);
    std::vector<WordId> board;
    for (const MissedWord& row : words)
        fillUp(board, {row.word}, most, clash);
    for (const MissedWord& row : words)
        fillUp(board, {row.mistakenFor.begin(), row.mistakenFor.end()}, Lesson::roundSize, clash);
    fillUp(board, vocabulary.words(), fewest, clash);
    return board;
}

} // namespace memorygame
