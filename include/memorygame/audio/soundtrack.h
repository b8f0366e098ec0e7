#pragma once

#include "memorygame/audio/sound.h"
#include "memorygame/table/seat_view.h"

#include <QObject>
#include <QSet>

namespace memorygame {

class Session;
class User;
class Viewer;
class Speakers;

/// Decides what of a game is heard, and in which order. Like the Narrator, it knows only what the table
/// shows.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    Soundtrack(Session& session, QObject* parent);

    /// Has what it decides played. Without any, it waits for next() to be called.
    void playThrough(Speakers& speakers);

    /// The focus has come to a card, or has met the edge of the board there.
    void step(Position position, bool isEdge);
    /// In the game's own language.
    void say(const QString& words);
    /// Plays a cue for a player who wants to hear whether, or how loudly, sound works.
    void demonstrate(int volume);
    /// Mutes the game, or turns sound on and demonstrates it.
    void toggle();
    void hush();

    /// Goes on, now that the last sound has ended.
    void next();
    /// As Speakers::failed().
    void explain(const Sound& sound, const QString& problem);

signals:
    void played(const memorygame::Sound& sound, double volume);
    void overlaid(const memorygame::Cue& cue, double volume);
    void stopped();
    void soundsNeeded(const QList<memorygame::MediaKey>& keys);
    void voiceNeeded();

private:
    struct Item {
        Sound sound;
        /// Whether the table waits for it.
        bool isCard = false;
        /// Whether the player is told if it fails.
        bool isAskedFor = true;
    };

    void beginGame();
    void followSettings();
    void playCard(const SeenCard& card, bool isFlip);
    void playJudgement(const SeenMove& move);
    void playEnd();
    void append(const QList<Item>& items);
    void notify(const QString& notice);

    [[nodiscard]] static Item cue(Cue cue) { return {.sound = {.cue = cue}, .isAskedFor = false}; }
    /// Nothing, unless the cards are to be said.
    [[nodiscard]] QList<Item> spoken(const QString& words, const QString& language = {}) const;
    [[nodiscard]] Cue placed(Cue::Kind kind, Position position) const;
    [[nodiscard]] bool isOn() const;

    Session& m_session;
    User& m_user;
    Viewer& m_viewer;
    /// The first is playing.
    QList<Item> m_queue;
    /// Nothing sounds before a player has done something.
    bool m_awake = false;
    bool m_hadTable = false;
    QSet<QString> m_explainedVoices;
};

} // namespace memorygame
