#pragma once

#include "memorygame/engine/types.h"
#include "memorygame/ui/common/dialog.h"

#include <optional>

class QLineEdit;

namespace memorygame {

/// Asks for a deal number.
class DealDialog : public Dialog {
    Q_OBJECT

public:
    DealDialog(DealNumber current, QWidget* parent);

    /// Empty while what is typed is no deal number, and then it cannot be accepted.
    [[nodiscard]] std::optional<DealNumber> deal() const;
    void accept() override;

private:
    QLineEdit* m_number;
};

} // namespace memorygame
