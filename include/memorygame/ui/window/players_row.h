#pragma once

#include <QWidget>

namespace memorygame {

class PlayerChip;
class Table;

/// Each player's mark and count. The one whose turn it is has a heavy outline.
class PlayersRow : public QWidget {
    Q_OBJECT

public:
    explicit PlayersRow(QWidget* parent);

    void refresh(const Table* table, bool withCounts);
    [[nodiscard]] QSize sizeHint() const override { return {0, fontMetrics().height() * 2}; }

private:
    QList<PlayerChip*> m_chips;
};

} // namespace memorygame
