#include "memorygame/import/xlsx_shorthand.h"

#include <algorithm>
#include <array>
#include <utility>

namespace memorygame {
namespace {

using std::string_view;

/// Longer cells and tags are not plain.
constexpr std::size_t longestPlain = 1024;

// Each of these moves past what it looks for, if that comes next.

bool skip(string_view& xml, string_view text) {
    const bool isNext = xml.starts_with(text);
    xml.remove_prefix(isNext ? text.size() : 0);
    return isNext;
}

/// `opening` is "<" or "</". Some programs give every name a prefix.
bool skipTag(string_view& xml, string_view opening, string_view name) {
    string_view rest = xml;
    const bool isNext = skip(rest, opening) && (skip(rest, name) || (skip(rest, "x:") && skip(rest, name)));
    xml = isNext ? rest : xml;
    return isNext;
}

/// Stops at `end`, and at whatever only the parser can read.
string_view takePlainText(string_view& xml, char end) {
    const char* last = xml.data();
    const char* const limit = last + std::min(xml.size(), longestPlain);
    while (last < limit && *last != end && *last != '<' && *last != '&' &&
           static_cast<unsigned char>(*last) >= ' ')
        ++last;
    const string_view text(xml.data(), last);
    xml.remove_prefix(text.size());
    return text;
}

bool takeTextElement(string_view& xml, string_view& text) {
    if (!skipTag(xml, "<", "t") || !(skip(xml, ">") || skip(xml, R"( xml:space="preserve">)")))
        return false;
    text = takePlainText(xml, '<');
    return skipTag(xml, "</", "t>");
}

/// Returns false if the cell holds more than a value or a plain inline string.
bool takeCellContents(string_view& xml, string_view& value) {
    if (skip(xml, "/>") || skip(xml, " />"))
        return true;
    if (!skip(xml, ">"))
        return false;
    if (skipTag(xml, "<", "v>")) {
        value = takePlainText(xml, '<');
        return skipTag(xml, "</", "v>") && skipTag(xml, "</", "c>");
    }
    const bool isWhole =
        !skipTag(xml, "<", "is>") || (takeTextElement(xml, value) && skipTag(xml, "</", "is>"));
    return isWhole && skipTag(xml, "</", "c>");
}

} // namespace

QByteArray XlsxShorthand::operator()(const QByteArray& piece) {
    m_input += piece;
    string_view xml(m_input.constData(), m_input.size());
    // Until the part ends, the last of it waits for the next piece, so that no plain cell is cut in two.
    while (xml.size() > (piece.isEmpty() ? 0 : 2 * longestPlain)) {
        if (takeCell(xml) || takeString(xml) || takeRowTag(xml))
            continue;
        const string_view other = xml.substr(0, xml.find('<', 1));
        if (m_rowStart.empty() || other.find_first_not_of(" \t\r\n") != string_view::npos)
            write(other, false);
        xml.remove_prefix(other.size());
    }
    if (std::exchange(m_isInPlain, false)) // or the parser would hold all the strings at once
        m_output += "</plain>";
    m_input.remove(0, m_input.size() - static_cast<qsizetype>(xml.size()));
    return std::exchange(m_output, {});
}

bool XlsxShorthand::takeCell(string_view& xml) {
    static constexpr std::array<string_view, 3> attributes{" r=\"", " s=\"", " t=\""};
    std::array<string_view, attributes.size() + 1> fields;
    string_view rest = xml;
    if (!skipTag(rest, "<", "c"))
        return false;
    for (std::size_t index = 0; index < attributes.size();) {
        if (!skip(rest, attributes[index++]))
            continue;
        fields[index - 1] = takePlainText(rest, '"');
        if (!skip(rest, "\""))
            return false;
        index = 0; // they come in any order
    }
    if (fields.front().empty() || !takeCellContents(rest, fields.back()))
        return false;
    xml = rest;
    if (fields.back().empty()) { // it matters only to a next cell that has no reference
        m_emptyCell = fields.front();
        return true;
    }
    m_emptyCell.clear();
    for (const string_view& field : fields) {
        write(field, true);
        m_output += &field == &fields.back() ? '\n' : '\t';
    }
    return true;
}

bool XlsxShorthand::takeString(string_view& xml) {
    string_view rest = xml;
    string_view text;
    if (!skipTag(rest, "<", "si>") || !takeTextElement(rest, text) || !skipTag(rest, "</", "si>"))
        return false;
    xml = rest;
    write(text, true);
    m_output += '\n';
    return true;
}

/// A row without a number counts towards the next one's, so it stays.
bool XlsxShorthand::takeRowTag(string_view& xml) {
    string_view rest = xml;
    if (!m_rowStart.empty() && skipTag(rest, "</", "row>")) {
        m_rowStart.clear();
        m_emptyCell.clear();
    } else if (m_rowStart.empty() && skipTag(rest, "<", "row r=")) {
        const bool isEmpty = takePlainText(rest, '>').ends_with('/');
        if (!skip(rest, ">"))
            return false;
        m_rowStart = isEmpty ? string_view() : xml.substr(0, xml.size() - rest.size());
    } else {
        return false;
    }
    xml = rest;
    return true;
}

void XlsxShorthand::write(string_view text, bool isPlain) {
    const auto append = [this](string_view more, bool isPlainToo) {
        if (std::exchange(m_isInPlain, isPlainToo) != isPlainToo)
            m_output += isPlainToo ? "<plain>" : "</plain>";
        m_output.append(more.data(), static_cast<qsizetype>(more.size()));
    };
    if (!m_rowStart.empty())
        append(std::exchange(m_rowStart, {}), false);
    if (!m_emptyCell.empty())
        append(std::exchange(m_emptyCell, {}) + "\t\t\t\n", true);
    append(text, isPlain);
}

} // namespace memorygame
