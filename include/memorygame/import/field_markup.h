#pragma once

#include "memorygame/import/row.h"

#include <QRegularExpression>

namespace memorygame {

// These functions read the HTML and Markdown in a field.

/// Keeps line breaks, shifts superscripts and subscripts as shifted() does, and puts ruby text in brackets.
[[nodiscard]] QString htmlToText(QString html);

[[nodiscard]] bool looksLikeHtml(const QString& field);

/// The first picture that the HTML shows, with its alternative text.
[[nodiscard]] CellMedia firstPictureIn(const QString& html);

[[nodiscard]] QString decodeEntities(const QString& text);

/// Removes `*`, `_` and backticks around words.
[[nodiscard]] QString withoutEmphasis(QString markdown);

inline constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;

/// Replaces each match with what the function makes of it.
[[nodiscard]] QString replaceEach(const QString& text, const QRegularExpression& pattern,
                                  const std::function<QString(const QRegularExpressionMatch&)>& replacement);

} // namespace memorygame
