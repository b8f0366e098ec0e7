#pragma once

#include "memorygame/ui/common/dialog.h"
#include "memorygame/web/class_book.h"

#include <QFuture>

namespace memorygame {

class TextRows;

/// The results that pupils have sent for one deck: who has practised, and which words most of them miss.
class ClassDialog : public Dialog {
    Q_OBJECT

public:
    /// Pasting begins by adding the results that are on the clipboard. A screen that the class sees names
    /// no pupil.
    enum class Use { Reading, Pasting, BigScreen };

    ClassDialog(ClassBook book, DeckId deck, Use use, QWidget* parent);

signals:
    void wordsChosen(const memorygame::DeckId& deck, const std::vector<memorygame::WordId>& words);

private:
    using Work = std::function<ClassBook::Page(const ClassBook&)>;

    struct Removal {
        DeckId deck;
        QList<PupilResult> results;
    };

    /// Does the work in the background after any that was asked for before, and shows its page.
    void run(const Work& work, const Removal& removal = {});
    void showPage(const ClassBook::Page& page);
    void paste();
    void playHardest();
    void remove(const QList<ClassList::Pupil>& pupils);
    void undo();

    ClassBook m_book;
    DeckId m_deck;
    ClassList m_list;
    QFuture<ClassBook::Page> m_latest;
    /// What Undo brings back, the last one first.
    QList<Removal> m_removals;

    QLabel* m_heading;
    QLabel* m_counts;
    TextRows* m_words;
    TextRows* m_pupils;
    QTableView* m_wordView;
    QTableView* m_pupilView;
    QPushButton* m_paste;
    QList<QPushButton*> m_removers;
    QPushButton* m_undo;
};

} // namespace memorygame
