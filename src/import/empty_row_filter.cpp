#include "memorygame/import/empty_row_filter.h"

#include <string_view>
#include <utility>

namespace memorygame {
namespace {

/// The name in the first tag of the text, without any prefix of one letter.
std::string_view tagName(std::string_view text) {
    std::size_t start = 0;
    while (text[start] != '<' && text[start] != '>')
        ++start;
    start += text[start] == '<' ? 1 : 0;
    start += text[start] == '/' ? 1 : 0;
    start += start + 2 < text.size() && text[start + 1] == ':' ? 2 : 0;
    std::size_t end = start;
    while (text[end] > '@')
        ++end;
    return text.substr(start, end - start);
}

} // namespace

QByteArray EmptyRowFilter::operator()(const QByteArray& piece) {
    constexpr qsizetype longestRow = qsizetype{1} << 20U; // 16,384 empty cells take half of that
    m_held += piece;
    const std::string_view text(m_held.constData(), m_held.size());
    QByteArray passed;
    std::size_t settled = 0;
    std::size_t from = m_scanned;
    for (std::size_t end = 0; (end = text.find('>', from)) != std::string_view::npos;) {
        const std::string_view tag = text.substr(from, end + 1 - from);
        const std::string_view name = tagName(tag);
        from = end + 1;
        if (m_isInEmptyRow && name.size() == 1 && name[0] == 'c')
            continue;
        // A row without a number counts towards the next one's.
        const bool opensRow = name == "row" && !m_isInEmptyRow && tag.find(" r=") != std::string_view::npos;
        const bool isDropped = name == "row" && (opensRow ? tag.ends_with("/>") : m_isInEmptyRow);
        m_isInEmptyRow = opensRow && !isDropped;
        if (!m_isInEmptyRow && !isDropped)
            passed.append(text.data() + settled, static_cast<qsizetype>(from - settled));
        settled = m_isInEmptyRow ? settled : from;
    }
    m_held.remove(0, static_cast<qsizetype>(settled));
    m_scanned = static_cast<qsizetype>(from - settled);
    return m_held.size() > longestRow ? passed + std::exchange(*this, {}).m_held : passed;
}

} // namespace memorygame
