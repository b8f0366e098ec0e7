#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/session/notices.h"
#include "memorygame/ui/decks/owner_box.h"

namespace memorygame {

class CardsDialog;
class DecksDialog;
class PdfDialog;
struct Options;
class DeckLibrary;
class Session;
class User;
class ImportDialog;

/// Opens the dialogs that make decks, stores what they ask for, and reports what became of each deck.
class DeckOpener : public QObject {
    Q_OBJECT

public:
    DeckOpener(Session& session, QWidget* window);

    /// Acts for the person shown in the chooser. An empty value returns to the current user.
    void actFor(const std::optional<Person>& person) { m_person = person; }
    /// library() and owners() are those of the person set by actFor().
    [[nodiscard]] DeckLibrary library() const;
    [[nodiscard]] Owners owners() const;

    /// Once the deck is saved, it is played, and `parent` is closed if it is a dialog.
    void openNewDeck(QWidget* parent);
    /// Shows what the source holds, and then saves and plays it as openNewDeck() does.
    void import(const DeckSource& source, QWidget* parent);
    void importClipboard();
    /// Imports the command line's paths, and plays them without a question where that is safe.
    void importAtOnce(const Options& options);
    /// Carries out what the dialog asks to be done with the library's decks.
    void serve(DecksDialog* dialog);
    /// Opens the dialog, and saves the PDF that it asks for.
    static void open(PdfDialog* dialog);

signals:
    /// The deck is to be played at once.
    void deckChosen(const memorygame::DeckId& id, const QStringList& parts,
                    const memorygame::Opening& opening = {});
    /// Names have been typed for the photos of the deck that is about to be chosen.
    void photosNamed();
    void backupBrought(const QString& path);
    /// The clipboard has pupils' results, and no word list.
    void resultsPasted();

private:
    /// Several sources that are imported one after another.
    struct Batch {
        QList<DeckSource> sources;
        /// Plays the first deck that was saved. It gets a deck with no id if there is none.
        std::function<void(const Deck&)> play;
        qsizetype next = 0;
        int saved = 0;
        Deck first;
    };

    void choose(const DeckId& id, const Opening& opening = {});
    void importNext(Batch batch);
    void saveWhenAsked(CardsDialog* dialog);
    void edit(const Deck& deck, DecksDialog* list);
    void offerUnsavedDeck();
    void openAndPlay(CardsDialog* dialog, QWidget* parent);
    /// Says what has become of the deck, in the game that `deal` begins.
    void report(const CardsDialog& dialog, const Deck& saved, QStringList notes,
                const std::function<void()>& deal);
    [[nodiscard]] std::optional<Offer> offerAfter(const ImportDialog& dialog, const Deck& saved);
    [[nodiscard]] Offer newDeckOffer(const QString& notice, const DeckSource& source);
    void undoUpdate(const Deck& saved, const DeckSource& source);

    Session& m_session;
    User& m_user;
    QWidget* m_window;
    std::optional<Person> m_person;
    /// The id of the last person for whom an unsaved deck was looked for.
    QString m_askedFor;
};

} // namespace memorygame
