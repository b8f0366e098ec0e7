#include "memorygame/room/served_cards.h"

#include "memorygame/platform/files.h"
#include "memorygame/room/door.h"
#include "memorygame/web/page_cards.h"

namespace memorygame {
namespace {

/// Without the texts, which may be translated or numbered by the time that the card is shown.
QString mediaOf(const Side& side) {
    return Side{.picture = side.picture, .sound = side.sound, .crop = side.crop}.notation();
}

} // namespace

ServedCards::ServedCards(const QList<Side>& sides, const DeckLibrary& library, const Progress& progress) {
    SharedMedia shared(library, true);
    for (const Side& side : sides) {
        Entry entry = Entry::of(side);
        if (!progress(0, 0) || !entry.hasMedia() || !shared.take(entry).isEmpty())
            continue;
        QJsonObject& media = m_media[mediaOf(side)];
        if (const QString path = shared.pathOf(entry.front.picture); !path.isEmpty())
            media["picture"] = QJsonObject{{"source", serve(path)}, {"ratio", ratioOfPicture(path)}};
        if (const QString path = shared.pathOf(entry.front.sound); !path.isEmpty())
            media["sound"] = serve(path);
    }
}

QString ServedCards::serve(const QString& path) {
    QString& address = m_addresses[path];
    if (address.isEmpty()) {
        address = "/card/" + newSecret();
        m_files.insert(address, {mediaTypeOf(path), disk::read(path).bytes});
    }
    return address;
}

QJsonObject ServedCards::toJson(const Side& side, const QString& language, const QString& spoken) const {
    QJsonObject json = sideToJson(side, language, spoken);
    const QJsonObject media = m_media.value(mediaOf(side));
    for (const QString& key : media.keys())
        json[key] = media[key];
    return json;
}

} // namespace memorygame
