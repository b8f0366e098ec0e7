#pragma once

#include "memorygame/decks/shared_deck.h"
#include "memorygame/ui/common/dialog.h"
#include "memorygame/web/web_page.h"

class QCheckBox;
class QComboBox;

namespace memorygame {

class PartBoxes;

/// Saves a deck as one file to send: for any browser, or for this game.
class ShareDialog : public Dialog {
    Q_OBJECT

public:
    /// `parts` are ticked at first.
    ShareDialog(Deck deck, const QStringList& parts, DeckLibrary library, QWidget* parent);

    void accept() override;

private:
    void addOpenings();
    void chooseKind(bool forBrowser);
    [[nodiscard]] PageOptions options() const;
    /// Asks what to do about a page that is too large, or else where to save it.
    void checkSize(const WebPage& page);
    void savePage(const WebPage& page);
    void saveDeck(const Deck& deck);
    /// Asks where, and then calls `write` in the background.
    void save(const QString& filter,
              const std::function<SharingResult(const QString&, const Progress&)>& write);
    void showSaved(const QString& path, const SharingResult& saved);

    Deck m_deck;
    DeckLibrary m_library;
    bool m_forBrowser = true;
    QLabel* m_advice = nullptr;
    QComboBox* m_opening = nullptr;
    QList<Opening> m_openings;
    QCheckBox* m_smallPictures = nullptr;
    PartBoxes* m_parts = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_try = nullptr;
    QString m_savedPage;
    QPointer<QFutureWatcherBase> m_work;
};

} // namespace memorygame
