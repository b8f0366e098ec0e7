#pragma once

#include "memorygame/room/device_seat.h"
#include "memorygame/session/lesson_rounds.h"
#include "memorygame/storage/class_log.h"

namespace memorygame {

/// What everyone plays at once.
struct Assignment {
    /// The cards of each board, or the words of each lesson, and no others.
    Deck deck;
    /// With no cards yet, and no deal number.
    GameRecord undealt;
    bool isLesson = false;
    ServedCards cards;
    Settings settings;
};

/// One guest's own board or lesson.
class OwnGame : public QObject {
    Q_OBJECT

public:
    /// The assignment and the clock must outlive the game.
    OwnGame(const Assignment& assignment, const Clock& clock);
    ~OwnGame() override;

    void press(const PressRequest& request) { m_seat->press(request); }
    [[nodiscard]] QJsonObject takeNews();

    /// In pairs or words.
    [[nodiscard]] Rounds progress() const;
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    /// What a lesson has shown so far, with no name. Until it is finished, it has only the words that were
    /// tried.
    [[nodiscard]] const PupilResult& result() const { return m_result; }

signals:
    void changed();
    void finished();

private:
    void deal();
    void hear(const GameRecord& game, SaveReason reason);
    void followTableEnd();
    [[nodiscard]] QJsonObject lessonResult() const;

    const Assignment& m_assignment;
    const Clock& m_clock;
    /// Empty for a board.
    std::optional<LessonRounds> m_rounds;
    GameRecord m_game;
    PupilResult m_result;
    bool m_isFinished = false;
    std::unique_ptr<DeviceSeat> m_seat;
    /// It is the last member, because it records its game as it is destroyed.
    std::unique_ptr<Table> m_table;
};

} // namespace memorygame
