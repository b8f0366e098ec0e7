#pragma once

#include <QHash>
#include <QString>

namespace memorygame {

/// Maps the name of each picture and sound to its file in an Anki package. Empty if the index is damaged.
[[nodiscard]] QHash<QString, QString> ankiMediaFromJson(const QByteArray& json);
[[nodiscard]] QHash<QString, QString> ankiMediaFromProtobuf(QByteArrayView message);

/// The string in a field of a protobuf message, such as a card's template. Empty if there is none.
[[nodiscard]] QString protobufText(QByteArrayView message, quint64 field);

} // namespace memorygame
