#pragma once

#include <QStringList>

namespace memorygame {

// These functions read the HTML, Markdown and Anki markup in a field.

/// Keeps line breaks, superscripts and subscripts, and puts ruby text in brackets.
[[nodiscard]] QString htmlToText(QString html);

[[nodiscard]] bool looksLikeHtml(const QString& field);

/// Removes `*`, `_` and backticks around words.
[[nodiscard]] QString withoutEmphasis(QString markdown);

/// Removes Anki's references to sounds and to speech.
[[nodiscard]] QString withoutAnkiTags(QString field);

/// The first picture and the first sound that an Anki field names.
struct FieldMedia {
    QString picture;
    /// The picture's alternative text.
    QString pictureName;
    QString sound;

    [[nodiscard]] static FieldMedia of(const QString& field);
    [[nodiscard]] bool isEmpty() const { return picture.isEmpty() && sound.isEmpty(); }
};

/// One pair for each number of Anki's cloze deletions: the text with a gap, and what fills it.
[[nodiscard]] QList<std::pair<QString, QString>> clozePairs(const QString& text);

} // namespace memorygame
