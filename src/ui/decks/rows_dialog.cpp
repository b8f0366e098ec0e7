#include "memorygame/ui/decks/rows_dialog.h"

#include "memorygame/import/importer.h"
#include "memorygame/platform/background.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/decks/column_picker.h"
#include "memorygame/ui/decks/reading_view.h"

#include <QBoxLayout>

namespace memorygame {

RowsDialog::RowsDialog(DeckSource source, const Reading& reading, DeckLibrary library, QWidget* parent)
    : Dialog(tr("Add cards"), parent), m_source(std::move(source)), m_library(std::move(library)),
      m_view(new ReadingView(m_library, this)) {
    content()->addWidget(m_view, 1);
    m_notes = addText();
    addAcceptAndCancel(tr("Add"));
    resizeWithinScreen({860, 680});
    connect(&m_view->picker(), &ColumnPicker::said, this, &RowsDialog::announce);
    connect(&m_view->picker(), &ColumnPicker::changed, this, &RowsDialog::readAgain);
    present(reading);
}

void RowsDialog::readAgain(const ReadOptions& options) {
    m_source.readOptions = options;
    delete m_job;
    const auto read = [source = m_source, library = m_library](const Progress& progress) {
        return readSource({.source = source, .progress = progress, .fewest = 0}, library);
    };
    m_job = whenDone(inBackground(read), this, std::bind_front(&RowsDialog::present, this));
}

void RowsDialog::present(const Reading& reading) {
    constexpr qsizetype mostNotes = 3;
    m_job.clear();
    m_reading = reading;
    const QString summary = Wording::sentences(ReadingView::countsOf(reading));
    m_view->present(reading, m_source.readOptions.value_or(ReadOptions()));
    m_view->showSummary(summary);
    showText(m_notes, reading.notes.mid(0, mostNotes).join('\n'));
    showProblem(m_view->problemOf(reading));
    announce(summary);
}

void RowsDialog::accept() {
    if (m_view->picker().needsEncoding())
        m_view->picker().chooseEncoding();
    else if (!m_job && m_reading.error.isEmpty())
        Dialog::accept();
}

} // namespace memorygame
