#pragma once

#include "memorygame/paint/picture_cache.h"
#include "memorygame/table/table.h"

#include <QSet>

namespace memorygame {

class User;

/// The table as the people at this computer perceive it. The viewer adds their language, pictures and sounds
/// to a seat's view, and passes their presses on. It stays the same object from game to game, so views
/// connect to it once. Without a table, all cards are face down and presses do nothing.
class Viewer : public QObject {
    Q_OBJECT

public:
    enum class Interruption { Minimised, Dialog, Page };

    explicit Viewer(const User& user);

    // Only Session calls watch() and showEmptyBoard(). Neither emits a signal.
    /// `sides` may be in any order. The table must live until the next watch() or showEmptyBoard().
    void watch(Table& table, const QList<Side>& sides, const DownloadedPictures& downloaded);
    void showEmptyBoard(const BoardSpec& board);

    void press(Position position);
    void closeMiss();
    void startPreview();
    void endPreview();
    void togglePause();
    /// Any game is paused while an interruption lasts.
    void setInterrupted(Interruption interruption, bool interrupted);
    /// The table is held while a card is being heard.
    void setSounding(bool sounding);
    /// Plays on without this sound, or without any for an empty key, until the game is next muted. Returns
    /// false if no card is affected.
    bool giveUpSound(const MediaKey& key);

    /// A side here has a sound only if it can be heard. A side that is only a sound has no name until
    /// matched.
    [[nodiscard]] const SeatView& view() const { return m_view; }
    [[nodiscard]] const GameTerms& terms() const { return m_view.terms; }
    /// Every side in play, sorted by name so that a widget can prepare for them without learning their
    /// places.
    [[nodiscard]] const QList<Side>& sides() const { return m_sides; }
    /// The picture of a side taken from view().
    [[nodiscard]] QImage picture(const Side& side) const { return m_pictures->image(side); }
    [[nodiscard]] bool hasAllPictures() const { return m_pictures->isComplete(); }
    [[nodiscard]] std::optional<Milliseconds> waitLeft() const {
        return m_table ? m_table->waitLeft() : std::nullopt;
    }
    [[nodiscard]] bool isPausedByPlayer() const { return m_pausedByPlayer; }
    [[nodiscard]] bool isInterrupted() const { return !m_interruptions.isEmpty(); }

signals:
    // These pass on the Table's signals, with the sides as view() has them.
    void changed();
    void previewStarted();
    void previewEnded();
    void flipped(const memorygame::SeenCard& card, bool byComputer);
    void judged(const memorygame::SeenMove& move);
    void soundWaitExpired();
    void becameStuck();

    void refused(memorygame::Refusal reason);
    /// A card that is up is to be heard again: it has been pressed, or its sound has failed.
    void replayed(const memorygame::SeenCard& card);
    void pauseToggled(bool paused);
    /// The game has been paused or interrupted, so whatever is sounding must stop.
    void halted();

private:
    void refresh();
    void readView();
    void translateSides();
    /// Everyone shares the screen, so this is the seat of the person whose turn it is, or was last.
    [[nodiscard]] int seat() const;
    /// Nobody at this computer presses for a guest.
    [[nodiscard]] int pressingSeat() const { return terms().isGuest(seat()) ? Table::noSeat : seat(); }
    [[nodiscard]] Side perceived(const Side& stored, bool isMatched) const;
    [[nodiscard]] SeenCard perceived(const SeenCard& card) const;
    [[nodiscard]] SeenMove perceived(SeenMove move) const;
    [[nodiscard]] bool isAudible(const Side& side) const;
    [[nodiscard]] bool replays(Position position) const;
    [[nodiscard]] Milliseconds computerPace(const CardView& lastTurned) const;

    const User& m_user;
    Table* m_table = nullptr;
    SeatView m_view;
    QList<Side> m_storedSides;
    QList<Side> m_sides;
    std::unique_ptr<PictureCache> m_pictures;
    QSet<MediaKey> m_inaudible;
    QList<Interruption> m_interruptions;
    bool m_pausedByPlayer = false;
};

} // namespace memorygame
