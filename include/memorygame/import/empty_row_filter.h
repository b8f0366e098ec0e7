#pragma once

#include <QByteArray>

namespace memorygame {

/// A PieceFilter that drops the rows of an .xlsx sheet which have formatting and nothing else. A column that
/// is formatted to its end has a million, and parsing them would take many times as long.
class EmptyRowFilter {
public:
    QByteArray operator()(const QByteArray& piece);

private:
    /// What has been neither passed on nor dropped: a row that is empty so far, or half a tag.
    QByteArray m_held;
    qsizetype m_scanned = 0;
    bool m_isInEmptyRow = false;
};

} // namespace memorygame
