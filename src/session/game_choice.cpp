#include "memorygame/session/game_choice.h"

#include "memorygame/platform/text.h"
#include "memorygame/session/wording.h"
#include "memorygame/storage/saved_game_file.h"

#include <algorithm>

namespace memorygame {
namespace {

bool isAgainstComputer(const QList<Player>& players) {
    return players.size() == 2 && !players[0].computer && players[1].computer;
}

bool hasUnfinishedGame(const Locations& locations) {
    const std::optional<GameRecord> saved = SavedGameFile(locations.savedGameFile()).read();
    return saved && !saved->isDecided();
}

} // namespace

GameChoice::GameChoice(const Person& person, const People& people)
    : GameChoice(person, readSettings(people.locationsOf(person).settingsFile), people.present(),
                 hasUnfinishedGame(people.locationsOf(person))) {}

GameChoice::GameChoice(Person person, Settings settings, QList<Person> everyone, bool hasUnfinishedGame)
    : m_person(std::move(person)), m_settings(std::move(settings)), m_everyone(std::move(everyone)) {
    m_settings.locked = false; // or choosing someone would lock the game unasked
    setPlayers(QList(m_settings.setup.players));
    m_resumes = hasUnfinishedGame;
}

void GameChoice::setDeck(const DeckId& id) {
    change().setDeck(id.text());
}

void GameChoice::setGroups(int groups) {
    allowBoardChoice();
    resize(change(), groups);
    m_sizePicked = true;
}

void GameChoice::setKind(const GameKind& kind) {
    GameSetup& setup = change();
    const int groups = boardOf(setup).groups;
    m_once = kind.isRemembered ? nullptr : &kind;
    if (m_once || &kind == &kindOf(setup))
        return;
    setup.kind = kind.key;
    setup.groups = 0;
    if (kind.choices < Choices::Board)
        setPlayers({});
    else if (m_sizePicked)
        resize(setup, groups);
}

void GameChoice::setCustomBoard(const BoardSpec& board) {
    setKind(*std::ranges::find(allKinds(), Choices::CustomBoard, &GameKind::choices));
    change().customBoard = board;
}

void GameChoice::setCompany(Company company) {
    if (company == Company::Alone) {
        setPlayers({});
    } else if (company == this->company()) {
        return;
    } else if (company == Company::Computer) {
        setOpponent(computerLevels().front());
    } else if (!m_settings.lastPlayersTogether.isEmpty()) {
        setPlayers(m_settings.lastPlayersTogether);
    } else {
        QStringList others = offeredNames();
        others.removeAll(ownName());
        setPlayers({{ownName()}, {others.first()}});
    }
}

void GameChoice::setOpponent(const ComputerLevel& level) {
    setPlayers({{ownName()}, {.computer = &level}});
}

void GameChoice::toggleSeat(const QString& name) {
    QList<Player>& players = change().players;
    if (players.removeAll(Player{name}) == 0)
        players.append({name});
}

void GameChoice::setPlayers(const QList<Player>& players) {
    if (!players.isEmpty())
        allowBoardChoice();
    change().players = players;
    m_together = !players.isEmpty() && !isAgainstComputer(players);
    for (const Player& player : players) {
        if (m_together && !player.computer && !m_seatedBefore.contains(player.name))
            m_seatedBefore.append(player.name);
    }
}

void GameChoice::rename(const QString& from, const QString& to) {
    m_settings.renamePlayer(from, to);
    m_seatedBefore.removeAll(from);
    m_together = m_together && !m_settings.setup.players.isEmpty();
}

void GameChoice::setEveryone(const QList<Person>& everyone) {
    m_everyone = everyone;
    if (const auto found = std::ranges::find(everyone, m_person.id, &Person::id); found != everyone.end())
        m_person = *found;
}

GameSetup GameChoice::setup() const {
    if (m_once)
        return setupFor(*m_once, m_settings.setup);
    GameSetup setup = m_settings.setup;
    const qsizetype entries = m_deck.entriesIn(setup.parts);
    if (knowsDeck() && entries >= BoardSpec::minGroups && entries < boardOf(setup).groups &&
        !setup.deck.isEmpty())
        resize(setup, static_cast<int>(entries));
    return setup;
}

BoardSpec GameChoice::board() const {
    BoardSpec board = boardOf(setup());
    if (hasUnlikeSides())
        board.groupSize = 2;
    return board;
}

std::vector<int> GameChoice::sizes() const {
    const bool isLimited = knowsDeck() && m_deck.entries > 0 && !setup().deck.isEmpty();
    std::vector<int> sizes =
        boardSizes(boardOf(setup()).groupSize,
                   isLimited ? static_cast<int>(m_deck.entriesIn(setup().parts)) : BoardSpec::maxCards);
    if (const auto place = std::ranges::lower_bound(sizes, board().groups);
        place == sizes.end() || *place != board().groups)
        sizes.insert(place, board().groups);
    return sizes;
}

QStringList GameChoice::parts() const {
    QStringList names;
    for (const DeckPart& part : m_deck.parts) {
        if (knowsDeck() && m_settings.setup.parts.contains(part.name))
            names.append(part.name);
    }
    return names;
}

bool GameChoice::canPairWithNames() const {
    return knowsDeck() && m_deck.canPairWithNames;
}

bool GameChoice::hasPhotos() const {
    const auto isPhoto = [](const Side& side) { return !side.picture.isEmpty(); };
    return knowsDeck() && (m_deck.id.isGiphy() || std::ranges::any_of(m_deck.sample, isPhoto));
}

bool GameChoice::hasUnlikeSides() const {
    return knowsDeck() &&
           (m_deck.isTwoSided || setup().frontsHeard || (m_deck.canPairWithNames && setup().pairWithNames));
}

GameChoice::Company GameChoice::company() const {
    if (m_together && (!m_once || m_once->choices >= Choices::Board))
        return Company::Together;
    return setup().players.isEmpty() ? Company::Alone : Company::Computer;
}

QStringList GameChoice::offeredNames() const {
    QStringList names = m_everyone.size() > 1 ? namesOf(m_everyone) : QStringList();
    const auto offer = [&](const QString& name) {
        if (!names.contains(name, Qt::CaseInsensitive))
            names.append(name);
    };
    offer(ownName());
    for (const Player& player : m_settings.lastPlayersTogether) {
        if (!player.computer)
            offer(player.name);
    }
    std::ranges::for_each(m_seatedBefore, offer);
    for (const QString& team : {Text::tr("Red"), Text::tr("Blue"), Text::tr("Green"), Text::tr("Purple")}) {
        if (names.size() < Seats::maxCount && m_everyone.size() == 1)
            offer(team);
    }
    return names;
}

QString GameChoice::problem() const {
    const auto problem = parsePlayers(playerTexts(setup().players)).problem;
    return company() == Company::Together && problem ? Wording::problem(*problem) : QString();
}

QString GameChoice::remark() const {
    const auto deckProblem = kindOf(setup()).deckProblem;
    return deckProblem && knowsDeck() ? deckProblem(m_deck) : QString();
}

void GameChoice::applyExtras(Settings& settings) const {
    for (const auto option : {&Settings::locked, &Settings::wholePictures, &Settings::pictureNames,
                              &Settings::coordinates, &Settings::sayCards})
        settings.*option = m_settings.*option;
}

GameSetup& GameChoice::change() {
    m_once = nullptr;
    m_resumes = false;
    return m_settings.setup;
}

void GameChoice::allowBoardChoice() {
    if (kindOf(m_settings.setup).choices < Choices::Board)
        setKind(allKinds().first());
}

bool GameChoice::knowsDeck() const {
    return m_deck.id ==
           DeckId(m_once && m_once->choices == Choices::Nothing ? QString() : m_settings.setup.deck);
}

/// The only person, if they were never named, plays under a team's colour.
QString GameChoice::ownName() const {
    return m_person.isAnonymous && m_everyone.size() == 1 ? Text::tr("Red") : m_person.name;
}

} // namespace memorygame
