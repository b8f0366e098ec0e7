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
        QString typist;
    };

    /// `typist` is a person's id. Nothing is on the disk until the first write().
    UnsavedDeck(const DeckLibrary& library, QString typist);

    /// Those that no window is editing, newest first.
    [[nodiscard]] static QList<Found> allAbandoned(const DeckLibrary& library);
    /// The first of them that this person typed, or that their library would show.
    [[nodiscard]] static std::optional<Found> findAbandoned(const DeckLibrary& library,
                                                            const QString& person);

    /// The deck need not be valid. Returns why it failed, or nothing.
    [[nodiscard]] QString write(Deck deck);
    /// Later writes do nothing.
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
