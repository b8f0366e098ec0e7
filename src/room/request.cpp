#include "memorygame/room/request.h"

#include "memorygame/engine/rules.h"
#include "memorygame/storage/people.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace memorygame {
namespace {

/// Joiners stay between other characters, because Persian and emoji need them. Accents stay up to three deep.
QString visibleName(const QString& typed) {
    static const QRegularExpression unseen(
        R"([^\P{C}\s\x{200C}\x{200D}]|[\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}]|(?<=\p{M}{3})\p{M})");
    static const QRegularExpression anySign(R"([\p{L}\p{N}\p{S}])");
    const QString name = cleanName(QString::fromUtf8(typed.toUtf8()).remove(unseen));
    return name.contains(anySign) ? name : QString();
}

/// A keyboard may have digits of its own.
QString digitsIn(const QString& typed) {
    QString digits;
    for (const QChar sign : typed) {
        if (sign.isDigit())
            digits += QString::number(sign.digitValue());
    }
    return digits;
}

} // namespace

DeviceRequest readRequest(const QByteArray& message) {
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    if (const Position position = json[u"press"].toInt(-1); position >= 0 && position < BoardSpec::maxCards)
        return PressRequest{json[u"board"].toInt(), position};
    if (json[u"seat"].isString())
        return ReturnRequest{json[u"seat"].toString()};
    if (!json[u"name"].isString())
        return {};
    const QList<Person> faces = People::suggestions();
    const QString emoji = json[u"emoji"].toString();
    return JoinRequest{visibleName(json[u"name"].toString()),
                       std::ranges::count(faces, emoji, &Person::emoji) > 0 ? emoji : faces.first().emoji,
                       digitsIn(json[u"code"].toString())};
}

} // namespace memorygame
