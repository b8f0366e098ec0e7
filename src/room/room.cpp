#include "memorygame/room/room.h"

#include "memorygame/room/one_board.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"

namespace memorygame {

Room::Room(Session& session)
    : m_session(session), m_way(usualSetup().kind == practiceKey ? Way::LessonEach : Way::OneBoard),
      m_door(session.clock()), m_devices(m_door) {
    setAtHome(usualSetup().players.isEmpty() ? QList<Player>{{session.choice().ownName()}}
                                             : usualSetup().players);
    connect(&m_door, &Door::changed, this, [this] {
        if (m_game)
            m_game->follow(m_door.guests());
        emit changed();
    });
    connect(&m_door, &Door::joined, this, [this] { setAtHome(m_atHome); });
    connect(&session, &Session::gameChanged, this, &Room::followTable);
}

Room::~Room() {
    m_session.setSeating({});
    endEveryone();
}

QString Room::open(const std::optional<RoomPlace>& place) {
    return m_session.user().settings().locked ? tr("A room cannot be opened from within the lock.")
                                              : m_devices.listen(place);
}

void Room::setWay(Way way) {
    m_way = way;
    emit changed();
}

/// Whoever has joined on a device has left the computer, and one seat always stays free for a guest.
void Room::setAtHome(QList<Player> players) {
    players.removeIf(
        [this](const Player& player) { return !player.computer && m_door.hasGuestCalled(player.name); });
    m_atHome = players.mid(0, Seats::maxCount - 1);
    emit changed();
}

void Room::toggleAtHome(const Player& player) {
    QList<Player> players = m_atHome;
    if (players.removeAll(player) == 0)
        players.append(player);
    setAtHome(players);
}

void Room::chooseWords(const ChosenWords& words) {
    m_words = words;
    m_playsWords = true;
    emit changed();
}

void Room::toggleWords() {
    m_playsWords = !m_playsWords;
    emit changed();
}

void Room::start() {
    if (m_door.guests().isEmpty())
        return emit failed(tr("Nobody has joined yet."));
    if (deckOf(setup()).isGiphy())
        return emit failed(tr("GIPHY's pictures cannot be passed on to other devices. Choose other cards."));
    if (m_way != Way::OneBoard)
        return startEveryone();
    if (m_door.guests().size() + m_atHome.size() < 2)
        return emit failed(Wording::problem(PlayersProblem::Count));
    m_session.setSeating(std::bind_front(&Room::seatGuests, this));
    m_session.playOnce(usualSetup());
}

void Room::end() {
    delete m_preparing;
    m_session.setSeating({});
    endEveryone();
    if (isAtOneBoard())
        m_session.newGame();
    m_session.user().keeper().dropGameWithGuests();
    emit changed();
}

bool Room::isPlaying() const {
    return isAtOneBoard() ? m_session.state() != Session::State::Over : everyone() && !everyone()->hasEnded();
}

bool Room::isAtOneBoard() const {
    return !m_session.viewer().terms().guests.isEmpty();
}

bool Room::hasEveryoneFinished() const {
    const auto isFinished = [this](const Guest& guest) {
        const OwnGame* game = everyone() ? everyone()->gameOf(guest.name) : nullptr;
        return game && game->isFinished();
    };
    return std::ranges::any_of(m_door.guests(), isFinished) &&
           std::ranges::all_of(m_door.guests(),
                               [&](const Guest& guest) { return isFinished(guest) || !guest.isHere(); });
}

const GameSetup& Room::usualSetup() const {
    return m_session.user().setup();
}

GameSetup Room::seatGuests(const GameSetup& usual) {
    GameSetup setup = roomSetupOf(usual, Way::OneBoard, playedWords());
    QList<Guest> guests = m_door.guests();
    if (guests.isEmpty() || guests.size() + m_atHome.size() < 2 || deckOf(setup).isGiphy())
        return usual;
    if (guests.size() + m_atHome.size() > Seats::maxCount)
        std::ranges::stable_sort(guests, {}, [this](const Guest& guest) {
            return std::pair(!guest.isHere(), m_gamesPlayed.value(guest.name));
        });
    setup.house.helped = usual.house.helped;
    setup = seated(setup, m_atHome, guests);
    for (const QString& name : setup.guests.keys())
        ++m_gamesPlayed[name];
    return setup;
}

/// The devices are shown a board once its pictures and sounds are ready.
void Room::followTable() {
    if (m_session.table()) // Undo can take the room's game away, or bring it back
        m_session.setSeating(isAtOneBoard() ? std::bind_front(&Room::seatGuests, this) : Session::Seating());
    if (isAtOneBoard() || qobject_cast<OneBoard*>(m_game.get()))
        setGame(nullptr, {});
    if (isAtOneBoard()) {
        const auto prepare = [sides = m_session.viewer().sides(), library = m_session.user().library()](
                                 const Progress& progress) { return ServedCards(sides, library, progress); };
        m_preparing = whenDone(inBackground(prepare), this,
                               [this, table = QPointer(m_session.table())](const ServedCards& cards) {
                                   m_preparing.clear();
                                   if (table)
                                       setGame(std::make_unique<OneBoard>(m_session, cards), cards.files());
                               });
    }
    emit changed();
}

void Room::startEveryone() {
    end();
    const User& user = m_session.user();
    m_classBook.emplace(user.profile().locations(), user.library());
    m_lessons.clear();
    const ClassLog log(user.profile().locations(), deckOf(setup()).text());
    const auto prepare = [setup = setup(), library = user.library(), log](const Progress& progress) {
        return prepareAssignment(setup, library, log.read(), progress);
    };
    m_preparing = whenDone(runOn(m_disk, prepare), this, [this, log](PreparedAssignment prepared) {
        m_preparing.clear();
        if (!prepared.problem.isEmpty())
            return emit failed(prepared.problem);
        prepared.assignment.settings = m_session.user().settings();
        auto game = std::make_unique<EveryoneAtOnce>(prepared.assignment, m_session.clock());
        connect(game.get(), &RoomGame::changed, this, &Room::progressed);
        connect(game.get(), &EveryoneAtOnce::resultsCame, this, std::bind_front(&Room::store, this, log));
        setGame(std::move(game), prepared.assignment.cards.files());
    });
}

void Room::endEveryone() {
    if (auto* game = qobject_cast<EveryoneAtOnce*>(m_game.get()))
        game->end();
}

/// The write goes on even if the room closes, which waits for it.
void Room::store(const ClassLog& log, const QList<PupilResult>& results) {
    for (const PupilResult& result : results)
        m_lessons.insert(result.lesson);
    const auto write = [log, results](const Progress&) { return log.change(results, {}); };
    whenDone(runOn(m_disk, write), this, [this](const QString& error) {
        if (!error.isEmpty())
            emit failed(ClassBook::tr("The results cannot be saved: %1.").arg(error));
    });
}

void Room::whenStored(QObject* context, const std::function<void()>& then) {
    whenDone(runOn(m_disk, [](const Progress&) { return true; }), context, [then](bool) { then(); });
}

void Room::setGame(std::unique_ptr<RoomGame> game, const ServedFiles& files) {
    delete m_preparing;
    endEveryone();
    m_game = std::move(game);
    m_devices.setGame(m_game.get(), files);
    if (m_game)
        m_game->follow(m_door.guests());
    emit changed();
}

} // namespace memorygame
