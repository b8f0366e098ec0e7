#include "memorygame/ui/words/words_dialog.h"

#include "memorygame/play/wording.h"
#include "memorygame/storage/practice_log.h"
#include "memorygame/ui/widgets/text_size.h"
#include "memorygame/ui/words/words_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace memorygame {

WordsDialog::WordsDialog(QString person, const DeckLibrary& library, QWidget* parent)
    : PdfDialog(tr("Words"), parent), m_person(std::move(person)), m_model(new WordsModel(library, this)),
      m_heading(addText(tr("Reading the words…"))), m_counts(addText()),
      m_table(makeTable(m_model, tr("Words, the hardest first"), this)) {
    m_heading->setFont(pixelFont(fontInfo().pixelSize() * 1.25, QFont::Bold));
    m_table->setWordWrap(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    m_table->setIconSize(QSize(1, 1) * fontMetrics().height() * 1.8);
    m_table->horizontalHeader()->setResizeContentsPrecision(0); // the rows in view, of what may be thousands
    for (const int column : {WordsModel::ItsStage, WordsModel::Misses})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    content()->addWidget(m_table, 1);
    content()->addWidget(progressBar());
    addChoice(tr("&Practise"), &WordsDialog::practise)->setDefault(true);
    addChoice(tr("Play the &hardest"), &WordsDialog::playHardest)
        ->setAccessibleDescription(tr("As an ordinary game, face down."));
    addChoice(tr("P&rint…"), &WordsDialog::print);
    addClose();
    resizeWithinScreen({780, 560});
    m_table->setFocus();
}

void WordsDialog::setStudy(const SuppliedStudy& supplied) {
    m_model->setStudy(supplied.study);
    const Tally tally = supplied.study.tally(currentDay());
    m_heading->setText(heading());
    m_counts->setText(Wording::sentences(Wording::counts(tally)
                                         << (tally.isAllResting() ? Wording::nextDue(tally) : QString())));
    announce(Wording::sentences({m_heading->text(), m_counts->text()}));
    if (!supplied.note.isEmpty())
        showProblem(supplied.note);
}

QString WordsDialog::heading() const {
    const QString deck = m_model->study().deck().title;
    return m_person.isEmpty() ? deck : tr("%1, practised by %2").arg(deck, m_person);
}

QPushButton* WordsDialog::addChoice(const QString& text, void (WordsDialog::*action)()) {
    return addButton(text, [this, action] {
        if (m_model->study().canBePractised())
            (this->*action)();
    });
}

void WordsDialog::practise() {
    accept();
    emit practiceChosen(m_model->study().deck().id);
}

void WordsDialog::playHardest() {
    accept();
    emit hardestChosen(m_model->study().hardest());
}

void WordsDialog::print() {
    const QString counts = Wording::sentences(QStringList{Wording::dateAndTime(QDateTime::currentDateTime())}
                                              << Wording::counts(m_model->study().tally(currentDay())));
    savePdf(tr("Save the words"), heading(),
            [study = m_model->study(), title = heading(), counts](const Progress& progress) {
                TableSheets sheets = WordsModel::sheetsOf(study);
                sheets.heading = title;
                sheets.subheading = counts;
                return sheets.toPdf(progress);
            });
}

} // namespace memorygame
