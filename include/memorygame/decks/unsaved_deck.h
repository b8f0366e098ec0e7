#pragma once

#include "memorygame/decks/deck_library.h"

#include <QLockFile>
#include <QMutex>

namespace memorygame {

/// Keeps the editor's draft in a folder of the library, so that it survives if the program is killed. The
/// folder is locked for the life of this object. Safe on any thread.
class UnsavedDeck {
public:
    struct Found {
        std::shared_ptr<UnsavedDeck> keeper;
        /// Has the id and revision of the stored deck that was being edited, if any.
        Deck deck;
        QString typist;
    };

    /// `typist` is a person's id. Nothing is on the disk until the first write().
    UnsavedDeck(const DeckLibrary& library, QString typist);

    /// The drafts that no window is editing, newest first.
    [[nodiscard]] static QList<Found> allAbandoned(const DeckLibrary& library);
    /// The newest abandoned draft that this person typed, or that their library would show.
    [[nodiscard]] static std::optional<Found> findAbandoned(const DeckLibrary& library,
                                                            const QString& person);

    /// The deck need not be valid. Returns why it failed, or nothing.
    [[nodiscard]] QString write(Deck deck);
    /// Removes the draft. Later writes do nothing.
    void remove();

private:
    UnsavedDeck(QString library, QString name, QString typist);

    [[nodiscard]] QString path(const QString& file = {}) const {
        return m_library + '/' + m_name + '/' + file;
    }
    [[nodiscard]] std::optional<Found> read() const;

    QString m_library;
    QString m_name;
    QString m_typist;
    QLockFile m_lock;
    QMutex m_writing;
    bool m_isRemoved = false;
};

} // namespace memorygame
