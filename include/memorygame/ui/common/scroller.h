#pragma once

#include <QScrollArea>

namespace memorygame {

/// A scroll area without a frame that keeps the keyboard's focus in view, and takes no keys itself.
class Scroller : public QScrollArea {
    Q_OBJECT

public:
    explicit Scroller(QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace memorygame
