#pragma once

#include <QHash>
#include <QString>

namespace memorygame {

/// Maps the name of each picture and sound to its file in an Anki package. Empty if the index is damaged.
[[nodiscard]] QHash<QString, QString> ankiMediaFromJson(const QByteArray& json);
[[nodiscard]] QHash<QString, QString> ankiMediaFromProtobuf(QByteArrayView message);

} // namespace memorygame
