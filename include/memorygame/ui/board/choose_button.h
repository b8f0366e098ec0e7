#pragma once

#include "memorygame/paint/icons.h"
#include "memorygame/ui/common/key_button.h"

namespace memorygame {

class Viewer;
struct GameKind;

/// Shows the deck and the kind of game, and leads to the page Choose a game.
class ChooseButton : public KeyButton {
    Q_OBJECT

public:
    explicit ChooseButton(QWidget* parent);

    /// `person` is the player's emoji, or empty if only one person uses the game.
    void present(const GameKind& kind, const Viewer& viewer, const QString& person,
                 const QString& personName);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The deck's emoji, or else its icon. Neither tells what has been dealt.
    QString m_emoji;
    Icon m_icon = Icon::Cards;
    QString m_person;
    QString m_title;
    QString m_detail;
};

} // namespace memorygame
