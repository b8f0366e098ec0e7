#include "memorygame/ui/chooser/chooser.h"

#include "memorygame/disk/background.h"
#include "memorygame/play/host.h"
#include "memorygame/ui/chooser/chooser_page.h"
#include "memorygame/ui/chooser/person_dialog.h"
#include "memorygame/ui/dialogs/custom_dialog.h"
#include "memorygame/ui/dialogs/players_dialog.h"
#include "memorygame/ui/window/deck_opener.h"
#include "memorygame/ui/window/dialog_opener.h"

#include <QBoxLayout>

namespace memorygame {

Chooser::Chooser(Host& host, DialogOpener& dialogs, QWidget* game)
    : QObject(game), m_host(host), m_dialogs(dialogs), m_game(game), m_hadTable(host.table() != nullptr) {
    connect(&dialogs, &DialogOpener::deckChosen, this, &Chooser::playDeck);
    connect(&dialogs, &DialogOpener::practiceChosen, this, &Chooser::practise);
    connect(&dialogs, &DialogOpener::hardestChosen, this, &Chooser::playOnly);
    connect(&host, &Host::tableChanged, this, [this] {
        // A key has dealt another game. Cards that were being waited for are no reason to leave.
        if (std::exchange(m_hadTable, m_host.table() != nullptr))
            close();
    });
}

void Chooser::open() {
    if (m_page)
        return;
    m_page = new ChooserPage(choiceFor(m_host.person()), m_host.people(), m_game->parentWidget());
    connect(m_page, &ChooserPage::left, this, &Chooser::close);
    connect(m_page, &ChooserPage::played, this, &Chooser::play);
    connect(m_page, &ChooserPage::personChosen, this, &Chooser::choosePerson);
    connect(m_page, &ChooserPage::errandAsked, this, &Chooser::run);
    connect(m_page, &ChooserPage::said, this, &Chooser::said);
    connect(m_page, &ChooserPage::pointedAt, this, &Chooser::pointedAt);
    connect(&m_host.notices(), &Notices::added, m_page, &ChooserPage::showNotice);
    m_streak = whenDone(m_host.profile().games().streak(QDate::currentDate()), m_page,
                        std::bind_front(&ChooserPage::setStreak, m_page));

    // The focus is moved before anything is hidden, or a screen reader would hear of stops on the way.
    qobject_cast<QBoxLayout*>(m_game->parentWidget()->layout())->insertWidget(0, m_page, 1);
    m_page->setGeometry(m_game->geometry());
    m_page->show();
    m_page->focusFirstChoice();
    m_game->hide();
    m_host.setInterrupted(Host::Interruption::Page, true);
    m_page->pointAt(m_page->focusWidget()); // the pause has cut it off
    emit toggled();
}

void Chooser::close() {
    ChooserPage* page = std::exchange(m_page, nullptr);
    if (!page)
        return;
    m_dialogs.decks().actFor({});
    m_host.setInterrupted(Host::Interruption::Page, false);
    m_game->parentWidget()->layout()->removeWidget(page);
    m_game->show();
    page->hide();
    page->deleteLater();
    emit toggled();
}

void Chooser::reload() {
    if (!m_page)
        return;
    if (const QList<Person> present = m_host.people().present();
        namesOf(present) != namesOf(m_page->choice().everyone()))
        m_page->change([&](GameChoice& choice) { choice.setEveryone(present); });
    m_page->reloadDecks();
}

void Chooser::play() {
    m_host.play(GameChoice(m_page->choice()));
    close();
}

void Chooser::playDeck(const DeckId& id, bool pairWithNames) {
    if (!m_page) {
        m_host.chooseDeck(id, pairWithNames);
        return;
    }
    m_page->change([&](GameChoice& choice) {
        choice.setDeck(id);
        if (choice.setup().pairWithNames != pairWithNames)
            choice.toggle(&GameSetup::pairWithNames);
    });
    m_page->play();
}

void Chooser::practise(const DeckId& id) {
    GameChoice choice = m_page ? m_page->choice() : choiceFor(m_host.person());
    if (!choice.resumes() || choice.person().id != m_host.person().id || !m_host.practice() ||
        m_host.table()->terms().deck != id) { // or else it goes on
        choice.setMode(lessonMode());
        choice.setDeck(id);
    }
    m_host.play(choice);
    close();
}

void Chooser::playOnly(const Deck& cards) {
    GameChoice choice = m_page ? m_page->choice() : choiceFor(m_host.person());
    choice.setOnly(cards);
    m_host.play(choice);
    close();
}

void Chooser::choosePerson(const Person& person) {
    if (person.id == m_page->choice().person().id)
        return;
    m_page->change([&](GameChoice& choice) { choice = choiceFor(person); });
    m_dialogs.decks().actFor(person);
    m_page->reloadDecks();
    delete m_streak;
    m_page->setStreak(0);
    const auto streak =
        [history = HistoryFile(m_host.people().locationsOf(person).historyFile())](const Progress&) {
            return Standings(history).streak(QDate::currentDate(), false);
        };
    m_streak = whenDone(inBackground(streak), m_page, std::bind_front(&ChooserPage::setStreak, m_page));
}

void Chooser::run(Errand errand) {
    const GameChoice& now = m_page->choice();
    switch (errand) {
    case Errand::AddPerson:
        return editPerson(m_host.people().newcomer());
    case Errand::ChangePerson:
        return editPerson(now.person());
    case Errand::NewDeck:
        return m_dialogs.decks().openNewDeck(m_page->window());
    case Errand::AllDecks:
        return m_dialogs.openDecksFor(now.setup());
    case Errand::Words:
        return m_dialogs.openWordsOf(now.person(), now.setup());
    case Errand::Ways:
        return m_dialogs.openWaysOf(now.person());
    case Errand::Players: {
        auto* dialog = new PlayersDialog(now.setup().players, now.offeredNames(), tr("OK"), m_page->window());
        connect(dialog, &PlayersDialog::seated, m_page, [this](const QList<Player>& players) {
            m_page->change([&](GameChoice& choice) { choice.setPlayers(players); });
        });
        return dialog->open();
    }
    case Errand::CustomBoard: {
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

void Chooser::editPerson(const Person& person) {
    const bool isNew = std::ranges::count(m_page->choice().everyone(), person.id, &Person::id) == 0;
    auto* dialog = new PersonDialog(person, m_host.people(), m_page->window());
    connect(dialog, &PersonDialog::saved, m_page, [this, person, isNew](const Person& saved) {
        const QString oldName = isNew ? saved.name : person.name;
        m_host.personChanged(oldName, saved.name);
        open();
        m_page->change([&](GameChoice& choice) {
            choice.rename(oldName, saved.name);
            choice.setEveryone(m_host.people().present());
        });
        choosePerson(saved);
        m_page->focusFirstChoice();
    });
    connect(dialog, &PersonDialog::removed, m_page, [this, person] {
        m_host.personChanged(person.name, {});
        open();
        choosePerson(m_host.person());
        m_page->focusFirstChoice();
        m_page->showNote(tr("%1 has been removed. Game, Restore brings them back.").arg(person.name));
    });
    dialog->open();
}

GameChoice Chooser::choiceFor(const Person& person) const {
    if (person.id != m_host.person().id)
        return {m_host.people().findByName(person.name).value_or(person), m_host.people()};
    Settings settings = m_host.settings();
    settings.setup = m_host.setup();
    return {m_host.person(), settings, m_host.people().present(), m_host.hasGameUnderWay()};
}

} // namespace memorygame
