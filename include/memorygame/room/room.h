#pragma once

#include "memorygame/platform/background.h"
#include "memorygame/room/devices.h"
#include "memorygame/room/everyone_at_once.h"
#include "memorygame/room/room_setup.h"
#include "memorygame/web/class_book.h"

namespace memorygame {

class Session;

/// A room that phones and tablets join, from its opening until it is destroyed. It decides what they play.
class Room : public QObject {
    Q_OBJECT

public:
    /// Nothing listens until open(). The session must outlive the room.
    explicit Room(Session& session);
    /// Stores the lessons that are under way, as far as they have come.
    ~Room() override;

    /// Returns why it failed, as a sentence, or nothing.
    [[nodiscard]] QString open(const std::optional<RoomPlace>& place);

    void setWay(Way way);
    void setAtHome(QList<Player> players);
    /// Gives a person or a computer a seat at one board, or takes it away.
    void toggleAtHome(const Player& player);
    /// Offers these words, and plays them from the next game on.
    void chooseWords(const ChosenWords& words);
    void toggleWords();
    /// Begins a game of the chosen way, at once or when its cards are ready, or else emits failed().
    void start();
    /// Ends the game that the guests are playing.
    void end();
    /// Calls `then` once every result so far is on the disk.
    void whenStored(QObject* context, const std::function<void()>& then);

    [[nodiscard]] Door& door() { return m_door; }
    [[nodiscard]] const Devices& devices() const { return m_devices; }
    [[nodiscard]] Way way() const { return m_way; }
    [[nodiscard]] const QList<Player>& atHome() const { return m_atHome; }
    [[nodiscard]] bool offersWords() const { return !m_words.words.empty(); }
    [[nodiscard]] bool playsWords() const { return m_playsWords; }
    /// What start() would play, with no players.
    [[nodiscard]] GameSetup setup() const { return roomSetupOf(usualSetup(), m_way, playedWords()); }
    /// Whether a game has been started, and is not over or ended.
    [[nodiscard]] bool isPlaying() const;
    /// Whether the session's game is the room's.
    [[nodiscard]] bool isAtOneBoard() const;
    /// Null unless that is being played, or was the last to be.
    [[nodiscard]] const EveryoneAtOnce* everyone() const {
        return qobject_cast<EveryoneAtOnce*>(m_game.get());
    }
    /// The results of the last lesson for everyone, in the book of the person who started it. Empty if it has
    /// none.
    [[nodiscard]] std::optional<ClassBook> lastLesson() const {
        return m_lessons.isEmpty() ? std::nullopt : std::optional(m_classBook->only(m_lessons));
    }
    /// Whether everyone who is here has finished their own game.
    [[nodiscard]] bool hasEveryoneFinished() const;

signals:
    /// Something that the host sees may have changed.
    void changed();
    /// The same for a guest's own game, many times a second.
    void progressed();
    void failed(const QString& problem);

private:
    [[nodiscard]] const GameSetup& usualSetup() const;
    [[nodiscard]] ChosenWords playedWords() const { return m_playsWords ? m_words : ChosenWords(); }
    [[nodiscard]] GameSetup seatGuests(const GameSetup& usual);
    void followTable();
    void startEveryone();
    void endEveryone();
    void store(const ClassLog& log, const QList<PupilResult>& results);
    void setGame(std::unique_ptr<RoomGame> game, const ServedFiles& files);

    Session& m_session;
    Way m_way;
    QList<Player> m_atHome;
    ChosenWords m_words;
    bool m_playsWords = false;
    /// By name: how many games at one board each guest has had, so that those who watched come next.
    QHash<QString, int> m_gamesPlayed;
    /// Reads and writes the class's results, in order.
    SerialPool m_disk;
    std::optional<ClassBook> m_classBook;
    QSet<quint32> m_lessons;
    QPointer<QObject> m_preparing;
    Door m_door;
    std::unique_ptr<RoomGame> m_game;
    Devices m_devices;
};

} // namespace memorygame
