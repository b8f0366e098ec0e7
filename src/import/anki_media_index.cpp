#include "memorygame/import/anki_media_index.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <optional>

namespace memorygame {
namespace {

std::optional<quint64> takeVarint(QByteArrayView& bytes) {
    quint64 value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.isEmpty(); shift += 7) {
        const auto byte = static_cast<uchar>(bytes.front());
        bytes = bytes.sliced(1);
        value |= quint64{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

/// Returns the values of one protobuf field. The other fields are numbers or strings.
QList<QByteArrayView> valuesOf(QByteArrayView message, quint64 field) {
    constexpr quint64 withLength = 2;
    QList<QByteArrayView> values;
    while (!message.isEmpty()) {
        const std::optional<quint64> tag = takeVarint(message);
        const std::optional<quint64> value = takeVarint(message);
        const bool hasLength = tag && *tag % 8 == withLength;
        if (!tag || !value || (hasLength && *value > static_cast<quint64>(message.size())))
            return {};
        if (hasLength && *tag / 8 == field)
            values.append(message.first(static_cast<qsizetype>(*value)));
        if (hasLength)
            message = message.sliced(static_cast<qsizetype>(*value));
    }
    return values;
}

} // namespace

QHash<QString, QString> ankiMediaFromJson(const QByteArray& json) {
    QHash<QString, QString> files;
    const QJsonObject index = QJsonDocument::fromJson(json).object();
    for (auto file = index.begin(); file != index.end(); ++file)
        files.insert(file.value().toString().normalized(QString::NormalizationForm_C), file.key());
    return files;
}

QHash<QString, QString> ankiMediaFromProtobuf(QByteArrayView message) {
    QHash<QString, QString> files;
    int position = 0;
    for (const QByteArrayView file : valuesOf(message, 1))
        files.insert(protobufText(file, 1).normalized(QString::NormalizationForm_C),
                     QString::number(position++));
    return files;
}

QString protobufText(QByteArrayView message, quint64 field) {
    return QString::fromUtf8(valuesOf(message, field).value(0));
}

} // namespace memorygame
