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

    /// Empty while the text is not a valid deal number, in which case the dialog cannot be accepted.
    [[nodiscard]] std::optional<DealNumber> deal() const;
    void accept() override;

private:
    QLineEdit* m_number;
};

} // namespace memorygame
