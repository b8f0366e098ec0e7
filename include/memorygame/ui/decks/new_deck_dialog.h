#pragma once

#include "memorygame/import/deck_source.h"
#include "memorygame/ui/common/dialog.h"

namespace memorygame {

/// Asks what a new deck is to be made from.
class NewDeckDialog : public Dialog {
    Q_OBJECT

public:
    explicit NewDeckDialog(QWidget* parent);

signals:
    /// The dialog closes after either signal.
    void typingChosen();
    void sourceChosen(const memorygame::DeckSource& source);

private:
    void choose(const DeckSource& source);
    void paste();
};

} // namespace memorygame
