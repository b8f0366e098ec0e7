#include "memorygame/session/vocabulary.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/engine/lesson.h"

#include <algorithm>

namespace memorygame {
namespace {

bool haveAnyInCommon(const QStringList& some, const QStringList& others) {
    return std::ranges::any_of(some, [&](const QString& one) { return others.contains(one); });
}

} // namespace

Vocabulary::Vocabulary(const Deck& deck, Schedule schedule)
    : m_deck(deck.pairedWithNames()), m_schedule(std::move(schedule)) {
    QList<Entry> entries = std::exchange(m_deck.entries, {});
    entries.removeIf(
        [](const Entry& entry) { return entry.front == entry.back || entry.id == EntryId::None; });
    QList<QStringList> appearances;
    QHash<QString, qsizetype> counts;
    for (const Entry& entry : std::as_const(entries)) {
        for (const QString& appearance : appearances.emplace_back(appearancesOf(entry).values()))
            ++counts[appearance];
    }
    if (counts.values().contains(entries.size())) // all are alike, which spares comparing each with all
        return;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (std::ranges::all_of(appearances, std::bind_front(haveAnyInCommon, appearances[index])))
            continue;
        m_words.push_back(static_cast<WordId>(entries[index].id));
        m_places.insert(m_words.back(), m_deck.entries.size());
        m_deck.entries.append(entries[index]);
        m_appearances.append(appearances[index]);
    }
}

QString Vocabulary::nameOf(WordId word) const {
    return translated(entry(word).front, m_deck.id).name.simplified();
}

bool Vocabulary::clash(WordId one, WordId other) const {
    return haveAnyInCommon(m_appearances[m_places[one]], m_appearances[m_places[other]]);
}

Deck Vocabulary::only(const std::vector<WordId>& words) const {
    Deck deck = m_deck;
    deck.entries = {};
    for (const WordId word : words)
        deck.entries.append(entry(word));
    return deck;
}

std::vector<WordId> Vocabulary::mixedUpWith(WordId word) const {
    const std::map<WordId, int>& confusions = m_schedule.of(word).confusions;
    std::vector<WordId> others;
    for (const auto& [other, count] : confusions) {
        if (has(other))
            others.push_back(other);
    }
    std::ranges::sort(others, {},
                      [&](WordId other) { return std::pair(-confusions.at(other), m_places[other]); });
    return others;
}

Deck Vocabulary::hardest() const {
    constexpr int fewest = 4;
    const Lesson::Clash clashes = std::bind_front(&Vocabulary::clash, this);
    const std::vector<WordId> all = m_schedule.hardestFirst(m_words);
    std::vector<WordId> missed = all;
    std::erase_if(missed, [this](WordId word) {
        return m_schedule.of(word).misses == 0 || m_schedule.of(word).stage() == Stage::Known;
    });
    std::vector<WordId> board;
    fillUp(board, missed, mostHardest, clashes);
    for (const WordId word : std::vector(board))
        fillUp(board, mixedUpWith(word), mostHardest, clashes);
    fillUp(board, all, fewest, clashes);
    return only(board);
}

} // namespace memorygame
