#include "memorygame/ui/library/import_dialog.h"

#include "memorygame/disk/background.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/library/entry_model.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

namespace memorygame {

ImportDialog::ImportDialog(DeckSource source, const DeckLibrary& library, QWidget* parent)
    : CardsDialog(tr("New deck"), library, parent), m_source(std::move(source)),
      m_summary(addText(tr("Reading…"))), m_save(addAcceptAndCancel(tr("Save and play"))) {
    table()->setEditTriggers(QAbstractItemView::NoEditTriggers);
    addSeparatorChoice();
    m_save->setEnabled(false);
    const auto findDeck = [library, source = m_source](const Progress&) {
        const QStringList sources = source.identity();
        return library.findBySources(sources).value_or(
            Deck{.title = source.suggestedTitle(), .sources = sources});
    };
    whenDone(inBackground(findDeck), this, std::bind_front(&ImportDialog::showDeck, this));
}

void ImportDialog::importAtOnce() {
    m_atOnce = true;
    setWindowModality(Qt::WindowModal);
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    connect(patience, &QTimer::timeout, this, &QWidget::show);
    connect(this, &QDialog::finished, patience, &QTimer::stop);
    patience->start(std::chrono::milliseconds{250});
}

void ImportDialog::addSeparatorChoice() {
    m_separator = new QComboBox(this);
    for (int separator = 0; separator <= static_cast<int>(Separator::None); ++separator)
        m_separator->addItem(separatorTitle(static_cast<Separator>(separator)));
    form()->addRow(tr("&Separator:"), m_separator);
    form()->setRowVisible(m_separator, false);
    setTabOrder(nameField(), m_separator);
    connect(m_separator, &QComboBox::activated, this, [this](int index) {
        if (isSaving())
            return;
        m_source.separator = m_deck.separator = static_cast<Separator>(index);
        startReading();
    });
}

void ImportDialog::showDeck(const Deck& deck) {
    m_deck = deck;
    m_source.separator = deck.separator;
    if (deck.id.isOwn())
        setWindowTitle(tr("Update deck"));
    if (!nameField()->isModified())
        showName(deck.title);
    startReading();
}

void ImportDialog::startReading() {
    m_save->setEnabled(false);
    // One picture is enough where those that are missing can be kept.
    read(m_source, m_deck.hasPictures() ? 1 : Deck::minEntries,
         std::bind_front(&ImportDialog::showReading, this));
}

void ImportDialog::showReading(const Reading& reading) {
    m_notes = reading.notes;
    showCards(reading.entries);
    showNotes(m_notes);
    if (reading.separator) {
        form()->setRowVisible(m_separator, true);
        m_separator->setCurrentIndex(static_cast<int>(*reading.separator));
    }
    m_summary->setText(Wording::sentences(
        {tr("%n pair(s) of cards read", nullptr, static_cast<int>(reading.entries.size())),
         m_notes.isEmpty()
             ? QString()
             : tr("%n note(s) on what was skipped or guessed", nullptr, static_cast<int>(m_notes.size()))}));
    m_unread = !reading.error.isEmpty();
    m_save->setText(m_unread ? tr("Try again") : tr("Save and play"));
    m_save->setEnabled(true);
    m_save->setDefault(true);

    if (std::exchange(m_atOnce, false) && !m_unread) {
        askOrSave();
        return;
    }
    show();
    showProblem(reading.error);
    announce(m_summary->text());
}

void ImportDialog::accept() {
    if (isBusy() || !m_save->isEnabled())
        return;
    showProblem({});
    if (m_unread)
        startReading();
    else
        askOrSave();
}

void ImportDialog::askOrSave() {
    const auto keep = [this] { saveUpdate(MissingPictures::Keep); };
    const int missing = countMissingPictures(m_deck.entries, model().entries());
    if (missing == 0 && !m_deck.edited) {
        keep();
        return;
    }
    show();
    const QString edits =
        m_deck.edited
            ? tr("You have changed the cards of “%1” here. Updating it from its source undoes those changes.")
                  .arg(m_deck.title)
            : QString();
    if (missing == 0) {
        confirm(this, edits, tr("&Update"), keep);
        return;
    }
    // The library may have the only copies that are left.
    const QString pictures =
        tr("%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?", nullptr,
           missing)
            .arg(m_deck.title);
    ask(this, Wording::sentences({edits, pictures}),
        {{tr("&Keep them", nullptr, missing), keep, true},
         {tr("&Remove them", nullptr, missing), [this] { saveUpdate(MissingPictures::Remove); }}});
}

void ImportDialog::saveUpdate(MissingPictures missing) {
    Deck deck = m_deck;
    deck.entries = updatedEntries(m_deck.entries, model().entries(), missing);
    deck.edited = false;
    save(deck);
}

} // namespace memorygame
