#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace memorygame {

class KeyButton;
class Table;
struct Furniture;

/// The counters above the board, with the preview's countdown or Ready button, and New game.
class StatusRow : public QWidget {
    Q_OBJECT

public:
    explicit StatusRow(QWidget* parent);

    /// Without a table there are no counters. Call it whenever the table changes or goes.
    void refresh(const Table* table, const Furniture& furniture);
    [[nodiscard]] KeyButton* readyButton() const { return m_ready; }
    [[nodiscard]] KeyButton* newGameButton() const { return m_newGame; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    [[nodiscard]] QString leadText(const Furniture& furniture) const;
    [[nodiscard]] QString countdownText() const;

    const Table* m_table = nullptr;
    QLabel* m_lead;
    QLabel* m_earned;
    QLabel* m_matched;
    KeyButton* m_ready;
    KeyButton* m_newGame;
    QTimer m_countdown;
};

} // namespace memorygame
