#pragma once

#include <QJsonObject>

namespace memorygame {

/// A file of resources/web, such as "page.css".
[[nodiscard]] QString pageFile(const QString& name);

/// Drops the comments and indentation of a script or a style sheet, which are a third of its size.
[[nodiscard]] QString compacted(QString code);

/// All the page's scripts as one.
[[nodiscard]] QString pageScript();

/// The translations into the game's language of every text that the script asks for.
[[nodiscard]] QJsonObject pageTexts();

} // namespace memorygame
