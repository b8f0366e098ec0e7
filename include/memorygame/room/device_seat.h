#pragma once

#include "memorygame/narration/card_names.h"
#include "memorygame/room/request.h"
#include "memorygame/room/served_cards.h"
#include "memorygame/session/result.h"
#include "memorygame/session/visible_controls.h"
#include "memorygame/table/table.h"

#include <QJsonArray>
#include <QPointer>

namespace memorygame {

/// One device's place at one table. All that it tells the device of the cards comes from Table::viewFor() and
/// the table's signals.
class DeviceSeat : public QObject {
    Q_OBJECT

public:
    /// `sides` are those of the whole board, in any order. The cards and the settings must outlive the seat.
    DeviceSeat(Table& table, int seat, const QList<Side>& sides, const ServedCards& cards,
               const Settings& settings, Guests faces = {});

    void press(const PressRequest& request);
    /// The game as the page shows it, with what has happened since the last call. Empty once the table has
    /// gone.
    [[nodiscard]] QJsonObject takeNews();
    /// As the page shows a result.
    [[nodiscard]] static QJsonObject toJson(const Result& result);
    /// For a side that the player has been shown.
    [[nodiscard]] QJsonObject toJson(const Side& side, bool isBack) const;

signals:
    void changed();

private:
    [[nodiscard]] QJsonArray cardsOf(const SeatView& view) const;
    [[nodiscard]] QJsonArray toJson(const QList<SeenCard>& cards) const;
    [[nodiscard]] QJsonArray playersOf(const SeatView& view) const;
    [[nodiscard]] QString messageOf(const SeatView& view) const;
    [[nodiscard]] VisibleControls controls() const;
    void noteFlip(const SeenCard& card);
    void makeEarlyPresses();

    QPointer<Table> m_table;
    int m_seat;
    int m_board;
    GameTerms m_terms;
    QString m_shape;
    CardNames m_names;
    const ServedCards& m_cards;
    const Settings& m_settings;
    /// The players' emoji, by name.
    Guests m_faces;
    /// Where a picture is matched with a word, its name would be the answer.
    bool m_isAllPictorial;
    /// Cards that a quick pupil has picked while a match was still on show. If the first were lost, the
    /// second would begin the next pair, and make a miss of it.
    QList<Position> m_earlyPresses;
    QJsonArray m_news;
    bool m_isPressing = false;
};

} // namespace memorygame
