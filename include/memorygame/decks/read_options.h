#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace memorygame {

/// What stands between the columns of a list.
struct Separator {
    /// Kinds up to ColonAndSpace are detected, and preferred in this order. Line means alternate lines.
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
    /// The separator itself, for the kind Text.
    QString text;

    bool operator==(const Separator&) const = default;
};

/// The file's columns that hold the two sides, from 0. One column for both makes identical pairs.
struct Columns {
    qsizetype front = 0;
    qsizetype back = 1;

    bool operator==(const Columns&) const = default;
};

/// What a row of a list is. A heading above the first card names the columns, and any other starts a part.
enum class RowRole { Card, Heading, LeftOut };

/// How a list or a sheet is to be read. What is not set is guessed.
struct ReadOptions {
    /// Further columns are not read: a line of a million commas must not cost a million strings.
    static constexpr qsizetype maxColumns = 64;

    /// The `sheet` that makes a part of each sheet. No sheet can have this name.
    static constexpr QLatin1String everySheet{"*"};
    static constexpr qsizetype noColumn = -1;

    QString sheet;
    /// A name that QStringDecoder knows, or empty for Unicode.
    QString encoding;
    std::optional<Separator> separator;
    std::optional<bool> header;
    std::optional<Columns> columns;
    /// The column that names each row's part, or noColumn.
    std::optional<qsizetype> partColumn;
    /// The rows that the player has marked. They are known by their text, which outlasts edits above them.
    QMap<QString, RowRole> rows;
    bool removesHtml = false;
    /// Whether to read a sheet's hidden rows and columns. A column named in `columns` is always read.
    bool readsHidden = false;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace memorygame
