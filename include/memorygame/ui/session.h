#pragma once

#include "memorygame/storage/game_store.h"
#include "memorygame/ui/game/game_controller.h"
#include "memorygame/ui/game/giphy_supply.h"
#include "memorygame/ui/game/picture_cache.h"
#include "memorygame/ui/options.h"

namespace memorygame {

/// One run of the program, without its widgets: it decides what to play next, and stores what is played.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Locations& locations, Options options, Stopwatch::Clock clock = Stopwatch::steadyNow);
    ~Session() override;

    /// Returns to the unfinished game, or deals one if there is none or there are options.
    /// With paths, it waits for playOpenedDeck().
    void start();
    void newGame(std::optional<DealNumber> deal = {});
    void replay();
    /// Gives up waiting for pictures.
    void dealEmojiInstead();
    /// Starts as the command line asked, with the deck from its paths, or the usual one if `id` is empty.
    void playOpenedDeck(const QString& id, const QStringList& notes);

    /// Changes the set-up, for this run and later ones, and deals a new game.
    void changeSetup(const std::function<void(GameSetup&)>& change);
    void chooseDeck(const QString& id, bool pairWithNames);
    void changeSettings(const std::function<void(Settings&)>& change);
    /// Keeps later games from asking for a deck that has been deleted.
    void forgetDeck(const QString& id);
    /// Shows and speaks a message, which stays until this game ends.
    void notify(const QString& notice);

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] const GameController& controller() const { return m_controller; }
    [[nodiscard]] GameStore& store() { return m_store; }
    [[nodiscard]] PictureCache& pictures() { return m_pictures; }
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }
    /// The settings' set-up, with this run's options.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] const QStringList& notices() const { return m_notices; }
    /// Of a finished game with a score, once the history has been read.
    [[nodiscard]] std::optional<Rank> rank() const { return m_rank; }

signals:
    void settingsChanged();
    void noticeAdded(const QString& notice);
    void rankFound();
    void picturesProgressed(int done, int total);

private:
    void deal(std::optional<DealNumber> number, int firstPlayer, const QStringList& notes);
    void dealFrom(const Deck& deck, QStringList notes);
    void dealFallback(const QString& reason);
    void waitForDeck();
    void begin(const GameRecord& record, Origin origin, QStringList notes);
    void storeFlip();
    void storeProgress();
    void findRank(const QList<Score>& scores);
    void reportSaveFailure(const QString& reason);

    QString m_settingsFile;
    Options m_options;
    Settings m_settings;
    GameSetup m_setup;
    QString m_giphyKey;
    DeckLibrary m_library;
    PictureCache m_pictures;
    GiphySupply m_giphy;
    GameStore m_store;
    GameController m_controller;
    /// The game that is about to be dealt, or is waiting for its pictures.
    GameRecord m_next;
    /// For the first game, which is dealt a second time when it has waited for its deck.
    QStringList m_startNotes;
    QStringList m_notices;
    std::optional<Rank> m_rank;
    bool m_saidCannotSave = false;
};

} // namespace memorygame
