#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/import/reading.h"
#include "memorygame/ui/common/dialog.h"

namespace memorygame {

class ReadingView;

/// Shows an uncertain reading before its cards go into the editor.
class RowsDialog : public Dialog {
    Q_OBJECT

public:
    RowsDialog(DeckSource source, const Reading& reading, DeckLibrary library, QWidget* parent);

    [[nodiscard]] const Reading& reading() const { return m_reading; }
    void accept() override;

private:
    void readAgain(const ReadOptions& options);
    void present(const Reading& reading);

    DeckSource m_source;
    DeckLibrary m_library;
    Reading m_reading;
    QPointer<QObject> m_job;
    ReadingView* m_view;
    QLabel* m_notes = nullptr;
};

} // namespace memorygame
