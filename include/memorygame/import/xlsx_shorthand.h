#pragma once

#include <QByteArray>

#include <string>
#include <string_view>

namespace memorygame {

/// A PieceFilter for an .xlsx, whose sheets can have a million cells that Qt's parser would take many seconds
/// over. It drops the rows that have only formatting. Cells and shared strings of the plainest form become
/// the lines of a `plain` element: a cell as its reference, style, type and value with tabs between them.
/// Anything else is passed on as it is.
class XlsxShorthand {
public:
    QByteArray operator()(const QByteArray& piece);

private:
    bool takeCell(std::string_view& xml);
    bool takeString(std::string_view& xml);
    bool takeRowTag(std::string_view& xml);
    void write(std::string_view text, bool isPlain);

    QByteArray m_input;
    QByteArray m_output;
    /// These wait until their row turns out to hold something.
    std::string m_rowStart;
    std::string m_emptyCell;
    bool m_isInPlain = false;
};

} // namespace memorygame
