#include "memorygame/decks/distinct_names.h"

namespace memorygame {

QString DistinctNames::take(const QString& wanted) {
    QString name = wanted;
    while (m_taken.contains(name.toCaseFolded()))
        name = wanted + ' ' + QString::number(++m_taken[wanted.toCaseFolded()]);
    m_taken.insert(name.toCaseFolded(), 1);
    return name;
}

} // namespace memorygame
