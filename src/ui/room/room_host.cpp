#include "memorygame/ui/room/room_host.h"

#include "memorygame/room/room.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/room/room_dialog.h"
#include "memorygame/ui/scores/class_dialog.h"

#include <QGuiApplication>
#include <QKeySequence>

namespace memorygame {
namespace {

/// The people of this computer, and whoever else the room has seated at it.
QList<Person> peopleToSeat(const GameChoice& choice, const QList<Player>& seated) {
    QList<Person> people = choice.everyone();
    if (people.size() == 1)
        people.first().name = choice.ownName();
    for (const Player& player : seated) {
        if (!player.computer && !namesOf(people).contains(player.name))
            people.append({.name = player.name});
    }
    return people;
}

QString titleOfCards(const GameSetup& setup, const DeckLibrary& library) {
    const DeckId id = deckOf(setup);
    const Deck deck = asSetUp(library.load(id).value_or(Deck()), setup);
    QString title = Wording::deckTitle(id, deck.title);
    if (!setup.words.empty())
        return Wording::listed({title, RoomTiles::tr("The hardest words")});
    if (setup.kind == practiceKey || id.isGiphy())
        return title;
    return Wording::listed({title, Wording::groups(std::min(boardOf(setup).groups, deck.mostPairs()), 2)});
}

} // namespace

RoomHost::RoomHost(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window), m_newsTime(session.clock()) {}

RoomHost::~RoomHost() = default;

QString RoomHost::open(const std::optional<RoomPlace>& place) {
    auto room = std::make_unique<Room>(m_session);
    if (QString problem = room->open(place); !problem.isEmpty())
        return problem;
    m_room = std::move(room);
    const QString key = QKeySequence(Qt::CTRL | Qt::Key_J).toString(QKeySequence::NativeText);
    connect(&m_room->door(), &Door::joined, this, [this, key](const QString& name) {
        tell(tr("%1 has joined.").arg(name), tr("%1 has joined. %2 shows the room.").arg(name, key));
        m_newsTime.start(std::chrono::seconds{10},
                         [this] { withdrawNews(); }); // a knock stays until it is seen
    });
    connect(&m_room->door(), &Door::knocked, this, [this, key](const QString& name) {
        tell(tr("%1 is at the door.").arg(name), tr("%1 is at the door. %2 shows the room.").arg(name, key));
    });
    connect(&m_room->door(), &Door::turnedAway, this, [this] { tell(tr("Nobody is at the door now."), {}); });
    connect(m_room.get(), &Room::failed, this, [this](const QString& problem) {
        if (isDialogShown())
            m_dialog->showProblem(problem);
        else
            m_session.notices().add(problem);
    });
    connect(m_room.get(), &Room::changed, this, &RoomHost::describeCards);
    connect(&m_session, &Session::gameChanged, m_room.get(), [this] {
        if (m_room->isAtOneBoard())
            closeDialog();
    });
    showTitle();
    return {};
}

void RoomHost::show(const QList<Player>& atHome) {
    if (const QString problem = m_room ? QString() : open(m_session.user().options().room);
        !problem.isEmpty())
        return m_session.notices().add(problem);
    if (m_dialog || m_session.user().settings().locked)
        return;
    if (!atHome.isEmpty())
        m_room->setAtHome(atHome);
    m_dialog = new RoomDialog(*m_room, peopleToSeat(m_session.choice(), m_room->atHome()), m_session.clock(),
                              m_window);
    connect(m_dialog, &QDialog::finished, this, [this] { m_dialog.clear(); });
    connect(m_dialog, &RoomDialog::endRequested, this, &RoomHost::end);
    connect(m_dialog, &RoomDialog::closeRequested, this, [this] {
        close();
        m_session.notices().add(tr("The room has closed."));
    });
    connect(m_dialog, &RoomDialog::chooserRequested, this, [this] {
        closeDialog();
        if (m_room->playsWords())
            m_room->toggleWords();
        m_awaitsChooser = true;
        emit chooserRequested();
    });
    connect(m_dialog, &RoomDialog::otherNetworkRequested, this, [this] {
        const std::optional<RoomPlace> place = m_room->devices().otherPlace();
        close();
        if (const QString problem = open(place); problem.isEmpty())
            show();
        else
            m_session.notices().add(problem);
    });
    withdrawNews();
    m_described.reset();
    describeCards();
    m_dialog->open();
}

void RoomHost::playWords(const DeckId& deck, const std::vector<WordId>& words) {
    if (!m_room)
        return m_session.playOnce({.kind = hardestKey, .deck = deck.text(), .words = words});
    m_room->end();
    m_room->chooseWords({deck, words});
    show();
    tell(tr("The hardest words are the next game."), {});
}

void RoomHost::followChooser(bool isOpen) {
    if (isOpen || !std::exchange(m_awaitsChooser, false))
        return;
    // Queued, because the choice that closes the page has yet to be dealt in full.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!m_room)
                return;
            if (m_session.user().setup().kind == practiceKey)
                m_room->setWay(Way::LessonEach);
            show();
        },
        Qt::QueuedConnection);
}

void RoomHost::showTitle() {
    const QString name = QGuiApplication::applicationDisplayName();
    m_window->setWindowTitle(m_room ? tr("A room is open") : name);
}

QString RoomHost::invitation() const {
    return m_room->devices().invitation();
}

void RoomHost::close() {
    closeDialog();
    m_room->end();
    m_room.reset();
    showTitle();
}

void RoomHost::closeDialog() {
    if (m_dialog)
        m_dialog->accept();
}

void RoomHost::end() {
    const EveryoneAtOnce* game = m_room->everyone();
    const DeckId deck = game && game->assignment().isLesson ? game->assignment().deck.id : DeckId();
    m_room->end();
    const std::optional<ClassBook> book = m_room->lastLesson();
    if (deck == DeckId() || !book)
        return tell(tr("The game has ended."), {});
    m_room->whenStored(m_dialog, [this, deck, book] {
        if (!isDialogShown())
            return;
        auto* words = new ClassDialog(*book, deck, ClassDialog::Use::BigScreen, m_dialog);
        connect(words, &ClassDialog::wordsChosen, this, &RoomHost::playWords);
        words->setFont(m_dialog->font());
        words->resize(m_dialog->size());
        words->open();
    });
}

void RoomHost::describeCards() {
    if (!m_dialog || std::exchange(m_described, m_room->setup()) == m_room->setup())
        return;
    delete m_describing;
    const auto read = [setup = m_room->setup(), library = m_session.user().library()](const Progress&) {
        return titleOfCards(setup, library);
    };
    m_describing =
        whenDone(inBackground(read), m_dialog, std::bind_front(&RoomDialog::setCards, m_dialog.data()));
}

void RoomHost::tell(const QString& inTheDialog, const QString& otherwise) {
    withdrawNews();
    if (isDialogShown())
        m_dialog->announce(inTheDialog);
    else
        m_session.notices().add(m_news = otherwise);
}

void RoomHost::withdrawNews() {
    m_newsTime.stop();
    m_session.notices().withdraw(std::exchange(m_news, {}));
}

bool RoomHost::isDialogShown() const {
    return m_dialog && m_dialog->isVisible();
}

} // namespace memorygame
