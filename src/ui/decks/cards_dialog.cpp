#include "memorygame/ui/decks/cards_dialog.h"

#include "memorygame/decks/validate.h"
#include "memorygame/platform/background.h"
#include "memorygame/ui/common/silently.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace memorygame {

CardsDialog::CardsDialog(const QString& title, DeckLibrary library, const Owners& owners, QWidget* parent)
    : Dialog(title, parent), m_library(std::move(library)), m_form(addForm()), m_name(new QLineEdit(this)),
      m_owner(new OwnerBox(owners, this)) {
    auto* nameLabel = new QLabel(tr("Deck &name:"), this);
    nameLabel->setBuddy(m_name);
    auto* ownerLabel = new QLabel(tr("&For:"), this);
    ownerLabel->setBuddy(m_owner);
    auto* row = new QHBoxLayout;
    row->addWidget(m_name, 1);
    for (QWidget* part : QList<QWidget*>{ownerLabel, m_owner}) {
        row->addWidget(part);
        part->setHidden(!m_owner->isNeeded());
    }
    m_form->addRow(nameLabel, row);
    silently([this] { m_name->setMaxLength(Deck::maxTitleLength); });
}

void CardsDialog::addNotesAndProgress() {
    m_notes = new QPlainTextEdit(this);
    m_notes->setAccessibleName(tr("Notes on what was skipped"));
    m_notes->setReadOnly(true);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(fontMetrics().height() * 4);
    m_progress = new QProgressBar(this);
    m_progress->setAccessibleName(tr("Cards read"));
    m_progress->setFormat(tr("Reading %v of %m"));
    for (QWidget* part : QList<QWidget*>{m_notes, m_progress}) {
        part->hide();
        content()->addWidget(part);
    }
}

void CardsDialog::follow(QFutureWatcherBase* reading) {
    showProgressOf(reading, m_progress);
    connect(this, &QDialog::finished, reading, &QFutureWatcherBase::cancel);
}

void CardsDialog::done(int result) {
    delete m_saving;
    Dialog::done(result);
}

qsizetype CardsDialog::save(Deck deck) {
    deck.title = m_name->text().simplified();
    deck.owner = m_owner->owner();
    if (const auto problem = validate(deck)) {
        showFailure(problem->text);
        if (deck.title.isEmpty())
            m_name->setFocus();
        return problem->entry;
    }
    showProblem({});
    emit saveRequested(deck);
    return -1;
}

void CardsDialog::followSaving(const QFuture<DeckLibrary::Saved>& saving) {
    m_saving = whenDone(saving, this, [this](const DeckLibrary::Saved& result) {
        m_saving.clear();
        if (!result.error.isEmpty()) {
            showFailure(result.error);
            return;
        }
        Dialog::accept();
        emit saved(result.deck, result.note);
    });
}

QString CardsDialog::ownerNews(const Deck& saved) const {
    return tr("“%1” is saved. For: %2.").arg(saved.title, m_owner->currentText());
}

void CardsDialog::showFailure(const QString& text) {
    show();
    showProblem(text);
}

void CardsDialog::showName(const QString& name) {
    const QSignalBlocker notTyped(m_name);
    if (name != m_name->text())
        silently([&] { m_name->setText(name); });
}

void CardsDialog::showNotes(const QStringList& notes) {
    constexpr qsizetype mostShown = 500; // laying out more would stall the window
    QStringList shown = notes.mid(0, mostShown);
    if (notes.size() > mostShown)
        shown.append(
            tr("And %1 more. memory-game --check-deck lists them all.").arg(notes.size() - mostShown));
    m_notes->setPlainText(shown.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace memorygame
