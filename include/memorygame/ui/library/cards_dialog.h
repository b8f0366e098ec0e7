#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/deck_source.h"
#include "memorygame/ui/dialogs/dialog.h"
#include "memorygame/ui/library/background_job.h"

class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace memorygame {

class EntryModel;

/// What importing and editing share: a deck's name, its cards and what was skipped, with reading and saving
/// done in the background.
class CardsDialog : public Dialog {
    Q_OBJECT

public:
    CardsDialog(const QString& title, DeckLibrary library, QWidget* parent);
    ~CardsDialog() override;

    /// Stops any reading before it closes. Saving is short, and is let finish.
    void reject() override;

signals:
    void saved(const memorygame::Deck& deck);

protected:
    /// Pictures go to a staging folder, which lasts as long as the dialog.
    void read(const DeckSource& source, int fewest, const std::function<void(const Reading&)>& done);
    /// Saves `deck` under the name and with the cards that are shown, and closes. Or says why not.
    void save(Deck deck);
    void showName(const QString& name);
    void showCards(const QList<Entry>& entries);
    void showNotes(const QStringList& notes);

    [[nodiscard]] bool isSaving() const { return m_saving; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] QFormLayout* form() const { return m_form; }
    [[nodiscard]] QLineEdit* nameField() const { return m_name; }
    [[nodiscard]] QTableView* table() const { return m_table; }
    [[nodiscard]] EntryModel& model() const { return *m_model; }

private:
    [[nodiscard]] QString problemWith(const Deck& deck);
    void showProgress(int done, int total);

    DeckLibrary m_library;
    QFormLayout* m_form;
    QLineEdit* m_name;
    EntryModel* m_model;
    QTableView* m_table;
    QPlainTextEdit* m_notes;
    QProgressBar* m_progress;
    bool m_saving = false;
    std::shared_ptr<QTemporaryDir> m_staging;
    BackgroundJob m_job;
};

} // namespace memorygame
