#include "memorygame/ui/library/import_dialog.h"

#include "memorygame/ui/library/entry_model.h"
#include "memorygame/ui/wording.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableView>
#include <QTimer>
#include <QUrl>

namespace memorygame {

ImportDialog::ImportDialog(DeckSource source, const DeckLibrary& library, QWidget* parent)
    : CardsDialog(tr("New deck"), library, parent), m_source(std::move(source)),
      m_deck(library.findBySources(m_source.identity())
                 .value_or(Deck{.title = m_source.suggestedTitle(), .sources = m_source.identity()})),
      m_summary(addText(tr("Reading…"))), m_save(addAcceptAndCancel(tr("Save and play"))) {
    if (!m_deck.id.isEmpty())
        setWindowTitle(tr("Update deck"));
    m_source.separator = m_deck.separator;
    showName(m_deck.title);
    table()->setEditTriggers(QAbstractItemView::NoEditTriggers);
    if (m_source.isWordList())
        addSeparatorChoice();
    // Later, so that importAtOnce() is known even to a reading that fails on the spot.
    m_save->setEnabled(false);
    QTimer::singleShot(0, this, &ImportDialog::startReading);
}

void ImportDialog::importAtOnce() {
    m_atOnce = true;
    setWindowModality(Qt::WindowModal);
    QTimer::singleShot(std::chrono::milliseconds{250}, this, [this] {
        if (isBusy())
            show();
    });
}

void ImportDialog::addSeparatorChoice() {
    m_separator = new QComboBox(this);
    for (int separator = 0; separator <= static_cast<int>(Separator::None); ++separator)
        m_separator->addItem(separatorTitle(static_cast<Separator>(separator)));
    form()->addRow(tr("&Separator:"), m_separator);
    setTabOrder(nameField(), m_separator);
    connect(m_separator, &QComboBox::activated, this, [this](int index) {
        if (isSaving())
            return;
        m_source.separator = m_deck.separator = static_cast<Separator>(index);
        startReading();
    });
}

void ImportDialog::startReading() {
    m_save->setEnabled(false);
    read(m_source, Deck::minEntries, [this](const Reading& reading) { showReading(reading); });
}

void ImportDialog::showReading(const Reading& reading) {
    m_notes = reading.notes;
    showCards(reading.entries);
    showNotes(m_notes);
    if (m_separator && reading.separator)
        m_separator->setCurrentIndex(static_cast<int>(*reading.separator));
    m_summary->setText(Wording::sentences(
        {tr("%n pair(s) of cards read", nullptr, static_cast<int>(reading.entries.size())),
         m_notes.isEmpty()
             ? QString()
             : tr("%n note(s) on what was skipped or guessed", nullptr, static_cast<int>(m_notes.size()))}));
    m_save->setEnabled(reading.error.isEmpty());
    m_save->setDefault(true);

    const bool saveNow = std::exchange(m_atOnce, false) && reading.error.isEmpty();
    if (!saveNow || !loss().isEmpty()) {
        show();
        showProblem(reading.error);
        announce(m_summary->text());
    }
    if (saveNow)
        accept();
}

QString ImportDialog::loss() const {
    if (m_deck.edited)
        return tr(
            "You have changed the cards of “%1” here. Updating it from its source undoes those changes.");
    if (!m_deck.holds(Face::Kind::Picture))
        return {};
    // Most likely another USB stick in the same place, and the library may have the only copies left.
    QSet<QString> pictures;
    for (const Entry& entry : model().entries())
        pictures.insert(entry.front.pictureFile());
    const auto stays = [&](const Entry& entry) { return pictures.contains(entry.front.pictureFile()); };
    if (std::none_of(m_deck.entries.begin(), m_deck.entries.end(), stays))
        return tr("“%1” was made from this place, but none of its pictures is there now. Updating it removes "
                  "them all.");
    return {};
}

void ImportDialog::accept() {
    if (isBusy() || !m_save->isEnabled())
        return;
    const QString question = loss();
    if (question.isEmpty()) {
        save(m_deck);
        return;
    }
    confirm(this, question.arg(m_deck.title), tr("&Update"), [this] {
        Deck updated = m_deck;
        updated.edited = false;
        save(updated);
    });
}

QString ImportDialog::nothingToPaste() {
    return tr("There is nothing to paste. Copy some rows in a spreadsheet first.");
}

bool acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction && sourceIn(event.mimeData()));
    return event.isAccepted();
}

std::optional<DeckSource> sourceIn(const QMimeData* data) {
    if (!data)
        return std::nullopt;
    DeckSource source;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            source.paths.append(url.toLocalFile());
    }
    if (!data->hasUrls())
        source.pastedText = data->text();
    return source.paths.isEmpty() && source.pastedText.isEmpty() ? std::nullopt : std::optional(source);
}

} // namespace memorygame
