#pragma once

#include "memorygame/decks/deck.h"

#include <QUndoStack>

namespace memorygame {

/// A deck that is being edited. Every change can be undone.
///
/// Its entries all have ids. One with a blank back has two identical sides, and one that is all blank is left
/// out of the result.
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
    /// Where an entry of the result is here.
    [[nodiscard]] qsizetype indexOf(EntryId id) const;

    /// `what` names the change for Undo. Changes of the same `field`, one after another, are undone together.
    void change(const QString& what, const std::function<void(Deck&)>& change, const void* field = nullptr);
    /// Column 0 is the front. An index just past the end adds an entry.
    void changeSide(const QString& what, qsizetype index, int column,
                    const std::function<void(Side&)>& change, const void* field = nullptr);
    /// Takes its title, its cards and what it says of itself.
    void replace(const QString& what, const Deck& other);
    void insert(const QString& what, qsizetype index, const QList<Entry>& entries);
    void remove(const QList<qsizetype>& indexes);
    /// With no indexes, of the whole deck, and its languages too.
    void swapSides(const QList<qsizetype>& indexes);

signals:
    /// These two come around each change, in which `removed` entries from `first` on give way to `added`
    /// ones.
    void aboutToSplice(qsizetype first, qsizetype removed, qsizetype added);
    void spliced(qsizetype first, qsizetype removed, qsizetype added);

private:
    class Splice;

    Deck m_original;
    Deck m_deck;
    QUndoStack m_history;
};

/// What typing into a side's cell does. For a picture or a sound without text, it is their name.
void typeInto(Side& side, const QString& typed);

} // namespace memorygame
