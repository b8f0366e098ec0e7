#include "memorygame/ui/decks/draft.h"

#include "memorygame/decks/deck_file.h"

#include <QRandomGenerator>

#include <algorithm>

namespace memorygame {
namespace {

QList<Entry> withBlankBacks(QList<Entry> entries) {
    for (Entry& entry : entries) {
        if (entry.back == entry.front)
            entry.back = {};
    }
    return entries;
}

} // namespace

/// Holds only the run of entries that differs, so that a long deck can have a long history.
class Draft::Splice : public QUndoCommand {
public:
    Splice(const QString& what, Draft& draft, const Deck& after, const void* field)
        : QUndoCommand(what), m_draft(draft), m_field(field),
          m_before{.title = draft.m_deck.title, .about = draft.m_deck.about},
          m_after{.title = after.title, .about = after.about} {
        const QList<Entry>& old = draft.entries();
        const auto [from, to] = std::ranges::mismatch(old, after.entries);
        const auto tail = std::mismatch(old.rbegin(), std::reverse_iterator(from), after.entries.rbegin(),
                                        std::reverse_iterator(to));
        m_first = from - old.begin();
        m_before.entries = QList<Entry>(from, tail.first.base());
        m_after.entries = QList<Entry>(to, tail.second.base());
    }

    [[nodiscard]] bool changesNothing() const {
        return m_before.entries.isEmpty() && m_after.entries.isEmpty() && m_before.title == m_after.title &&
               m_before.about == m_after.about;
    }

    void redo() override { apply(m_before, m_after); }
    void undo() override { apply(m_after, m_before); }
    [[nodiscard]] int id() const override { return m_field ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Splice*>(command);
        if (next->m_field != m_field || next->m_first != m_first || next->m_before.entries != m_after.entries)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    void apply(const Deck& from, const Deck& to) {
        Deck& deck = m_draft.m_deck;
        emit m_draft.aboutToSplice(m_first, from.entries.size(), to.entries.size());
        deck.entries =
            deck.entries.first(m_first) + to.entries + deck.entries.sliced(m_first + from.entries.size());
        deck.title = to.title;
        deck.about = to.about;
        emit m_draft.spliced(m_first, from.entries.size(), to.entries.size());
    }

    Draft& m_draft;
    const void* m_field;
    qsizetype m_first = 0;
    Deck m_before;
    Deck m_after;
};

Draft::Draft(Deck deck, QObject* parent) : QObject(parent), m_original(std::move(deck)), m_deck(m_original) {
    m_deck.entries = withBlankBacks(m_deck.entries);
}

Deck Draft::result() const {
    Deck deck = m_deck;
    deck.entries.removeIf([](const Entry& entry) { return entry.front.isBlank() && entry.back.isBlank(); });
    for (Entry& entry : deck.entries) {
        if (entry.back.isBlank())
            entry.back = entry.front;
    }
    return deck;
}

bool Draft::isChanged() const {
    return result().entries != m_original.entries || m_deck.title != m_original.title ||
           m_deck.about != m_original.about;
}

qsizetype Draft::indexOf(EntryId id) const {
    return std::ranges::find(entries(), id, &Entry::id) - entries().begin();
}

void Draft::change(const QString& what, const std::function<void(Deck&)>& change, const void* field) {
    Deck after = m_deck;
    change(after);
    if (std::ranges::count(std::as_const(after.entries), EntryId::None, &Entry::id) > 0)
        assignEntryIds(after.entries, QRandomGenerator::global()->generate());
    if (auto splice = std::make_unique<Splice>(what, *this, after, field); !splice->changesNothing())
        m_history.push(splice.release());
}

void Draft::changeSide(const QString& what, qsizetype index, int column,
                       const std::function<void(Side&)>& change, const void* field) {
    const Entry blank{.part = entries().value(index - 1).part};
    Entry entry = entries().value(index, blank);
    change(column == 0 ? entry.front : entry.back);
    if (index < entries().size())
        this->change(what, [&](Deck& deck) { deck.entries[index] = entry; }, field);
    else if (entry != blank)
        this->change(what, [&](Deck& deck) { deck.entries.append(entry); }, field);
}

void Draft::replace(const QString& what, const Deck& other) {
    change(what, [&](Deck& deck) {
        deck.title = other.title;
        deck.about = other.about;
        deck.entries = withBlankBacks(other.entries);
    });
}

void Draft::insert(const QString& what, qsizetype index, const QList<Entry>& entries) {
    QList<Entry> added = withBlankBacks(entries);
    const QString partHere = m_deck.entries.value(std::min(index, m_deck.entries.size() - 1)).part;
    for (Entry& entry : added) {
        entry.id = EntryId::None;
        entry.part = entry.part.isEmpty() ? partHere : entry.part;
    }
    change(what, [&](Deck& deck) {
        deck.entries = deck.entries.first(index) + added + deck.entries.sliced(index);
    });
}

void Draft::remove(const QList<qsizetype>& indexes) {
    QList<bool> goes(entries().size());
    for (const qsizetype index : indexes)
        goes[index] = true;
    QList<Entry> kept;
    kept.reserve(entries().size());
    for (qsizetype index = 0; index < entries().size(); ++index) {
        if (!goes[index])
            kept.append(entries()[index]);
    }
    change(tr("removing %n card(s)", nullptr, static_cast<int>(indexes.size())),
           [&](Deck& deck) { deck.entries = kept; });
}

void Draft::swapSides(const QList<qsizetype>& indexes) {
    const auto swap = [](Entry& entry) {
        if (!entry.back.isBlank())
            std::swap(entry.front, entry.back);
    };
    change(tr("swapping sides"), [&](Deck& deck) {
        for (const qsizetype index : indexes)
            swap(deck.entries[index]);
        if (indexes.isEmpty()) {
            std::ranges::for_each(deck.entries, swap);
            std::swap(deck.about.frontLanguage, deck.about.backLanguage);
        }
    });
}

void typeInto(Side& side, const QString& typed) {
    const QString text = QString(typed).replace('\t', ' ').trimmed().normalized(QString::NormalizationForm_C);
    const bool hasMedia = !side.picture.isEmpty() || !side.sound.isEmpty();
    if (!hasMedia || !side.text.isEmpty())
        side.text = text;
    if (!hasMedia || !text.isEmpty())
        side.name = text;
    if (side.style == Side::Style::Emoji || text.isEmpty())
        side.style = Side::Style::Plain;
}

} // namespace memorygame
