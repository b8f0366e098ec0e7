#pragma once

#include "memorygame/ui/dialogs/dialog.h"

class QLineEdit;

namespace memorygame {

class Session;

/// Asks for a deal number, and starts that game.
class DealDialog : public Dialog {
    Q_OBJECT

public:
    DealDialog(Session& session, QWidget* parent);
    void accept() override;

private:
    Session& m_session;
    QLineEdit* m_number;
};

} // namespace memorygame
