#pragma once

#include <QMap>
#include <QRect>
#include <QStringList>

namespace memorygame {

/// Why a card cannot show what a cell showed. Its row is skipped with a note.
enum class Fault { Error, NoResult, NumberFormat, Formula, Occlusion, MissingFile };

/// Returns the character that flags a fault anywhere in a cell's text. It is one that no text may hold.
[[nodiscard]] QChar flagOf(Fault fault);
/// The note on the first fault that the text flags, with %1 for its line. Empty if there is none.
[[nodiscard]] QString noteOnFault(const QString& text);
[[nodiscard]] QString withoutFlags(QString text);

/// Whether the text is what a spreadsheet writes for an error, such as #N/A, in any language.
[[nodiscard]] bool isErrorValue(const QString& text);

/// Unshowable is text that means something else when plain: struck out, or in a font of symbols.
enum class Shift { None, Raised, Lowered, Unshowable };

/// Writes the text in Unicode's raised or lowered forms, or flags it if there are none for it.
[[nodiscard]] QString shifted(const QString& text, Shift shift);

/// The picture and the sound of a cell.
struct CellMedia {
    QString picture;
    QString sound;
    /// What the source calls them, if it says.
    QString name;
    /// Whether they are in the source's package. If not, they name files in or below its folder.
    bool isPacked = true;
    /// As in Side.
    QRect crop;

    [[nodiscard]] bool isEmpty() const { return picture.isEmpty() && sound.isEmpty(); }
};

struct Row {
    enum class Look {
        Plain,
        /// Bold or frozen, as headings often are.
        StandsOut,
        /// The format itself says that it is a heading.
        Heading
    };

    /// The line on which the row starts, from 1.
    int line = 0;
    /// The fields are trimmed, and have no enclosing quotes. There is one for each column with media.
    QStringList fields;
    QMap<qsizetype, CellMedia> media;
    /// Set if the format keeps a row's part apart from its fields.
    QString part;
    Look look = Look::Plain;
    /// Whether a quotation mark was read as text, and whether such a mark opened a field.
    bool hasLooseQuote = false;
    bool hasUnclosedQuote = false;
    /// Whether a quoted field holds both a line break and the separator, as it would between two ditto marks.
    bool mayEncloseRows = false;
    /// How many rows above it have the same text. readRows() sets it.
    int twinsAbove = 0;

    [[nodiscard]] bool has(qsizetype column) const {
        return column < fields.size() && (!fields[column].isEmpty() || media.contains(column));
    }
    [[nodiscard]] qsizetype filledFields() const;
    /// Whether it has two filled fields or more.
    [[nodiscard]] bool isWide() const { return filledFields() > 1; }
    /// All its fields, with tabs between them.
    [[nodiscard]] QString text() const;
    /// The text by which ReadOptions::rows knows it.
    [[nodiscard]] QString key() const;

    /// These two leave out what is empty, and columns beyond the limit. The text is cleaned like a list's.
    void setText(qsizetype column, const QString& text);
    void setMedia(qsizetype column, const CellMedia& cell);
};

/// Converts line ends to LF and no-break spaces to spaces, and removes zero-width spaces.
[[nodiscard]] QString withPlainSpaces(QString text);

} // namespace memorygame
