#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/import/deck_source.h"
#include "memorygame/decks/import/reading.h"
#include "memorygame/ui/dialogs/dialog.h"

#include <QPointer>

class QFutureWatcherBase;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace memorygame {

class EntryModel;

/// What importing and editing share: a deck's name, its cards and what was skipped, with reading and saving
/// done in the background. Closing it waits for neither.
class CardsDialog : public Dialog {
    Q_OBJECT

public:
    CardsDialog(const QString& title, DeckLibrary library, QWidget* parent);
    void done(int result) override;

signals:
    /// After it has closed. The note is for a deck that was saved beside the one it was meant to replace.
    void saved(const memorygame::DeckId& id, const QString& note);

protected:
    /// Replaces any reading under way. Copies of pictures last as long as the dialog.
    void read(const DeckSource& source, int fewest, const std::function<void(const Reading&)>& then);
    /// Saves `deck` under the name that is shown, and closes. Or says why not.
    void save(Deck deck);
    void showName(const QString& name);
    void showCards(const QList<Entry>& entries);
    void showNotes(const QStringList& notes);

    [[nodiscard]] bool isSaving() const { return !m_saving.isNull(); }
    [[nodiscard]] bool isBusy() const { return isSaving() || !m_reading.isNull(); }
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] QFormLayout* form() const { return m_form; }
    [[nodiscard]] QLineEdit* nameField() const { return m_name; }
    [[nodiscard]] QTableView* table() const { return m_table; }
    [[nodiscard]] EntryModel& model() const { return *m_model; }

private:
    void showFailure(const QString& text);

    DeckLibrary m_library;
    QFormLayout* m_form;
    QLineEdit* m_name;
    EntryModel* m_model;
    QTableView* m_table;
    QPlainTextEdit* m_notes;
    QProgressBar* m_progress;
    QList<std::shared_ptr<QTemporaryDir>> m_staged;
    QPointer<QFutureWatcherBase> m_reading;
    QPointer<QFutureWatcherBase> m_saving;
};

} // namespace memorygame
