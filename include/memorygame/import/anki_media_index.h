#pragma once

#include <QHash>
#include <QString>

namespace memorygame {

/// For each picture and sound of an Anki package, by its name, the file that holds it. Empty if the index is
/// damaged.
[[nodiscard]] QHash<QString, QString> ankiMediaFromJson(const QByteArray& json);
[[nodiscard]] QHash<QString, QString> ankiMediaFromProtobuf(QByteArrayView message);

} // namespace memorygame
