#pragma once

#include "memorygame/ui/common/dialog.h"

namespace memorygame {

/// How to play, with every key.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    /// `keys` has each key with what it does.
    HelpDialog(const QList<std::pair<QString, QString>>& keys, QWidget* parent);

private:
    [[nodiscard]] static QString rules();
    [[nodiscard]] static QString keyList(const QList<std::pair<QString, QString>>& keys);
};

} // namespace memorygame
