#include "memorygame/ui/window/chooser.h"

#include "memorygame/session/session.h"
#include "memorygame/ui/chooser/chooser_page.h"
#include "memorygame/ui/chooser/custom_dialog.h"
#include "memorygame/ui/chooser/person_dialog.h"
#include "memorygame/ui/chooser/players_dialog.h"
#include "memorygame/ui/chooser/removal_dialog.h"
#include "memorygame/ui/decks/deck_opener.h"
#include "memorygame/ui/room/room_host.h"
#include "memorygame/ui/window/dialog_opener.h"

#include <QBoxLayout>

namespace memorygame {

Chooser::Chooser(Session& session, DialogOpener& dialogs, QWidget* game)
    : QObject(game), m_session(session), m_user(session.user()), m_dialogs(dialogs), m_game(game),
      m_wasDealing(session.state() == Session::State::Dealing) {
    connect(&dialogs.decks(), &DeckOpener::deckChosen, this, &Chooser::playDeck);
    connect(&dialogs.decks(), &DeckOpener::photosNamed, this, &Chooser::showNames);
    connect(&dialogs, &DialogOpener::kindChosen, this, &Chooser::playKind);
    connect(&dialogs.room(), &RoomHost::chooserRequested, this, &Chooser::open);
    connect(this, &Chooser::toggled, this, [this] { m_dialogs.room().followChooser(m_page != nullptr); });
    connect(&session, &Session::gameChanged, this, [this] {
        // A key has dealt another game. Cards that were being waited for are no reason to leave.
        if (!std::exchange(m_wasDealing, m_session.state() == Session::State::Dealing))
            close();
    });
}

void Chooser::open() {
    if (m_session.controls().chooser)
        show(Pane::Front);
}

void Chooser::openAlbum() {
    show(Pane::Album);
}

void Chooser::show(Pane first) {
    if (m_page)
        return;
    const GameChoice choice = m_session.choice();
    const GameTerms& terms = m_session.viewer().terms();
    m_page = new ChooserPage(choice, terms.deck.text() == choice.setup().deck ? terms.deckTitle : QString(),
                             m_user.people(), first, m_game->parentWidget());
    connect(m_page, &ChooserPage::stickerPressed, this, &Chooser::stickerPressed);
    connect(m_page, &ChooserPage::left, this, &Chooser::close);
    connect(m_page, &ChooserPage::played, this, &Chooser::play);
    connect(m_page, &ChooserPage::personChosen, this, &Chooser::choosePerson);
    connect(m_page, &ChooserPage::requested, this, &Chooser::run);
    connect(m_page, &ChooserPage::said, this, &Chooser::said);
    connect(m_page, &ChooserPage::pointedAt, this, &Chooser::pointedAt);
    connect(&m_session.notices(), &Notices::added, m_page, &ChooserPage::showNotice);
    m_page->readProgress(m_user.profileOf(m_user.person()));

    // The focus is moved before anything is hidden, or a screen reader would hear of stops on the way.
    qobject_cast<QBoxLayout*>(m_game->parentWidget()->layout())->insertWidget(0, m_page, 1);
    m_page->setGeometry(m_game->geometry());
    m_page->show();
    m_page->focusChoice();
    m_game->hide();
    m_session.viewer().setInterrupted(Viewer::Interruption::Page, true);
    m_page->pointAt(m_page->focusWidget()); // pausing has cut the speech off
    emit toggled();
}

void Chooser::close() {
    ChooserPage* page = std::exchange(m_page, nullptr);
    if (!page)
        return;
    m_dialogs.decks().actFor({});
    m_session.viewer().setInterrupted(Viewer::Interruption::Page, false);
    m_game->parentWidget()->layout()->removeWidget(page);
    m_game->show();
    page->hide();
    page->deleteLater();
    emit toggled();
}

void Chooser::reload() {
    if (!m_page)
        return;
    if (const QList<Person> present = m_user.people().present();
        namesOf(present) != namesOf(m_page->choice().everyone()))
        m_page->change([&](GameChoice& choice) { choice.setEveryone(present); });
    m_page->reloadDecks();
}

void Chooser::play() {
    m_session.play(GameChoice(m_page->choice()));
    close();
}

void Chooser::showNames() {
    if (!m_page)
        m_user.changeSettings([](Settings& settings) { settings.pictureNames = true; });
    else if (!m_page->choice().settings().pictureNames)
        m_page->change([](GameChoice& choice) { choice.toggle(&Settings::pictureNames); });
}

/// Another deck is played as it is, and not paired with its names.
void Chooser::playDeck(const DeckId& id, const QStringList& parts, const Opening& opening) {
    if (!m_page) {
        m_user.dropDeckOption();
        m_session.changeSetup([&](GameSetup& setup) {
            setup.pairWithNames = setup.pairWithNames && setup.deck == id.text();
            setup.setDeck(id.text());
            setup.parts = parts;
            setup = openedAs(opening, setup);
        });
        return;
    }
    m_page->change([&](GameChoice& choice) {
        if (choice.setup().pairWithNames && choice.setup().deck != id.text())
            choice.toggle(&GameSetup::pairWithNames);
        choice.setDeck(id);
        choice.setParts(parts);
        choice.setOpening(opening);
    });
    m_page->play();
}

void Chooser::playKind(const QString& key, const DeckId& deck) {
    const GameKind& kind = *findKind(key);
    GameChoice choice = m_page ? m_page->choice() : m_session.choice();
    const bool isUnderWay = choice.resumes() && choice.person().id == m_user.person().id &&
                            &m_session.activity().kind() == &kind && m_session.viewer().terms().deck == deck;
    if (!isUnderWay || !kind.isRemembered) {
        choice.setDeck(deck);
        choice.setKind(kind);
    }
    m_session.play(choice);
    close();
}

void Chooser::choosePerson(const Person& person) {
    if (person.id == m_page->choice().person().id)
        return;
    const People& people = m_user.people();
    m_page->change([&](GameChoice& choice) {
        GameChoice theirs = person.id == m_user.person().id
                                ? m_session.choice()
                                : GameChoice(people.findByName(person.name).value_or(person), people);
        theirs.keepPicksOf(choice);
        choice = theirs;
    });
    m_dialogs.decks().actFor(person);
    m_page->reloadDecks();
    m_page->readProgress(m_user.profileOf(person));
}

void Chooser::run(ChooserRequest request) {
    const GameChoice& now = m_page->choice();
    switch (request) {
    case ChooserRequest::AddPerson:
        return editPerson(m_user.people().newcomer());
    case ChooserRequest::ChangePerson:
        return editPerson(now.person());
    case ChooserRequest::NewDeck:
        return m_dialogs.decks().openNewDeck(m_page->window());
    case ChooserRequest::AllDecks:
        return m_dialogs.openDecks(now.setup());
    case ChooserRequest::Words:
        return m_dialogs.openWordsOf(now.person(), now.setup());
    case ChooserRequest::Calendar:
        return m_dialogs.openCalendar(now.person());
    case ChooserRequest::Ways:
        return m_dialogs.openWays(now.person());
    case ChooserRequest::Room:
        return openRoom();
    case ChooserRequest::Players: {
        auto* dialog = new PlayersDialog(now.setup().players, now.offeredNames(), tr("OK"), m_page->window());
        connect(dialog, &PlayersDialog::seated, m_page, [this](const QList<Player>& players) {
            m_page->change([&](GameChoice& choice) { choice.setPlayers(players); });
        });
        return dialog->open();
    }
    case ChooserRequest::CustomBoard: {
        auto* dialog =
            new CustomDialog(now.settings().setup.customBoard, now.hasUnlikeSides(), m_page->window());
        connect(dialog, &QDialog::accepted, m_page, [this, dialog] {
            m_page->change([&](GameChoice& choice) { choice.setCustomBoard(dialog->board()); });
            m_page->play();
        });
        return dialog->open();
    }
    }
}

/// The room has its own seats. People keep theirs, but a team was only ticked on the way here.
void Chooser::openRoom() {
    const GameChoice& choice = m_page->choice();
    QList<Player> people = choice.setup().players;
    people.removeIf([&](const Player& player) { return !namesOf(choice.everyone()).contains(player.name); });
    m_page->change([](GameChoice& changed) { changed.setCompany(GameChoice::Company::Alone); });
    play();
    m_dialogs.room().show(people);
}

void Chooser::editPerson(const Person& person) {
    const bool isNew = std::ranges::count(m_page->choice().everyone(), person.id, &Person::id) == 0;
    auto* dialog = new PersonDialog(person, m_user.people().present(), m_page->window());
    connect(dialog, &PersonDialog::saveRequested, m_page, [this, dialog, person, isNew](const Person& saved) {
        if (const QString error = m_user.people().save(saved); !error.isEmpty())
            return dialog->showProblem(tr("%1 cannot be saved: %2.").arg(saved.name, error));
        dialog->done(QDialog::Accepted);
        const QString oldName = isNew ? saved.name : person.name;
        followRename(oldName, saved.name);
        open(); // it has closed if another window has removed the user
        m_page->change([&](GameChoice& choice) {
            choice.rename(oldName, saved.name);
            choice.setEveryone(m_user.people().present());
        });
        choosePerson(saved);
        m_page->turnTo(Pane::Front);
        m_page->focusChoice();
    });
    dialog->open();
}

void Chooser::openRemoval() {
    close();
    auto* dialog = new RemovalDialog(m_user.people().present(), m_game->window());
    connect(dialog, &RemovalDialog::removeRequested, this, [this, dialog](const Person& person) {
        if (const QString error = m_user.people().remove(person); !error.isEmpty())
            return dialog->showProblem(tr("%1 cannot be removed: %2.").arg(person.name, error));
        dialog->done(QDialog::Accepted);
        m_session.notices().addWith(
            {tr("%1 has been removed. Game, Restore brings them back.").arg(person.name)}, {},
            [&] { followRename(person.name, {}); });
    });
    dialog->open();
}

/// If the current user was removed, another person takes over.
void Chooser::followRename(const QString& oldName, const QString& name) {
    if (!m_user.followRename(oldName, name))
        m_session.play(GameChoice(m_user.people().present().first(), m_user.people()));
}

} // namespace memorygame
