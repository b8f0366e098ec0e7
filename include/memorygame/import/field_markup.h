#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace memorygame {

// What a field of a table may hold beside its words.

/// Plain text with the same lines, raised and lowered digits, and ruby text in brackets.
[[nodiscard]] QString htmlToText(QString html);

[[nodiscard]] bool looksLikeHtml(const QString& field);

/// Without `*`, `_` and backticks around words.
[[nodiscard]] QString withoutEmphasis(QString markdown);

/// Without Anki's references to sounds and to speech.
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
