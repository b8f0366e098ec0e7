#pragma once

#include <QHash>
#include <QString>

namespace memorygame {

/// Makes names distinct, in any letter case, by numbering repeats: "cat", "cat 2".
class DistinctNames {
public:
    QString take(const QString& wanted);

private:
    /// For each name that is taken, the last number that was tried with it.
    QHash<QString, int> m_taken;
};

} // namespace memorygame
