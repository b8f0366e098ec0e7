#pragma once

#include "memorygame/session/vocabulary_supply.h"
#include "memorygame/ui/common/pdf_dialog.h"

namespace memorygame {

class WordsModel;

/// What one person knows of a deck's words, and the ways to work on them.
class WordsDialog : public PdfDialog {
    Q_OBJECT

public:
    /// `person` is a name for the printed page, and may be empty.
    WordsDialog(QString person, const DeckLibrary& library, QWidget* parent);

    void setVocabulary(const SuppliedVocabulary& supplied);

signals:
    /// Emitted after the dialog has closed, with the key of a GameKind.
    void kindChosen(const QString& key, const memorygame::DeckId& deck);
    /// With `pastes`, the results on the clipboard are to be added at once.
    void classRequested(const memorygame::DeckId& deck, bool pastes);

private:
    [[nodiscard]] QString headingFor(const QString& person) const;
    /// Calls `action` unless the words are still being read.
    QPushButton* addChoice(const QString& text, const std::function<void()>& action);
    void play(const QString& kind);
    void print(const QString& title);

    QString m_person;
    WordsModel* m_model;
    QLabel* m_heading;
    QLabel* m_counts;
    QTableView* m_rowView;
};

} // namespace memorygame
