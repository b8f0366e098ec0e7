#pragma once

#include <QString>

namespace memorygame {

/// While it lives, the disk below a folder fills up after a number of writes, in all code of this process,
/// Qt's included. Making a folder, a link or a new name counts as a write. The first write that does not fit
/// is cut short, and the later ones get the kernel's own refusal from /dev/full. Linux only.
class FullDisk {
public:
    FullDisk(const QString& folder, int writesThatFit);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

    [[nodiscard]] static bool hasRefused();
};

} // namespace memorygame
