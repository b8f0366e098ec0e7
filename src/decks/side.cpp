#include "memorygame/decks/side.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace memorygame {

QString notationOf(const Side& side) {
    Side anywhere = side;
    anywhere.picture = fileOf(side.picture);
    anywhere.sound = fileOf(side.sound);
    return anywhere.notation() + '\t' + side.name;
}

QStringList styleKeys() {
    return {"text", "letter", "emoji"};
}

QJsonArray cropToJson(const QRect& crop) {
    return {crop.x(), crop.y(), crop.width(), crop.height()};
}

QRect cropFromJson(const QJsonArray& json) {
    const auto part = [&](int index) { return std::clamp(json.at(index).toInt(), 0, Side::cropScale); };
    const QRect crop =
        QRect(part(0), part(1), part(2), part(3)) & QRect(0, 0, Side::cropScale, Side::cropScale);
    return crop.isEmpty() ? QRect() : crop;
}

QRect Side::cropOf(QSize size) const {
    if (crop.isNull())
        return {{}, size};
    const QPoint corner(crop.x() * size.width() / cropScale, crop.y() * size.height() / cropScale);
    return {corner, QSize(crop.width() * size.width() / cropScale, crop.height() * size.height() / cropScale)
                        .expandedTo({1, 1})};
}

Side Side::silenced() const {
    Side side = isOnlySound() ? ofText(name) : *this;
    side.sound.clear();
    return side;
}

QString Side::notation() const {
    if (picture.isEmpty() && sound.isEmpty())
        return styleKeys().at(static_cast<int>(style)) + ':' + text;
    if (text.isEmpty() && sound.isEmpty() && crop.isNull())
        return "picture:" + picture;
    QJsonObject parts{{"text", text}, {"picture", picture}, {"sound", sound}};
    if (!crop.isNull())
        parts.insert("crop", cropToJson(crop));
    if (style != Style::Plain)
        parts.insert("style", styleKeys().at(static_cast<int>(style)));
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
        side = {parts["text"].toString(),
                name,
                parts["picture"].toString(),
                parts["sound"].toString(),
                static_cast<Style>(std::max<qsizetype>(0, styleKeys().indexOf(parts["style"].toString()))),
                cropFromJson(parts["crop"].toArray())};
    }
    return side.isBlank() ? ofText(name) : side;
}

} // namespace memorygame
