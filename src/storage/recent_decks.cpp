#include "memorygame/storage/recent_decks.h"

#include "memorygame/platform/files.h"

namespace memorygame {

QStringList RecentDecks::read() const {
    return QString::fromUtf8(disk::read(m_path).bytes).split('\n', Qt::SkipEmptyParts);
}

void RecentDecks::add(const QStringList& newer, const QStringList& older) const {
    constexpr qsizetype mostKept = 50;
    const QStringList before = read();
    QStringList ids = newer + before + older;
    ids.removeDuplicates();
    if (ids.mid(0, mostKept) != before)
        (void)disk::write(m_path, ids.mid(0, mostKept).join('\n').toUtf8() + '\n', {.waitsForDisk = false});
}

} // namespace memorygame
