#include "memorygame/ui/decks/deck_opener.h"

#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/import/own_list.h"
#include "memorygame/moving/backup.h"
#include "memorygame/platform/background.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/session.h"
#include "memorygame/ui/decks/brought_sources.h"
#include "memorygame/ui/decks/deck_editor.h"
#include "memorygame/ui/decks/decks_dialog.h"
#include "memorygame/ui/decks/import_dialog.h"
#include "memorygame/ui/decks/new_deck_dialog.h"
#include "memorygame/ui/decks/print_dialog.h"
#include "memorygame/ui/decks/share_dialog.h"
#include "memorygame/web/result_code.h"

namespace memorygame {
namespace {

/// Keeps as many notes as fit below the board. Dropping the same files on the window shows them all.
QStringList firstNotes(const QStringList& notes) {
    constexpr qsizetype most = 2;
    if (notes.size() <= most)
        return notes;
    return notes.first(most) << DeckOpener::tr("%n more note(s): --check-deck lists them.", nullptr,
                                               static_cast<int>(notes.size() - most));
}

} // namespace

DeckOpener::DeckOpener(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_user(session.user()), m_window(window) {
    connect(&session, &Session::gameChanged, this, [this] {
        if (!m_user.settings().locked && std::exchange(m_askedFor, m_user.person().id) != m_user.person().id)
            offerUnsavedDeck();
    });
}

DeckLibrary DeckOpener::library() const {
    return libraryOf(m_user.people(), m_person.value_or(m_user.person()));
}

Owners DeckOpener::owners() const {
    return {m_user.people().present(), m_person.value_or(m_user.person()).id};
}

void DeckOpener::openNewDeck(QWidget* parent) {
    auto* dialog = new NewDeckDialog(parent);
    connect(dialog, &NewDeckDialog::sourceChosen, this,
            [this, parent](const DeckSource& source) { import(source, parent); });
    connect(dialog, &NewDeckDialog::typingChosen, this, [this, parent] {
        openAndPlay(
            new DeckEditor({.title = tr("My cards")}, library(), owners(), tr("Save and play"), parent),
            parent);
    });
    dialog->open();
}

void DeckOpener::import(const DeckSource& source, QWidget* parent) {
    const auto closeParent = [this, parent] {
        if (parent != m_window)
            parent->close();
    };
    if (isBackup(source.paths)) {
        closeParent();
        emit backupBrought(source.paths.first());
        return;
    }
    auto* dialog = new ImportDialog(source, library(), owners(), parent);
    const auto play = [this](const Deck& deck) {
        if (deck.id.isOwn())
            choose(deck.id);
    };
    connect(dialog, &ImportDialog::foundSeveral, this, [=, this](const QList<DeckSource>& sources) {
        closeParent();
        importNext({sources, play});
    });
    openAndPlay(dialog, parent);
}

/// The deck in play keeps its ticked parts.
void DeckOpener::choose(const DeckId& id, const Opening& opening) {
    emit deckChosen(id, m_user.setup().deck == id.text() ? QStringList(m_user.setup().parts) : QStringList(),
                    opening);
}

void DeckOpener::importClipboard() {
    const std::optional<DeckSource> source = sourceOnClipboard();
    if (!source)
        m_session.notices().add(nothingToPaste());
    else if (source->pastedText.contains(resultMark))
        emit resultsPasted();
    else
        import(*source, m_window);
}

void DeckOpener::importAtOnce(const Options& options) {
    auto* dialog = new ImportDialog({.paths = options.paths, .readOptions = options.readOptions}, library(),
                                    owners(), m_window);
    saveWhenAsked(dialog);
    const auto play = [this, typed = options.parts](const Deck& deck, const Opening& opening = {}) {
        const bool isPlayed = deck.id.isOwn() && library().isShown(deck);
        const FoundParts parts = isPlayed ? findParts(deck, typed) : FoundParts();
        if (!parts.problem.isEmpty())
            m_session.notices().addToNextGame({parts.problem});
        m_session.playOpenedDeck(isPlayed ? deck.id : DeckId(), parts.names, opening);
    };
    connect(dialog, &ImportDialog::saved, this, [this, dialog, play](const Deck& deck, const QString& note) {
        report(*dialog, deck, QStringList{note} + firstNotes(dialog->import().reading.notes),
               [&] { play(deck, dialog->import().reading.opening); });
    });
    connect(dialog, &QDialog::rejected, this, [dialog, play] { play(dialog->import().stored); });
    connect(dialog, &ImportDialog::foundSeveral, this,
            [this, play](const QList<DeckSource>& sources) { importNext({sources, play}); });
    dialog->importAtOnce();
}

/// A certain reading is saved unseen. Cancel keeps the decks so far, and leaves the rest.
void DeckOpener::importNext(Batch batch) {
    const auto finish = [this](const Batch& done) {
        const QString news = tr("%n deck(s) saved. All decks lists them.", nullptr, done.saved);
        m_session.notices().addWith(done.saved > 0 ? QStringList{news} : QStringList(), {},
                                    [&] { done.play(done.first); });
    };
    if (batch.next == batch.sources.size())
        return finish(batch);
    auto* dialog = new ImportDialog(batch.sources[batch.next++], library(), owners(), m_window);
    dialog->setPlace(static_cast<int>(batch.next), static_cast<int>(batch.sources.size()));
    saveWhenAsked(dialog);
    connect(dialog, &ImportDialog::saved, this, [this, batch](const Deck& deck) mutable {
        ++batch.saved;
        if (!batch.first.id.isOwn() && library().isShown(deck))
            batch.first = deck;
        importNext(batch);
    });
    connect(dialog, &ImportDialog::skipped, this, [this, batch] { importNext(batch); });
    connect(dialog, &QDialog::rejected, this, [finish, batch] { finish(batch); });
    dialog->importAtOnce();
}

void DeckOpener::serve(DecksDialog* dialog) {
    connect(dialog, &DecksDialog::importRequested, this,
            [this, dialog](const DeckSource& source) { import(source, dialog); });
    connect(dialog, &DecksDialog::newDeckRequested, this, [this, dialog] { openNewDeck(dialog); });
    connect(dialog, &DecksDialog::editRequested, this,
            [this, dialog](const Deck& deck) { edit(deck, dialog); });
    connect(dialog, &DecksDialog::printRequested, this,
            [this, dialog](const Deck& deck) { open(new PrintDialog(deck, library(), dialog)); });
    connect(dialog, &DecksDialog::shareRequested, this,
            [this, dialog](const Deck& deck, const QStringList& parts) {
                (new ShareDialog(deck, parts, library(), dialog))->open();
            });
    connect(dialog, &DecksDialog::listRequested, this, [dialog](const Deck& deck, const QString& path) {
        whenDone(inBackground([=](const Progress&) { return writeOwnList(deck, path); }), dialog,
                 std::bind_front(&DecksDialog::showListSaved, dialog, path));
    });
    connect(dialog, &DecksDialog::deleteRequested, this, [this, dialog](const DeckSummary& deck) {
        const QString error = library().remove(deck.id);
        if (error.isEmpty())
            m_user.forgetDeck(deck.id);
        dialog->showDeleted(deck, error);
    });
}

void DeckOpener::open(PdfDialog* dialog) {
    connect(dialog, &PdfDialog::saveRequested, dialog,
            [dialog](const QString& path, const PdfDialog::Maker& make) {
                dialog->followSaving(
                    path, inBackground([=](const Progress& progress) { return make(path, progress); }));
            });
    dialog->open();
}

void DeckOpener::saveWhenAsked(CardsDialog* dialog) {
    connect(dialog, &CardsDialog::saveRequested, this, [dialog, library = library()](const Deck& deck) {
        dialog->followSaving(
            inBackground([=, stillNeeded = dialog->stagedFolders()](const Progress& progress) {
                return library.save(deck, progress);
            }));
    });
}

void DeckOpener::edit(const Deck& deck, DecksDialog* list) {
    auto* editor = new DeckEditor(deck, library(), owners(), tr("Save"), list);
    saveWhenAsked(editor);
    connect(editor, &DeckEditor::saved, list, [this, editor, list](const Deck& saved, const QString& note) {
        if (library().isShown(saved))
            return list->reload(saved.id, note);
        m_user.forgetDeck(saved.id);
        list->reload(list->inPlay(), editor->ownerNews(saved));
    });
    // Cancel may have come too late to stop a save.
    connect(editor, &QDialog::rejected, list, [list] { list->reload(); });
    editor->open();
}

void DeckOpener::openAndPlay(CardsDialog* dialog, QWidget* parent) {
    saveWhenAsked(dialog);
    connect(dialog, &CardsDialog::saved, this, [this, dialog, parent](const Deck& deck, const QString& note) {
        if (parent != m_window)
            parent->close();
        report(*dialog, deck, {note}, [&] {
            const auto* importer = qobject_cast<const ImportDialog*>(dialog);
            if (library().isShown(deck))
                choose(deck.id, importer ? importer->import().reading.opening : Opening());
        });
    });
    dialog->open();
}

void DeckOpener::report(const CardsDialog& dialog, const Deck& saved, QStringList notes,
                        const std::function<void()>& deal) {
    const auto* importer = qobject_cast<const ImportDialog*>(&dialog);
    const bool isShown = library().isShown(saved);
    if (isShown && importer && importer->hasNewNames()) // whoever has just typed them expects to see them
        emit photosNamed();
    if (!isShown)
        notes.append(dialog.ownerNews(saved));
    notes.removeAll(QString());
    m_session.notices().addWith(notes, importer && isShown ? offerAfter(*importer, saved) : std::nullopt,
                                deal);
}

std::optional<Offer> DeckOpener::offerAfter(const ImportDialog& dialog, const Deck& saved) {
    const DeckImport& import = dialog.import();
    if (saved.id != import.stored.id)
        return std::nullopt;
    if (import.kind != DeckImport::Kind::Update)
        return newDeckOffer(import.news(), dialog.source());
    if (!import.changesDeck()) // as when the same file is opened every day
        return std::nullopt;
    return Offer{import.news(), tr("Undo"), tr("Undo, or Control Z, takes the update back."),
                 [this, saved, source = dialog.source()] { undoUpdate(saved, source); }, true};
}

Offer DeckOpener::newDeckOffer(const QString& notice, const DeckSource& source) {
    return {notice, tr("Make a new deck"), tr("The button Make a new deck keeps both."), [this, source] {
                auto* dialog = new ImportDialog(source, library(), owners(), m_window);
                dialog->makeNewDeck();
                openAndPlay(dialog, m_window);
            }};
}

void DeckOpener::undoUpdate(const Deck& saved, const DeckSource& source) {
    const auto work = [library = library(), saved](const Progress&) { return library.undo(saved); };
    whenDone(inBackground(work), this, [this, source](const DeckLibrary::Saved& undone) {
        if (!undone.error.isEmpty()) {
            m_session.notices().add(undone.error);
            return;
        }
        m_session.notices().addWith(
            {}, newDeckOffer(tr("“%1” is as it was before the update.").arg(undone.deck.title), source),
            [&] { choose(undone.deck.id); });
    });
}

/// The draft is offered rather than opened, because it may be a child who starts the game next.
void DeckOpener::offerUnsavedDeck() {
    const auto find = [library = m_user.library(), person = m_user.person().id](const Progress&) {
        const auto found = UnsavedDeck::findAbandoned(library, person);
        return found ? std::optional(found->deck.title) : std::nullopt;
    };
    const auto resume = [this] {
        // Another window may have taken the draft meanwhile.
        if (const auto found = UnsavedDeck::findAbandoned(library(), owners().bringer))
            openAndPlay(DeckEditor::resuming(*found, library(), owners(), tr("Save and play"), m_window),
                        m_window);
    };
    whenDone(inBackground(find), this, [this, resume](const std::optional<QString>& title) {
        if (title && !m_session.offer()) { // or else it waits for the next start
            m_session.notices().addWith(
                {},
                Offer{tr("Your changes to “%1” were not saved, but they have been kept.").arg(*title),
                      tr("Go on editing"), tr("The button Go on editing opens them."), resume},
                [] {});
        }
    });
}

} // namespace memorygame
