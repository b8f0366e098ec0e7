#pragma once

#include "memorygame/play/study_supply.h"
#include "memorygame/ui/dialogs/pdf_dialog.h"

namespace memorygame {

class WordsModel;

/// What one person knows of a deck's words, and the ways to work on them.
class WordsDialog : public PdfDialog {
    Q_OBJECT

public:
    /// `person` is a name for the printed page, and may be empty.
    WordsDialog(QString person, const DeckLibrary& library, QWidget* parent);

    void setStudy(const SuppliedStudy& supplied);

signals:
    // It has closed by then.
    void practiceChosen(const memorygame::DeckId& deck);
    void hardestChosen(const memorygame::Deck& cards);

private:
    [[nodiscard]] QString heading() const;
    /// Calls `action` unless the words are still being read.
    QPushButton* addChoice(const QString& text, void (WordsDialog::*action)());
    void practise();
    void playHardest();
    void print();

    QString m_person;
    WordsModel* m_model;
    QLabel* m_heading;
    QLabel* m_counts;
    QTableView* m_table;
};

} // namespace memorygame
