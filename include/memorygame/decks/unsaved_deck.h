#pragma once

#include "memorygame/decks/deck_library.h"

#include <QLockFile>
#include <QMutex>

namespace memorygame {

/// What is being edited, in a folder of the library, so that it outlives a program that is killed. The folder
/// is locked for as long as this lives. Its functions may be called from any thread.
class UnsavedDeck {
public:
    struct Found {
        std::shared_ptr<UnsavedDeck> keeper;
        /// With the id and the revision that its stored deck had, if it has one.
        Deck deck;
    };

    /// Nothing is on the disk until the first write().
    explicit UnsavedDeck(const DeckLibrary& library);

    /// One that no window is editing, and that this library would show.
    [[nodiscard]] static std::optional<Found> findAbandoned(const DeckLibrary& library);

    /// The deck need not be valid. Returns why it failed, or nothing.
    [[nodiscard]] QString write(Deck deck);
    /// Later writes do nothing.
    void remove();

private:
    UnsavedDeck(QString library, QString name);

    [[nodiscard]] QString path(const QString& file = {}) const {
        return m_library + '/' + m_name + '/' + file;
    }
    [[nodiscard]] std::optional<Deck> read() const;

    QString m_library;
    QString m_name;
    QLockFile m_lock;
    QMutex m_writing;
    bool m_isRemoved = false;
};

} // namespace memorygame
