#pragma once

#include "memorygame/import/deck_source.h"
#include "memorygame/session/notices.h"
#include "memorygame/ui/decks/owner_box.h"

namespace memorygame {

class CardsDialog;
class DeckId;
class DecksDialog;
class PdfDialog;
struct Options;
class DeckLibrary;
class Session;
class User;
class ImportDialog;

/// Opens the dialogs that make a deck, stores what they ask for, has the deck played, and says what became of
/// it.
class DeckOpener : public QObject {
    Q_OBJECT

public:
    DeckOpener(Session& session, QWidget* window);

    /// While the chooser shows someone other than the player. Nothing goes back to the player.
    void actFor(const std::optional<Person>& person) { m_person = person; }
    /// These two are for that person.
    [[nodiscard]] DeckLibrary library() const;
    [[nodiscard]] Owners owners() const;

    /// A dialog as `parent` closes once the deck is saved, and that is then played.
    void openNewDeck(QWidget* parent);
    /// Likewise, after showing what the source holds.
    void import(const DeckSource& source, QWidget* parent);
    void importClipboard();
    /// For paths from the command line, which are played without a question where that is safe.
    void importAtOnce(const Options& options);
    /// Carries out what the dialog asks to be done with the library's decks.
    void serve(DecksDialog* dialog);
    /// Opens it, and saves the PDF that it asks for.
    static void open(PdfDialog* dialog);

signals:
    /// To be played now.
    void deckChosen(const memorygame::DeckId& id, bool pairWithNames = false);

private:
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
