#pragma once

#include <QJsonObject>

namespace memorygame {

/// A file of resources/web, such as "page.css".
[[nodiscard]] QString pageFile(const QString& name);

/// Drops the comments and indentation of a script or a style sheet, which are a third of its size.
[[nodiscard]] QString compacted(QString code);

/// The scripts of these folders as one. The last folder's main.js comes last, so a browser that is too old
/// for any of them runs none.
[[nodiscard]] QString pageScript(const QStringList& folders);

/// The translations into the game's language of every text that the script asks for.
[[nodiscard]] QJsonObject pageTexts(const QString& script);

} // namespace memorygame
