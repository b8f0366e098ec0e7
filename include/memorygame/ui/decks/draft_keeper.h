#pragma once

#include "memorygame/decks/deck.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

namespace memorygame {

class UnsavedDeck;

/// Writes what is in the editor to the disk soon after each change, in the background.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(std::shared_ptr<UnsavedDeck> unsaved, std::function<Deck()> current, QObject* parent);

    void noteChange();
    /// Writes a change that is waiting, before it returns.
    void flush();
    /// Deletes the draft, once the deck has been saved or given up.
    void discard();

signals:
    void failed(const QString& sentence);

private:
    void write();

    std::shared_ptr<UnsavedDeck> m_unsaved;
    std::function<Deck()> m_current;
    QTimer m_delay;
    QPointer<QObject> m_writing;
    bool m_hasFailed = false;
};

} // namespace memorygame
