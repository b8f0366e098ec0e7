#include "memorygame/ui/decks/deck_editor.h"

#include "memorygame/audio/speakers.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/ui/common/accessible_roles.h"
#include "memorygame/ui/common/file_choosers.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/decks/about_fields.h"
#include "memorygame/ui/decks/crop_dialog.h"
#include "memorygame/ui/decks/draft.h"
#include "memorygame/ui/decks/draft_keeper.h"
#include "memorygame/ui/decks/draft_model.h"
#include "memorygame/ui/decks/draft_view.h"
#include "memorygame/ui/decks/picture_finder.h"
#include "memorygame/ui/decks/record_dialog.h"
#include "memorygame/ui/decks/rows_dialog.h"
#include "memorygame/ui/decks/side_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace memorygame {

namespace {

/// What a side is about: its own name, or else its partner's.
QString nameAt(const Entry& entry, int column) {
    const auto [side, other] =
        column == 0 ? std::pair(entry.front, entry.back) : std::pair(entry.back, entry.front);
    return side.name.isEmpty() ? other.name : side.name;
}

} // namespace

DeckEditor::DeckEditor(Deck deck, const DeckLibrary& library, const Owners& owners, const QString& action,
                       QWidget* parent, const std::shared_ptr<UnsavedDeck>& unsaved)
    : CardsDialog(deck.id.isOwn() ? tr("Edit deck") : tr("New deck"), library, owners, parent),
      m_draft(new Draft(std::move(deck), this)), m_model(new DraftModel(*m_draft, library, this)),
      m_importer(new DraftImporter(*m_draft, library, this)), m_rowView(new DraftView(m_model, this)),
      m_panel(new SidePanel(library, this)), m_speakers(new Speakers(library, this)),
      m_keeper(new DraftKeeper(
          unsaved ? unsaved : std::make_shared<UnsavedDeck>(library, owners.bringer),
          [this] { return asTyped(); }, this)) {
    setAcceptDrops(true);
    showName(m_draft->deck().title);
    ownerBox()->suggestFor(m_draft->deck());
    m_rowView->setMinimumSize(QSize(11, 9) * fontMetrics().height());
    auto* right = new QVBoxLayout;
    right->addWidget(m_panel);
    right->addStretch();
    right->addWidget(new AboutFields(*m_draft, this));
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_rowView, 1);
    columns->addLayout(right);
    content()->addLayout(makeTools());
    content()->addLayout(columns, 1);
    addNotesAndProgress();
    addAcceptAndCancel(action);
    resizeWithinScreen({940, 640});

    connect(nameField(), &QLineEdit::textChanged, this, [this](const QString& title) {
        m_draft->change(tr("typing"), [&](Deck& changed) { changed.title = title; }, nameField());
    });
    connect(m_draft, &Draft::spliced, this, &DeckEditor::followChange);
    connect(m_draft, &Draft::spliced, m_keeper, &DraftKeeper::noteChange);
    connect(m_rowView, &DraftView::typed, m_keeper, &DraftKeeper::noteChange);
    connect(ownerBox(), &OwnerBox::currentIndexChanged, m_keeper, &DraftKeeper::noteChange);
    connect(m_keeper, &DraftKeeper::failed, this, &DeckEditor::showProblem);
    connect(this, &QDialog::finished, m_keeper, &DraftKeeper::discard);
    connect(m_importer, &DraftImporter::started, this, &DeckEditor::follow);
    connect(m_importer, &DraftImporter::staged, this, &DeckEditor::keep);
    connect(m_importer, &DraftImporter::finished, this,
            [this](const QString& news, const QStringList& notes, const QString& problem) {
                showNotes(notes);
                showProblem(problem);
                announce((QStringList{news} + notes.mid(0, 3)).join(' ').trimmed());
            });
    connect(m_importer, &DraftImporter::doubted, this,
            [this](const DeckSource& source, const Reading& reading, DraftImporter::Place place) {
                auto* dialog = new RowsDialog(source, reading, this->library(), this);
                connect(dialog, &QDialog::accepted, this,
                        [this, dialog, place] { m_importer->addCards(dialog->reading(), false, place); });
                dialog->open();
            });
    connectRows();
    connectPanel();
    m_rowView->goTo(0, 0);
    if (m_draft->entries().isEmpty())
        m_rowView->setFocus();
}

DeckEditor::~DeckEditor() {
    m_keeper->flush();
}

DeckEditor* DeckEditor::resuming(const UnsavedDeck::Found& found, const DeckLibrary& library,
                                 const Owners& owners, const QString& action, QWidget* parent) {
    // The editor starts from the stored cards, so that it knows what is unsaved and Undo can show them.
    const Deck stored = library.load(found.deck.id).value_or(Deck{.title = found.deck.title});
    Deck before = found.deck;
    std::tie(before.title, before.entries, before.about) =
        std::tie(stored.title, stored.entries, stored.about);
    auto* editor = new DeckEditor(before, library, owners, action, parent, found.keeper);
    editor->m_draft->replace(tr("your unsaved changes"), found.deck);
    editor->m_rowView->goTo(0, 0);
    return editor;
}

Deck DeckEditor::asTyped() const {
    Deck deck = m_draft->deck();
    deck.owner = ownerBox()->owner();
    if (const std::optional<QString> text = m_rowView->textBeingTyped()) {
        deck.entries.resize(std::max(deck.entries.size(), currentEntry() + 1));
        Entry& entry = deck.entries[currentEntry()];
        typeInto(currentColumn() == 0 ? entry.front : entry.back, *text);
    }
    return deck;
}

QLayout* DeckEditor::makeTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    QWidget* previous = ownerBox();
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        QPushButton* button = makeButton(text, [this, run] {
            m_rowView->finishTyping();
            run();
        });
        button->setAutoDefault(false);
        row->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
    };
    add(tr("&Undo"), [this] { step(true); });
    add(tr("&Redo"), [this] { step(false); });
    add(tr("&Add pictures…"), [this] {
        chooseFiles(this, tr("Choose pictures"), true,
                    [this](const QStringList& paths) { m_importer->takeCards({.paths = paths}, {}); });
    });
    add(tr("Re&move card"), [this] { removeSelected(); });
    add(tr("S&wap sides"), [this] { swapSides(); });
    m_search = new QLineEdit(this);
    auto* label = new QLabel(tr("&Search:"), this);
    label->setBuddy(m_search);
    label->setMargin(8);
    m_search->setMinimumWidth(fontMetrics().height() * 4);
    setTabOrder(previous, m_search);
    row->addWidget(label);
    row->addWidget(m_search, 1);
    connect(m_search, &QLineEdit::textChanged, this, &DeckEditor::search);
    new QShortcut(QKeySequence::Find, this, m_search,
                  [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Undo, this, this, [this] { step(true); });
    new QShortcut(QKeySequence::Redo, this, this, [this] { step(false); });
    new QShortcut(QKeySequence::Save, this, this, [this] { accept(); });
    return row;
}

void DeckEditor::connectRows() {
    connect(m_rowView->selectionModel(), &QItemSelectionModel::currentChanged, this, &DeckEditor::showSide);
    connect(m_rowView->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &DeckEditor::showSide);
    connect(m_rowView, &DraftView::typed, this, [this](const QString& text) {
        Entry entry = m_draft->entries().value(currentEntry());
        typeInto(currentColumn() == 0 ? entry.front : entry.back, text);
        m_panel->present(entry, currentEntry() + 1, currentColumn());
    });
    connect(m_rowView, &DraftView::pasteRequested, this,
            [this] { take(QGuiApplication::clipboard()->mimeData()); });
    if (!qtSpeaksItems)
        connect(m_rowView, &DraftView::typingMoved, this, &DeckEditor::announce);
    connect(m_rowView, &DraftView::removeRequested, this, &DeckEditor::removeSelected);
    connect(m_rowView, &DraftView::undoRequested, this, [this] { step(true); });
    connect(m_rowView, &DraftView::redoRequested, this, [this] { step(false); });
}

void DeckEditor::connectPanel() {
    connect(m_panel, &SidePanel::columnChosen, this,
            [this](int column) { m_rowView->goTo(currentEntry(), column); });
    connect(m_panel, &SidePanel::changed, this,
            [this](const QString& what, const SidePanel::Change& change, const void* field) {
                m_rowView->finishTyping();
                m_draft->changeSide(what, currentEntry(), currentColumn(), change, field);
            });
    connect(m_panel, &SidePanel::pictureRequested, this, [this] {
        m_rowView->finishTyping();
        choosePicture(this, [this, place = currentPlace()](const QStringList& paths) {
            m_importer->takePicture(paths.first(), place);
        });
    });
    connect(m_panel, &SidePanel::soundRequested, this, [this] {
        m_rowView->finishTyping();
        chooseSound(this, [this, place = currentPlace()](const QStringList& paths) {
            m_importer->takeSound(paths.first(), place);
        });
    });
    connect(m_panel, &SidePanel::partTyped, this, &DeckEditor::setPart);
    connect(m_panel, &SidePanel::lookUpRequested, this, &DeckEditor::lookUp);
    connect(m_panel, &SidePanel::cropRequested, this, &DeckEditor::crop);
    connect(m_panel, &SidePanel::recordingRequested, this, &DeckEditor::record);
    connect(m_panel, &SidePanel::listeningRequested, this,
            [this](const MediaKey& key) { m_speakers->play({.key = key}, RecordDialog::volume()); });
    connect(m_speakers, &Speakers::failed, this, [this](const Sound&, const QString& problem) {
        if (isVisible())
            showProblem(problem);
    });
}

void DeckEditor::showSide() {
    m_column = currentColumn();
    m_panel->present(m_draft->entries().value(currentEntry()), currentEntry() + 1, m_column);
}

void DeckEditor::followChange(qsizetype first) {
    if (!m_rowView->currentIndex().isValid())
        m_rowView->goTo(first, m_column);
    showName(m_draft->deck().title);
    ownerBox()->suggestFor(m_draft->deck());
    showSide();
}

/// The buttons stay enabled at the ends of the history, or they would lose the focus.
void DeckEditor::step(bool back) {
    QUndoStack& history = m_draft->history();
    if (!(back ? history.canUndo() : history.canRedo())) {
        announce(back ? tr("There is nothing to undo.") : tr("There is nothing to redo."));
        return;
    }
    announce(back ? tr("Undone: %1.").arg(history.undoText()) : tr("Redone: %1.").arg(history.redoText()));
    // What has changed is brought into view.
    const QObject once;
    connect(m_draft, &Draft::spliced, &once, [this](qsizetype first, qsizetype removed, qsizetype added) {
        if (removed + added > 0)
            m_rowView->goTo(first, m_column);
    });
    history.setIndex(history.index() + (back ? -1 : 1));
}

void DeckEditor::search(const QString& text) {
    const qsizetype entry = currentEntry();
    m_model->setSearch(text);
    m_rowView->goTo(text.isEmpty() ? entry : 0, m_column);
    announce(tr("%n card(s) shown.", nullptr, m_model->cardsShown()));
}

void DeckEditor::removeSelected() {
    const QList<qsizetype> entries = m_rowView->selectedEntries();
    const QString name = entries.size() == 1 ? m_draft->entries().at(entries.first()).front.name : QString();
    silently([&] { m_draft->remove(entries); }); // or the card that moves up is named, as if it had gone
    showProblem(entries.isEmpty() ? tr("Choose a card in the list first.") : QString());
    if (!name.isEmpty())
        announce(tr("Removed: %1.").arg(name));
    else if (!entries.isEmpty())
        announce(tr("%n card(s) removed.", nullptr, static_cast<int>(entries.size())));
}

void DeckEditor::swapSides() {
    const QList<qsizetype> entries =
        m_rowView->hasSeveralCellsSelected() ? m_rowView->selectedEntries() : QList<qsizetype>();
    m_draft->swapSides(entries);
    announce(entries.isEmpty()
                 ? tr("Every card's sides are swapped.")
                 : tr("The sides of %n card(s) are swapped.", nullptr, static_cast<int>(entries.size())));
}

void DeckEditor::setPart(const QString& part) {
    const QList<qsizetype> entries = m_rowView->selectedEntries();
    const auto change = [&](Deck& deck) {
        for (const qsizetype index : entries)
            deck.entries[index].part = part;
    };
    m_draft->change(tr("typing"), change, m_panel);
}

void DeckEditor::lookUp() {
    m_rowView->finishTyping();
    auto* dialog = new PictureFinder(nameAt(m_draft->entries().value(currentEntry()), currentColumn()), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, place = currentPlace()] { m_importer->takeEmoji(dialog->picture(), place); });
    dialog->open();
}

void DeckEditor::crop() {
    m_rowView->finishTyping();
    const Entry entry = m_draft->entries().value(currentEntry());
    const Side& side = currentColumn() == 0 ? entry.front : entry.back;
    const QImage picture(library().mediaPath(side.picture));
    if (picture.isNull()) {
        showProblem(tr("This picture has gone, or cannot be read."));
        return;
    }
    auto* dialog = new CropDialog(picture, side.crop, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, place = currentPlace()] {
        m_draft->changeSide(tr("cropping"), m_draft->indexOf(place.entry), place.column,
                            [&](Side& cropped) { cropped.crop = dialog->crop(); });
    });
    dialog->open();
}

void DeckEditor::record() {
    m_rowView->finishTyping();
    const QList<Entry> entries =
        currentEntry() < m_draft->entries().size() ? m_draft->entries().mid(currentEntry()) : QList{Entry()};
    QStringList words;
    for (const Entry& entry : entries)
        words.append(nameAt(entry, currentColumn()));
    auto* dialog = new RecordDialog(words, *m_speakers, this);
    connect(dialog, &RecordDialog::kept, this,
            [this, entries, words, column = currentColumn()](qsizetype word, const Clip& clip) {
                m_importer->takeRecording(clip, words[word].isEmpty() ? tr("Recording") : words[word],
                                          {entries[word].id, column});
            });
    dialog->open();
}

qsizetype DeckEditor::currentEntry() const {
    return m_model->entryAt(m_rowView->currentIndex().row());
}

int DeckEditor::currentColumn() const {
    return m_rowView->currentIndex().isValid() ? std::min(m_rowView->currentIndex().column(), 1) : m_column;
}

DraftImporter::Place DeckEditor::currentPlace() const {
    return {m_draft->entries().value(currentEntry()).id, currentColumn()};
}

void DeckEditor::accept() {
    m_rowView->finishTyping();
    // Enter in the search field is not meant for Save.
    if (m_search->hasFocus() && !m_search->text().isEmpty()) {
        m_rowView->setFocus();
    } else if (m_importer->isBusy()) {
        showProblem(tr("A file is still being read."));
    } else if (const Deck deck = m_draft->result(); !isSaving()) {
        if (const qsizetype wrong = save(deck); wrong >= 0) {
            m_search->clear();
            m_rowView->goTo(m_draft->indexOf(deck.entries[wrong].id), 0);
            m_rowView->setFocus();
        }
    }
}

void DeckEditor::reject() {
    m_rowView->finishTyping();
    if (!m_draft->isChanged()) {
        CardsDialog::reject();
        return;
    }
    ask(this, tr("Close without saving your changes to this deck?"),
        {{tr("&Save"), [this] { accept(); }, true},
         {tr("&Discard changes"), [this] { CardsDialog::reject(); }}});
}

void DeckEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // after a move, the sender deletes its files
    event->setAccepted(event->dropAction() == Qt::CopyAction && DraftImporter::canTake(event->mimeData()));
}

/// Drops onto the cell or the preview under the pointer, or else adds a new card.
void DeckEditor::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_rowView->finishTyping();
    const QPoint global = mapToGlobal(event->position().toPoint());
    const QPoint inRows = m_rowView->viewport()->mapFromGlobal(global);
    const QModelIndex cell =
        m_rowView->viewport()->rect().contains(inRows) ? m_rowView->indexAt(inRows) : QModelIndex();
    if (const int column = m_panel->columnAt(global); column >= 0)
        m_rowView->goTo(currentEntry(), column);
    else
        m_rowView->goTo(m_model->entryAt(cell.row()), std::clamp(cell.column(), 0, 1));
    take(event->mimeData());
}

void DeckEditor::take(const QMimeData* brought) {
    m_search->clear(); // so that every changed card is shown
    m_importer->take(brought, currentPlace());
}

} // namespace memorygame
