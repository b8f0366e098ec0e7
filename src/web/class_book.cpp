#include "memorygame/web/class_book.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/session/wording.h"
#include "memorygame/web/result_code.h"

namespace memorygame {
namespace {

/// The words of one deck by their tags, also as they were before a correction that can still be undone.
class TaggedDeck {
public:
    TaggedDeck(const Deck& deck, const DeckLibrary& library) : id(deck.id) {
        const Vocabulary now(deck, {});
        QList<Deck> versions = deck.id.isOwn() ? library.earlierVersions(deck.id) : QList<Deck>();
        for (const Deck& version : versions << deck) {
            for (const Entry& entry : version.pairedWithNames().entries) {
                if (const auto word = static_cast<WordId>(entry.id); now.has(word))
                    m_words.insert(tagOf(entry, deck.id), word);
            }
        }
    }

    [[nodiscard]] qsizetype countIn(const SentResult& sent) const {
        return std::ranges::count_if(sent.words,
                                     [this](const auto& word) { return m_words.contains(word.tag); });
    }

    /// Leaves out the words that the deck does not have.
    [[nodiscard]] PupilResult resultOf(const SentResult& sent) const {
        PupilResult result{sent.lesson, sent.name, sent.day};
        for (const auto& [tag, mistakenFor, isPractised] : sent.words) {
            if (!isPractised || !m_words.contains(tag))
                continue;
            result.words.append(m_words[tag]);
            if (mistakenFor)
                result.missed.insert(m_words[tag], m_words.value(sent.words[*mistakenFor].tag));
        }
        return result;
    }

    DeckId id;
    /// What is to be added to its log.
    QList<PupilResult> added;

private:
    QHash<quint32, WordId> m_words;
};

/// The deck that is shown, and then the others unless it has every word of the results.
QList<TaggedDeck> candidatesFor(const QList<SentResult>& results, const DeckId& shown,
                                const DeckLibrary& library) {
    QList<TaggedDeck> decks{{library.load(shown).value_or(Deck()), library}};
    if (std::ranges::all_of(
            results, [&](const SentResult& sent) { return decks[0].countIn(sent) == sent.words.size(); }))
        return decks;
    for (const Deck& deck : library.find([&](const Deck& other) { return other.id != shown; }))
        decks.append({deck, library});
    for (const DeckSummary& deck : listedBuiltInDecks())
        decks.append({builtInDeck(deck.id).value(), library});
    return decks;
}

QString namesIn(const QList<PupilResult>& results) {
    QStringList names;
    for (const PupilResult& result : results)
        names.append(result.name);
    names.removeDuplicates();
    return Wording::listed(names);
}

/// Sorts the results of one paste into their decks.
struct Sorting {
    QList<PupilResult> repeated;
    QList<PupilResult> homeless;
    QList<PupilResult> incomplete;
    /// The deck of the first result that has one.
    DeckId first;

    Sorting(const QList<SentResult>& results, QList<TaggedDeck>& decks, const Locations& teacher) {
        QHash<QString, QList<PupilResult>> stored;
        for (const SentResult& sent : results) {
            TaggedDeck& deck = *std::ranges::max_element(
                decks, {}, [&](const TaggedDeck& one) { return one.countIn(sent); });
            const PupilResult result = deck.resultOf(sent);
            if (deck.countIn(sent) * 2 < sent.words.size()) {
                homeless.append(result);
                continue;
            }
            first = first == DeckId() ? deck.id : first;
            if (!stored.contains(deck.id.text()))
                stored.insert(deck.id.text(), ClassLog(teacher, deck.id.text()).read());
            QList<PupilResult>& known = stored[deck.id.text()];
            if (std::ranges::count(known, result.lesson, &PupilResult::lesson) > 0) {
                repeated.append(result);
                continue;
            }
            known.append(result);
            deck.added.append(result);
            if (deck.countIn(sent) < sent.words.size())
                incomplete.append(result);
        }
    }
};

} // namespace

ClassBook::Page ClassBook::open(const DeckId& deck) const {
    QList<PupilResult> results = ClassLog(m_teacher, deck.text()).read();
    if (!m_shown.isEmpty())
        results.removeIf([this](const PupilResult& result) { return !m_shown.contains(result.lesson); });
    return {ClassList::of({m_library.load(deck).value_or(Deck()), {}}, results)};
}

ClassBook::Page ClassBook::change(const DeckId& deck, const QList<PupilResult>& added,
                                  const QList<PupilResult>& removed) const {
    const QString error = ClassLog(m_teacher, deck.text()).change(added, removed);
    Page page = open(deck);
    if (!error.isEmpty())
        page.notes.append(tr("The results cannot be saved: %1.").arg(error));
    else if (added.isEmpty())
        page.notes.append(tr("Removed: %1. Undo brings them back.").arg(namesIn(removed)));
    else
        page.notes.append(tr("Added to “%1”: %2.").arg(page.list.vocabulary.deck().title, namesIn(added)));
    return page;
}

ClassBook::Page ClassBook::paste(const QString& text, const DeckId& shown) const {
    const bool isTooLong = text.size() > mostPastedCharacters;
    const FoundResults found = isTooLong ? FoundResults() : findResults(text);
    QList<TaggedDeck> decks = candidatesFor(found.results, shown, m_library);
    const Sorting sorted(found.results, decks, m_teacher);
    QStringList notes;
    for (const TaggedDeck& deck : std::as_const(decks)) {
        if (!deck.added.isEmpty())
            notes += change(deck.id, deck.added, {}).notes;
    }
    for (const auto& [results, note] :
         {std::pair(sorted.repeated, tr("Pasted before, and counted once: %1.")),
          {sorted.homeless, tr("Not added, because none of your decks has their words: %1.")},
          {sorted.incomplete, tr("Some of their words are no longer in the deck: %1.")}}) {
        if (!results.isEmpty())
            notes.append(note.arg(namesIn(results)));
    }
    constexpr qsizetype mostNamed = 5;
    for (const QString& heading : found.garbled.mid(0, mostNamed)) {
        if (!heading.isEmpty())
            notes.append(tr("The result after “%1” is garbled or cut off. Ask for it again.").arg(heading));
    }
    if (found.garbled.size() > mostNamed || found.garbled.contains(QString()))
        notes.append(tr("A result is garbled or cut off. Ask for it again."));
    if (found.isEmpty())
        notes.append(isTooLong
                         ? tr("That is more than a million characters. Paste fewer messages at a time.")
                         : tr("There is no result in what was copied. A result ends with a code in square "
                              "brackets."));
    Page page = open(sorted.first == DeckId() ? shown : sorted.first);
    page.notes = notes;
    return page;
}

} // namespace memorygame
