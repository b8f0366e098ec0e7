#pragma once

#include "memorygame/decks/deck.h"

#include <QUndoStack>

namespace memorygame {

/// A deck that is being edited. Every change can be undone.
///
/// Every entry has an id, and a new one joins its neighbour's part. A blank back means two identical sides,
/// and result() leaves out blank entries.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(Deck deck, QObject* parent);

    [[nodiscard]] const Deck& deck() const { return m_deck; }
    [[nodiscard]] const QList<Entry>& entries() const { return m_deck.entries; }
    [[nodiscard]] QUndoStack& history() { return m_history; }
    /// The deck to be saved.
    [[nodiscard]] Deck result() const;
    [[nodiscard]] bool isChanged() const;
    /// The index in entries(), or their count for an unknown id.
    [[nodiscard]] qsizetype indexOf(EntryId id) const;

    /// `what` names the change for Undo. Changes of the same `field`, one after another, are undone together.
    void change(const QString& what, const std::function<void(Deck&)>& change, const void* field = nullptr);
    /// Column 0 is the front. An index just past the end adds an entry.
    void changeSide(const QString& what, qsizetype index, int column,
                    const std::function<void(Side&)>& change, const void* field = nullptr);
    /// Takes over the title, the cards, the languages and the credits of `other`.
    void replace(const QString& what, const Deck& other);
    void insert(const QString& what, qsizetype index, const QList<Entry>& entries);
    void remove(const QList<qsizetype>& indexes);
    /// With no indexes, swaps the sides of every card and the deck's two languages.
    void swapSides(const QList<qsizetype>& indexes);

signals:
    /// Emitted before and after each change, in which `added` entries replace `removed` ones from `first` on.
    void aboutToSplice(qsizetype first, qsizetype removed, qsizetype added);
    void spliced(qsizetype first, qsizetype removed, qsizetype added);

private:
    class Splice;

    Deck m_original;
    Deck m_deck;
    QUndoStack m_history;
};

/// Sets a side's text. For a picture or a sound without text, it sets the name instead.
void typeInto(Side& side, const QString& typed);

} // namespace memorygame
