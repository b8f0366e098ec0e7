#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace memorygame {

/// What stands between the columns of a list.
struct Separator {
    /// Those up to ColonAndSpace are detected, and are preferred in this order. With Line, the two sides are
    /// on alternate lines.
    enum Kind {
        Tab,
        Semicolon,
        TightComma,
        Equals,
        Dash,
        Comma,
        Pipe,
        ColonAndSpace,
        Colon,
        Space,
        Line,
        None,
        Text
    };

    Kind kind = None;
    /// For Text.
    QString text;

    /// "tab", "space", "line", or else the text itself.
    [[nodiscard]] static Separator fromOption(const QString& option);
    [[nodiscard]] QString title() const;

    bool operator==(const Separator&) const = default;
};

/// Which columns of a table hold the two sides, from 0, as they stand in the file. With one column for both,
/// the pairs are identical.
struct Columns {
    qsizetype front = 0;
    qsizetype back = 1;

    bool operator==(const Columns&) const = default;
};

/// How a table is to be read. What is not set is guessed.
struct ReadOptions {
    /// Further columns are not read: a line of a million commas must not cost a million strings.
    static constexpr qsizetype maxColumns = 64;

    QString sheet;
    std::optional<Separator> separator;
    std::optional<bool> header;
    std::optional<Columns> columns;
    bool removesHtml = false;
    /// A spreadsheet's hidden rows and columns. One of `columns` is read in any case.
    bool readsHidden = false;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace memorygame
