#include "memorygame/decks/side.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace memorygame {
namespace {

/// In the order of Side::Style.
QStringList styleKeys() {
    return {"text", "letter", "emoji"};
}

} // namespace

QString Side::notation() const {
    if (picture.isEmpty() && sound.isEmpty())
        return styleKeys().at(static_cast<int>(style)) + ':' + text;
    if (text.isEmpty() && sound.isEmpty())
        return "picture:" + picture;
    const QJsonObject parts{{"text", text}, {"picture", picture}, {"sound", sound}};
    return "side:" + QString::fromUtf8(QJsonDocument(parts).toJson(QJsonDocument::Compact));
}

Side Side::fromNotation(const QString& notation, const QString& name) {
    const QString kind = notation.section(':', 0, 0);
    const QString content = notation.section(':', 1);
    Side side{.name = name};
    if (const qsizetype style = styleKeys().indexOf(kind); style >= 0) {
        side.text = content;
        side.style = static_cast<Style>(style);
    } else if (kind == "picture") {
        side.picture = content;
    } else if (kind == "side") {
        const QJsonObject parts = QJsonDocument::fromJson(content.toUtf8()).object();
        side = {parts["text"].toString(), name, parts["picture"].toString(), parts["sound"].toString()};
    }
    return side.text.isEmpty() && side.picture.isEmpty() && side.sound.isEmpty() ? ofText(name) : side;
}

} // namespace memorygame
