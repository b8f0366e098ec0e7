#include "memorygame/moving/merge_lines.h"

#include "memorygame/platform/files.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonValue>

namespace memorygame {
namespace {

QByteArrayList linesOf(const QByteArray& text) {
    QByteArrayList lines = text.split('\n');
    lines.removeAll(QByteArray());
    return lines;
}

} // namespace

MergedLines mergeLines(const QString& path, const QByteArray& lines, QStringView time) {
    const disk::Lock lock(path);
    const disk::Contents stored = disk::readIfThere(path);
    const QByteArrayList own = linesOf(stored.bytes);
    QHash<QByteArray, int> unmatched;
    for (const QByteArray& line : own)
        ++unmatched[line];
    QByteArrayList missing;
    for (const QByteArray& line : linesOf(lines)) {
        if (unmatched[line]-- <= 0)
            missing.append(line);
    }
    if (missing.isEmpty() || !stored.error.isEmpty())
        return {.error = stored.error};

    const auto timeOf = [time](const QByteArray& line) {
        return QJsonDocument::fromJson(line)[time].toString();
    };
    QByteArray merged;
    auto next = own.begin();
    for (const QByteArray& line : std::as_const(missing)) {
        for (const QString then = timeOf(line); next != own.end() && timeOf(*next) <= then; ++next)
            merged += *next + '\n';
        merged += line + '\n';
    }
    for (; next != own.end(); ++next)
        merged += *next + '\n';
    const QString error = disk::write(path, merged);
    return {error.isEmpty() ? static_cast<int>(missing.size()) : 0, error};
}

} // namespace memorygame
