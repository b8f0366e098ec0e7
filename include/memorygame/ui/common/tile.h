#pragma once

#include "memorygame/paint/icons.h"
#include "memorygame/ui/common/key_button.h"

#include <functional>

namespace memorygame {

struct Theme;

/// What a tile shows and does.
struct TileSpec {
    using Art = std::function<void(QPainter& painter, const QRectF& box, const Theme& theme)>;
    /// An Action is a button among choices, and is drawn more quietly.
    enum class Kind { OneOfItsRow, Switch, Button, Action };

    /// Identifies the tile within its row, so that it keeps the focus when the row changes.
    QString key;
    QString title;
    Art art;
    std::function<void()> run;
    bool checked = false;
    Kind kind = Kind::OneOfItsRow;
    /// Spoken after the title, and shown as a tool tip.
    QString description;
    /// Shown below the title.
    QString detail;
};

/// A button with a picture and a title. A press only runs its action; the next present() moves the tick.
class Tile : public KeyButton {
    Q_OBJECT

public:
    explicit Tile(QWidget* parent);

    void present(const TileSpec& spec);
    [[nodiscard]] const QString& key() const { return m_spec.key; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {}
    /// QAbstractButton would take the row's other tiles out of the tab order.
    void focusInEvent(QFocusEvent* /*event*/) override { update(); }
    /// A double click would turn a switch on and off again.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    void paintPlate(QPainter& painter, const QRectF& plate) const;
    void paintMark(QPainter& painter, const QRectF& plate) const;

    TileSpec m_spec;
};

[[nodiscard]] TileSpec::Art iconArt(Icon icon, int count = 1);
[[nodiscard]] TileSpec::Art emojiArt(const QString& emoji);

} // namespace memorygame
