#include "memorygame/ui/scores/class_dialog.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/platform/background.h"
#include "memorygame/platform/languages.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/row_model.h"
#include "memorygame/ui/common/sizes.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace memorygame {

class TextRows : public RowModel {
public:
    using RowModel::RowModel;

    void setRows(const QStringList& titles, const QList<QStringList>& rows) {
        beginResetModel();
        m_rows = rows;
        endReset(rows.size(), titles);
    }

protected:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override {
        constexpr int firstToExplain = 2;
        const QString& text = m_rows[row][column];
        if (role == Qt::ToolTipRole) // which would take tags for markup
            return text.isEmpty() ? QVariant() : "<p>" + text.toHtmlEscaped();
        // A screen reader says a row without its titles.
        if (role == Qt::AccessibleTextRole && column >= firstToExplain && !text.isEmpty())
            return ClassDialog::tr("%1: %2").arg(
                headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), text);
        return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? text : QVariant();
    }

private:
    QList<QStringList> m_rows;
};

namespace {

QString namesOfWords(const Vocabulary& vocabulary, const QList<WordId>& words) {
    QStringList names;
    for (const WordId word : words)
        names.append(vocabulary.nameOf(word));
    return Wording::listed(names);
}

/// The top of the list, which others see at a glance.
QString spokenMissesOf(const ClassList& list) {
    constexpr qsizetype most = 5;
    QList<WordId> words;
    for (const ClassList::MissedWord& row : list.words.mid(0, most))
        words.append(row.word);
    if (words.isEmpty())
        return {};
    return ClassDialog::tr("%1: %2").arg(ClassDialog::tr("Missed words, the hardest first"),
                                         namesOfWords(list.vocabulary, words));
}

QList<QStringList> wordRowsOf(const ClassList& list) {
    const Vocabulary& vocabulary = list.vocabulary;
    QList<QStringList> rows;
    for (const auto& [word, missedBy, practisedBy, mistakenFor] : list.words)
        rows.append({vocabulary.nameOf(word),
                     translated(vocabulary.entry(word).back, vocabulary.deck().id).name,
                     ClassDialog::tr("%1 of %2").arg(missedBy).arg(practisedBy),
                     namesOfWords(vocabulary, mistakenFor)});
    return rows;
}

QList<QStringList> pupilRowsOf(const ClassList& list) {
    QList<QStringList> rows;
    for (const auto& [name, results, lastDay, missed] : list.pupils)
        rows.append({name, ClassDialog::tr("%n lesson(s)", nullptr, static_cast<int>(results.size())),
                     gameLanguage().locale().toString(lastDay, ClassDialog::tr("d MMM yyyy")),
                     namesOfWords(list.vocabulary, missed)});
    return rows;
}

} // namespace

ClassDialog::ClassDialog(ClassBook book, DeckId deck, Use use, QWidget* parent)
    : Dialog(tr("The class"), parent), m_book(std::move(book)), m_deck(std::move(deck)),
      m_heading(addText(tr("Reading the words…"))), m_counts(addHint({})), m_words(new TextRows(this)),
      m_pupils(new TextRows(this)),
      m_wordView(makeRowView(m_words, tr("Missed words, the hardest first"), this)),
      m_pupilView(makeRowView(m_pupils, tr("Pupils"), this)),
      m_paste(addButton(tr("&Paste results"), [this] { paste(); })) {
    m_heading->setFont(pixelFont(fontInfo().pixelSize() * 1.25, QFont::Bold));
    for (QTableView* view : {m_wordView, m_pupilView}) {
        view->setWordWrap(false);
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        view->setMinimumHeight(fontMetrics().height() * 6);
        content()->addWidget(view, 1);
    }
    m_paste->setDefault(true);
    m_removers << makeButton(tr("&Remove pupil"), [this] {
        if (const QModelIndex pupil = m_pupilView->currentIndex(); pupil.isValid())
            remove({m_list.pupils[pupil.row()]});
        else
            showProblem(tr("Select a pupil first."));
    });
    m_removers << makeButton(tr("Remove &all"), [this] { remove(m_list.pupils); });
    m_undo = makeButton(tr("&Undo"), [this] { undo(); });
    m_undo->setEnabled(false);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : m_removers + QList{m_undo})
        row->addWidget(button);
    row->addStretch();
    content()->addLayout(row);
    QPushButton* play = addButton(tr("Play the &hardest"), [this] { playHardest(); });
    addClose();
    new QShortcut(QKeySequence::Paste, this, this, &ClassDialog::paste);
    new QShortcut(QKeySequence::Undo, this, this, &ClassDialog::undo);
    resizeWithinScreen({780, 640});
    if (use == Use::BigScreen) {
        m_pupilView->hide();
        for (QPushButton* button : m_removers + QList{m_paste, m_undo})
            setButtonVisible(button, false);
        play->setDefault(true);
    }
    (use == Use::BigScreen ? play : m_paste)->setFocus();
    if (use == Use::Pasting)
        paste();
    else
        run([id = m_deck](const ClassBook& opened) { return opened.open(id); });
}

void ClassDialog::paste() {
    run([text = QGuiApplication::clipboard()->text(), deck = m_deck](const ClassBook& book) {
        return book.paste(text, deck);
    });
}

void ClassDialog::playHardest() {
    if (m_list.words.isEmpty())
        return showProblem(tr("Nobody missed a word."));
    accept();
    emit wordsChosen(m_deck, m_list.hardest());
}

void ClassDialog::run(const Work& work, const Removal& removal) {
    m_latest = inBackground([work, book = m_book, before = m_latest](const Progress&) {
        QFuture(before).waitForFinished();
        return work(book);
    });
    whenDone(m_latest, this, [this, removal](const ClassBook::Page& page) {
        m_removals.append(removal);
        showPage(page);
    });
}

void ClassDialog::showPage(const ClassBook::Page& page) {
    m_list = page.list;
    m_deck = m_list.vocabulary.deck().id;
    // A removal is forgotten only once its results are there, so an Undo that has failed can be tried again.
    const auto isBack = [this](const PupilResult& result) {
        return std::ranges::any_of(m_list.pupils,
                                   [&](const auto& pupil) { return pupil.results.contains(result); });
    };
    m_removals.removeIf([&](const Removal& removal) { return std::ranges::all_of(removal.results, isBack); });
    const int pupils = static_cast<int>(m_list.pupils.size());
    m_heading->setText(m_list.vocabulary.deck().title);
    m_counts->setText(
        pupils == 0 ? tr("A lesson in a browser ends with a result to send to you. Copy one or many, and "
                         "paste them here.")
                    : Wording::sentences({tr("%n pupil(s) practised.", nullptr, pupils),
                                          m_list.words.isEmpty() ? tr("Nobody missed a word.") : QString()}));
    m_words->setRows({tr("Front"), tr("Back"), tr("Missed by"), tr("Mixed up with")}, wordRowsOf(m_list));
    m_pupils->setRows({tr("Pupil"), tr("Lessons"), tr("Last practised"), tr("Missed")}, pupilRowsOf(m_list));
    for (const auto& [view, column] : {std::pair(m_wordView, 2), {m_pupilView, 1}, {m_pupilView, 2}})
        view->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    if (!m_paste->isHidden() && (pupils == 0 || (m_undo->hasFocus() && m_removals.isEmpty())))
        m_paste->setFocus();
    for (QPushButton* button : std::as_const(m_removers))
        button->setEnabled(pupils > 0);
    m_undo->setEnabled(!m_removals.isEmpty());
    showProblem(page.notes.join('\n'));
    announce(Wording::sentences({m_heading->text(), m_counts->text(), spokenMissesOf(m_list)}));
}

void ClassDialog::remove(const QList<ClassList::Pupil>& pupils) {
    Removal removal{m_deck};
    for (const ClassList::Pupil& pupil : pupils)
        removal.results += pupil.results;
    run([removal](const ClassBook& book) { return book.change(removal.deck, {}, removal.results); }, removal);
}

void ClassDialog::undo() {
    if (!m_removals.isEmpty())
        run([removal = m_removals.last()](const ClassBook& book) {
            return book.change(removal.deck, removal.results, {});
        });
}

} // namespace memorygame
