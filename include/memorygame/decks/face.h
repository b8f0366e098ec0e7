#pragma once

#include <QString>

namespace memorygame {

/// What one card shows and is called.
struct Face {
    enum class Kind { Text, Letter, Emoji, Picture };

    Kind kind = Kind::Text;
    /// The text or the emoji. For a picture, its key: a path within the deck library, or a GIPHY id.
    QString content;
    QString name;

    [[nodiscard]] static Face text(const QString& text) { return {Kind::Text, text, text}; }

    /// For a picture of the library: its file's name, which is the same for the same pixels.
    [[nodiscard]] QString pictureFile() const { return content.section('/', -1); }

    /// Kind and content in one string, as stored games keep them.
    [[nodiscard]] QString notation() const;
    /// A notation that is not understood gives the name as text.
    [[nodiscard]] static Face fromNotation(const QString& notation, const QString& name);

    bool operator==(const Face&) const = default;
};

} // namespace memorygame
