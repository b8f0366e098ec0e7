#include "memorygame/ui/scores/words_dialog.h"

#include "memorygame/session/wording.h"
#include "memorygame/storage/practice_log.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/scores/words_model.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace memorygame {

namespace {

/// Pupils often share one person's record, so the name on the sheet is always asked for.
class NameDialog : public Dialog {
public:
    NameDialog(const QString& name, QWidget* parent)
        : Dialog(WordsDialog::tr("Print"), parent), m_name(new QLineEdit(this)) {
        silently([&] {
            m_name->setMaxLength(Deck::maxTitleLength);
            m_name->setText(name);
        });
        addForm()->addRow(WordsDialog::tr("&Name on the sheet:"), m_name);
        addAcceptAndCancel(WordsDialog::tr("Save as PDF…"));
        resizeWithinScreen({420, 0});
    }

    [[nodiscard]] QString name() const { return m_name->text().simplified(); }

private:
    QLineEdit* m_name;
};

} // namespace

WordsDialog::WordsDialog(QString person, const DeckLibrary& library, QWidget* parent)
    : PdfDialog(tr("Words"), parent), m_person(std::move(person)), m_model(new WordsModel(library, this)),
      m_heading(addText(tr("Reading the words…"))), m_counts(addText()),
      m_rowView(makeRowView(m_model, tr("Words, the hardest first"), this)) {
    m_heading->setFont(pixelFont(fontInfo().pixelSize() * 1.25, QFont::Bold));
    m_rowView->setWordWrap(false);
    m_rowView->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    m_rowView->setIconSize(QSize(1, 1) * fontMetrics().height() * 1.8);
    // Only the rows in view are measured, since there may be thousands.
    m_rowView->horizontalHeader()->setResizeContentsPrecision(0);
    for (const int column : {WordsModel::ItsStage, WordsModel::Misses})
        m_rowView->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    content()->addWidget(m_rowView, 1);
    content()->addWidget(progressBar());
    addChoice(tr("&Practise"), [this] { play(practiceKey); })->setDefault(true);
    addChoice(tr("Play the &hardest"), [this] {
        play(hardestKey);
    })->setAccessibleDescription(tr("As an ordinary game, face down."));
    addChoice(tr("P&rint…"), [this] {
        auto* dialog = new NameDialog(m_person, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { print(headingFor(dialog->name())); });
        dialog->open();
    });
    const auto openClass = [this](bool pastes) {
        emit classRequested(m_model->vocabulary().deck().id, pastes);
    };
    QPushButton* toClass = makeButton(tr("The c&lass…"), [this, openClass] {
        if (m_model->vocabulary().canBePractised())
            openClass(false);
    });
    toClass->setAccessibleDescription(tr("Paste the results that pupils have sent you."));
    new QShortcut(QKeySequence::Paste, this, this, [openClass] { openClass(true); });
    auto* top = new QHBoxLayout; // with large text, the row of buttons has no room for a fifth
    content()->removeWidget(m_heading);
    top->addWidget(m_heading, 1);
    top->addWidget(toClass);
    content()->insertLayout(0, top);
    addClose();
    resizeWithinScreen({780, 560});
    m_rowView->setFocus();
}

void WordsDialog::setVocabulary(const SuppliedVocabulary& supplied) {
    m_model->setVocabulary(supplied.vocabulary);
    const Tally tally = supplied.vocabulary.tally(currentDay());
    m_heading->setText(headingFor(m_person));
    m_counts->setText(Wording::sentences(Wording::counts(tally)
                                         << (tally.isAllResting() ? Wording::nextDue(tally) : QString())));
    announce(Wording::sentences({m_heading->text(), m_counts->text()}));
    showProblem(supplied.notes.join(' '));
}

QString WordsDialog::headingFor(const QString& person) const {
    const QString deck = m_model->vocabulary().deck().title;
    return person.isEmpty() ? deck : tr("%1, practised by %2").arg(deck, person);
}

QPushButton* WordsDialog::addChoice(const QString& text, const std::function<void()>& action) {
    return addButton(text, [this, action] {
        if (m_model->vocabulary().canBePractised())
            action();
    });
}

void WordsDialog::play(const QString& kind) {
    accept();
    emit kindChosen(kind, m_model->vocabulary().deck().id);
}

void WordsDialog::print(const QString& title) {
    const QString counts = Wording::sentences(QStringList{Wording::dateAndTime(QDateTime::currentDateTime())}
                                              << Wording::counts(m_model->vocabulary().tally(currentDay())));
    savePdf(
        tr("Save the words"), title,
        [vocabulary = m_model->vocabulary(), title, counts](const QString& path, const Progress& progress) {
            ListPages pages = WordsModel::pagesOf(vocabulary);
            pages.heading = title;
            pages.subheading = counts;
            return pages.writePdf(path, progress);
        });
}

} // namespace memorygame
