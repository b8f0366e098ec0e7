#include "memorygame/ui/library/deck_editor.h"

#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/import/importer.h"
#include "memorygame/ui/library/entry_model.h"
#include "memorygame/ui/library/file_choosers.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace memorygame {

DeckEditor::DeckEditor(Deck deck, const DeckLibrary& library, QWidget* parent)
    : CardsDialog(tr("Edit deck"), library, parent), m_deck(std::move(deck)) {
    showName(m_deck.title);
    showCards(m_deck.entries);
    table()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table()->setAccessibleDescription(tr("F2 renames a card, and Delete removes it."));
    new QShortcut(
        QKeySequence::Delete, table(), this, [this] { removeSelected(); }, Qt::WidgetShortcut);

    auto* row = new QHBoxLayout;
    row->addWidget(
        makeButton(m_deck.hasPictures() ? tr("&Add pictures…") : tr("&Add card"), [this] { add(); }));
    row->addWidget(makeButton(tr("&Rename card"), [this] { rename(); }));
    row->addWidget(makeButton(tr("Re&move card"), [this] { removeSelected(); }));
    row->addStretch();
    content()->addLayout(row);
    addAcceptAndCancel(tr("Save"));
}

void DeckEditor::accept() {
    if (isBusy())
        return;
    Deck changed = m_deck;
    changed.entries = model().entries();
    changed.edited = m_deck.edited || changed.entries != m_deck.entries;
    save(changed);
}

void DeckEditor::reject() {
    if (model().entries() == m_deck.entries && nameField()->text() == m_deck.title)
        CardsDialog::reject();
    else
        confirm(this, tr("Close without saving your changes to this deck?"), tr("&Discard changes"),
                [this] { CardsDialog::reject(); });
}

void DeckEditor::add() {
    if (m_deck.hasPictures()) {
        chooseFiles(this, tr("Choose pictures"), true,
                    [this](const QStringList& paths) { addPictures(paths); });
        return;
    }
    model().append({});
    table()->setCurrentIndex(model().index(model().rowCount({}) - 1, 0));
    rename();
    announce(tr("New card. Type its text, then press Tab for its other side or Enter."));
}

void DeckEditor::addPictures(const QStringList& paths) {
    if (const DeckSource source{.paths = paths}; !importerFor(source).copiesMedia)
        showProblem(tr("Only pictures can be added to this deck."));
    else if (!isBusy())
        read(source, 0, [this](const Reading& reading) { appendPictures(reading); });
}

void DeckEditor::appendPictures(const Reading& reading) {
    DistinctNames names;
    QSet<QString> files;
    for (const Entry& entry : model().entries()) {
        names.take(entry.front.name);
        files.insert(fileOf(entry.front.picture));
    }
    QStringList notes = reading.notes;
    int added = 0;
    for (const Entry& entry : reading.entries) {
        if (files.contains(fileOf(entry.front.picture))) {
            notes.append(tr("%1 is in the deck already.").arg(entry.front.name));
        } else {
            model().append(Entry::of({.name = names.take(entry.front.name), .picture = entry.front.picture}));
            ++added;
        }
    }
    table()->scrollToBottom();
    showNotes(notes);
    showProblem(reading.error);
    announce(tr("%n picture(s) added.", nullptr, added));
    announce(notes.mid(0, 3).join(' '));
}

void DeckEditor::rename() {
    table()->setFocus();
    if (table()->currentIndex().isValid())
        table()->edit(table()->currentIndex());
}

void DeckEditor::removeSelected() {
    QModelIndexList rows = table()->selectionModel()->selectedRows();
    if (rows.isEmpty() && table()->currentIndex().isValid())
        rows.append(table()->currentIndex());
    std::sort(rows.rbegin(), rows.rend());
    for (const QModelIndex& index : std::as_const(rows))
        model().remove(index.row());
    showProblem(rows.isEmpty() ? tr("Choose a card in the list first.") : QString());
    if (!rows.isEmpty())
        announce(tr("%n card(s) removed.", nullptr, static_cast<int>(rows.size())));
}

} // namespace memorygame
