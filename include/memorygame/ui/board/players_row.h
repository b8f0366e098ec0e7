#pragma once

#include "memorygame/storage/people.h"

#include <QWidget>

namespace memorygame {

class PlayerChip;
struct SeatView;

/// Each player's mark and count. The one whose turn it is has a heavy outline.
class PlayersRow : public QWidget {
    Q_OBJECT

public:
    explicit PlayersRow(QWidget* parent);

    /// A player who has the name of one of these people is shown with that person's emoji.
    void setPeople(const QList<Person>& people) { m_people = people; }
    void refresh(const SeatView& view, bool withCounts);
    [[nodiscard]] QSize sizeHint() const override { return {0, fontMetrics().height() * 2}; }

private:
    QList<PlayerChip*> m_chips;
    QList<Person> m_people;
};

} // namespace memorygame
