#include "memorygame/ui/decks/decks_dialog.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/validate.h"
#include "memorygame/import/own_list.h"
#include "memorygame/platform/background.h"
#include "memorygame/ui/common/file_choosers.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/decks/brought_sources.h"
#include "memorygame/ui/decks/deck_list_model.h"
#include "memorygame/ui/decks/part_boxes.h"

#include <QDir>
#include <QDropEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QShortcut>

namespace memorygame {

DecksDialog::DecksDialog(const Choice& current, const DeckId& usual, const DeckLibrary& library,
                         QWidget* parent)
    : Dialog(tr("Decks"), parent), m_library(library), m_inPlay(current.deck), m_usual(usual),
      m_model(new DeckListModel(library, usual, current.deck, this)), m_search(new QLineEdit(this)),
      m_list(new QListView(this)), m_partsInPlay(current.parts) {
    setAcceptDrops(true);
    m_list->setAccessibleName(tr("Decks"));
    m_list->setModel(m_model);
    m_list->setIconSize(DeckListModel::previewSize);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addForm()->addRow(tr("&Find a deck:"), m_search);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_list, 1);
    columns->addLayout(makeActions());
    content()->addLayout(columns, 1);
    m_parts = new PartBoxes(this);
    content()->addWidget(m_parts);
    addGiphyFields(current);
    m_pairsOnly = addText();
    m_credits = addText();
    m_credits->setForegroundRole(QPalette::PlaceholderText);
    addAcceptAndCancel(tr("Play"));
    resizeWithinScreen({680, 700});

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &DecksDialog::showSelection);
    connect(m_search, &QLineEdit::textChanged, this, &DecksDialog::search);
    new QShortcut(QKeySequence::Find, this, m_search,
                  [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    connect(m_list, &QListView::doubleClicked, this, &DecksDialog::accept);
    showSelection();
    reload(m_inPlay, {});
    m_list->setFocus();
}

QLayout* DecksDialog::makeActions() {
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        QPushButton* button = makeButton(text, run);
        column->addWidget(button);
        return button;
    };
    add(tr("Ne&w deck…"), [this] { emit newDeckRequested(); });
    column->addSpacing(12);
    m_forOwn << add(tr("&Edit deck…"), [this] { edit(false); });
    m_forAny << add(tr("Edit a &copy…"), [this] { edit(true); });
    m_forAny << add(tr("S&hare…"), [this] {
        if (const std::optional<Deck> deck = loadWithTickedParts())
            emit shareRequested(*deck, m_parts->ticked());
    });
    m_forAny << add(tr("Save as a &list…"), [this] { saveAsList(); });
    m_forAny << add(tr("&Print…"), [this] { print(); });
    column->addStretch();
    m_forOwn << add(tr("&Delete deck…"), [this] { askToDelete(); });
    add(tr("&Restore…"), [this] { emit restoreRequested(); });
    return column;
}

void DecksDialog::addGiphyFields(const Choice& current) {
    m_giphy = new QWidget(this);
    m_phrase = new QLineEdit(current.giphyPhrase, m_giphy);
    m_phrase->setMaxLength(DeckId::maxPhraseLength);
    m_key = new QLineEdit(current.giphyKey, m_giphy);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setAccessibleName(tr("Your API key"));
    auto* form = new QFormLayout(m_giphy);
    form->setContentsMargins(0, 4, 4, 0);
    form->addRow(tr("&Search for:"), m_phrase);
    form->addRow(tr("Your API &key:"), m_key);
    form->addRow(plainLabel(tr("Powered by GIPHY. The search and the key are sent to GIPHY."), m_giphy));
    content()->addWidget(m_giphy);
}

void DecksDialog::reload(const DeckId& toSelect, const QString& note) {
    delete m_listing;
    const auto listing = inBackground([library = m_library](const Progress&) { return library.list(); });
    m_listing = whenDone(listing, this, [this, toSelect, note](const DeckLibrary::Listing& own) {
        m_model->setOwnDecks(own.decks);
        if (m_model->deck(m_model->indexOf(toSelect)).id != toSelect)
            m_search->clear();
        m_list->setCurrentIndex(m_model->indexOf(toSelect));
        showProblem((QStringList{note} + own.notes).join('\n').trimmed());
    });
}

void DecksDialog::search() {
    const DeckId before = selected().id;
    silently([&] {
        m_model->setSearch(m_search->text());
        m_list->setCurrentIndex(m_model->indexOf(before));
    });
    showSelection();
    const QString count = tr("%n deck(s) found.", nullptr, m_model->rowCount({}));
    m_list->currentIndex().isValid() ? announce(count + ' ' + selected().title) : announce(count);
}

/// The ticks stay while the same deck is selected.
void DecksDialog::showParts() {
    const DeckSummary deck = selected();
    const bool isSame = std::exchange(m_partsOf, deck.id) == deck.id;
    const QStringList ticked = isSame                ? m_parts->ticked()
                               : deck.id == m_inPlay ? m_partsInPlay
                                                     : QStringList();
    m_parts->present(deck.parts, ticked, m_list);
}

DeckSummary DecksDialog::selected() const {
    return m_model->deck(m_list->currentIndex());
}

void DecksDialog::showSelection() {
    const DeckSummary deck = selected();
    for (QPushButton* button : m_forOwn + m_forAny)
        button->setEnabled(m_forOwn.contains(button) ? deck.id.isOwn() : deck.entries > 0);
    m_giphy->setVisible(deck.id.isGiphy());
    showParts();
    layout()->activate();
    m_list->scrollTo(m_list->currentIndex());
    constexpr qsizetype longestCredits = 300;
    showText(m_credits,
             deck.credits.size() > longestCredits ? deck.credits.left(longestCredits) + u'…' : deck.credits);
    m_pairsOnly->setVisible(m_list->currentIndex().isValid());
    m_pairsOnly->setText(deck.isTwoSided ? tr("A pair has two different faces, so triples and quads are off.")
                                         : tr("This deck can be played in pairs, triples and quads."));
}

DecksDialog::Choice DecksDialog::choice() const {
    const QString phrase = m_phrase->text().trimmed();
    return {.deck = selected().id.isGiphy() ? DeckId::giphy(phrase) : selected().id,
            .giphyPhrase = phrase,
            .giphyKey = m_key->text().trimmed(),
            .parts = m_parts->ticked()};
}

void DecksDialog::accept() {
    const Choice chosen = choice();
    const bool lacksKey = chosen.giphyKey.isEmpty() && qEnvironmentVariableIsEmpty("GIPHY_API_KEY");
    if (chosen.deck.isGiphy() && (chosen.giphyPhrase.isEmpty() || lacksKey)) {
        (chosen.giphyPhrase.isEmpty() ? m_phrase : m_key)->setFocus();
        showProblem(tr("GIPHY needs something to search for, and an API key from its site for developers."));
    } else if (m_list->currentIndex().isValid()) {
        Dialog::accept();
    }
}

/// Loaded only now, because another window may have changed it since the list was read.
std::optional<Deck> DecksDialog::loadSelected() {
    std::optional<Deck> deck = m_library.load(selected().id == DeckId() ? m_usual : selected().id);
    if (!deck) {
        m_list->setFocus();
        reload(m_inPlay,
               tr("Another window has deleted “%1”. Restore can bring it back.").arg(selected().title));
        return std::nullopt;
    }
    return translated(*deck);
}

std::optional<Deck> DecksDialog::loadWithTickedParts() {
    std::optional<Deck> whole = loadSelected();
    const QString gone = whole ? findParts(*whole, m_parts->ticked()).problem : QString();
    if (gone.isEmpty())
        return whole;
    reload(whole->id, gone);
    return std::nullopt;
}

void DecksDialog::saveAsList() {
    const std::optional<Deck> whole = loadWithTickedParts();
    if (!whole)
        return;
    const Deck deck = whole->excerpt(m_parts->ticked());
    if (const std::optional<DeckProblem> problem = validate(deck))
        return showProblem(problem->text);
    const auto chosen = [this, whole, deck](const QStringList& paths) {
        if (const QString problem = overwritingProblem(*whole, paths.first()); !problem.isEmpty())
            return showProblem(problem);
        showProblem(tr("Saving…"));
        emit listRequested(deck, paths.first());
    };
    chooseFileToSave(this, tr("Save the deck as a list"), deck.title, tr("Word list (*.csv)"), chosen);
}

void DecksDialog::showListSaved(const QString& path, const SharingResult& saved) {
    const QStringList lines =
        QStringList{tr("Saved as %1.").arg(QDir::toNativeSeparators(path))} + saved.notes;
    showProblem(saved.error.isEmpty() ? lines.join('\n') : saved.error);
}

void DecksDialog::print() {
    if (const std::optional<Deck> deck = loadSelected())
        emit printRequested(deck->excerpt(m_parts->ticked()));
}

void DecksDialog::edit(bool copies) {
    std::optional<Deck> deck = loadSelected();
    if (!deck)
        return;
    if (copies)
        deck = Deck{.title = tr("%1 (copy)").arg(deck->title),
                    .entries = deck->entries,
                    .about = deck->about,
                    .owner = deck->owner};
    emit editRequested(*deck);
}

void DecksDialog::askToDelete() {
    const DeckSummary deck = selected();
    const QString question = tr("Delete the deck “%1”? You can restore it for 30 days, and the files that it "
                                "was made from are not touched.");
    ask(this, question.arg(deck.title), {{tr("&Delete"), [this, deck] { emit deleteRequested(deck); }}});
}

void DecksDialog::showDeleted(const DeckSummary& deck, const QString& error) {
    if (!error.isEmpty()) {
        showProblem(tr("The deck cannot be deleted: %1.").arg(error));
        return;
    }
    m_list->setFocus();
    reload(m_inPlay, {});
    announce(tr("Deleted: %1.").arg(deck.title));
}

void DecksDialog::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(*event);
}

void DecksDialog::dropEvent(QDropEvent* event) {
    if (const auto source = acceptAsCopy(*event))
        emit importRequested(*source);
}

} // namespace memorygame
