#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/ui/common/dialog.h"
#include "memorygame/ui/decks/owner_box.h"

#include <QFuture>

class QLineEdit;
class QPlainTextEdit;

namespace memorygame {

/// What importing and editing share: a deck's name and owner, notes on what was skipped, and the wait for the
/// deck to be saved. Closing it waits for nothing.
class CardsDialog : public Dialog {
    Q_OBJECT

public:
    CardsDialog(const QString& title, DeckLibrary library, const Owners& owners, QWidget* parent);

    void done(int result) override;

    /// A sentence that says whom the deck has been saved for.
    [[nodiscard]] QString ownerNews(const Deck& saved) const;

    /// Answers saveRequested(). Closing the dialog cancels the saving.
    void followSaving(const QFuture<DeckLibrary::Saved>& saving);
    /// These folders hold the new pictures and sounds, and must last until the deck is saved.
    [[nodiscard]] QList<std::shared_ptr<QTemporaryDir>> stagedFolders() const { return m_staged; }

signals:
    void saveRequested(const memorygame::Deck& deck);
    /// Emitted after the dialog has closed. `note` is set if the deck was saved beside the one it was to
    /// replace.
    void saved(const memorygame::Deck& deck, const QString& note);

protected:
    /// Call it once the cards have their place in the content.
    void addNotesAndProgress();
    /// Shows the progress of a reading, which is cancelled if the dialog closes.
    void follow(QFutureWatcherBase* reading);
    /// Keeps a folder of pictures and sounds alive for as long as the dialog, or a save that needs it.
    void keep(const std::shared_ptr<QTemporaryDir>& folder) { m_staged.append(folder); }
    /// Requests a save under the name and owner shown, or shows why not. Returns the entry to mend, or -1.
    qsizetype save(Deck deck);
    void showName(const QString& name);
    void showNotes(const QStringList& notes);

    [[nodiscard]] bool isSaving() const { return !m_saving.isNull(); }
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] QFormLayout* form() const { return m_form; }
    [[nodiscard]] QLineEdit* nameField() const { return m_name; }
    [[nodiscard]] OwnerBox* ownerBox() const { return m_owner; }

private:
    void showFailure(const QString& text);

    DeckLibrary m_library;
    QFormLayout* m_form;
    QLineEdit* m_name;
    OwnerBox* m_owner;
    QPlainTextEdit* m_notes = nullptr;
    QProgressBar* m_progress = nullptr;
    QList<std::shared_ptr<QTemporaryDir>> m_staged;
    QPointer<QFutureWatcherBase> m_saving;
};

} // namespace memorygame
