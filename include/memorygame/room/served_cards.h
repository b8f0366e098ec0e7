#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/room/room_server.h"

#include <QJsonObject>

namespace memorygame {

/// The pictures and sounds of the cards in play. Each has a random address, which a device learns only with
/// a card that is face up.
class ServedCards {
public:
    ServedCards() = default;
    /// Slow, so call it in the background. A card whose files cannot be read is left with its name.
    ServedCards(const QList<Side>& sides, const DeckLibrary& library, const Progress& progress);

    [[nodiscard]] const ServedFiles& files() const { return m_files; }
    /// The side as the page shows it, for sideToJson()'s other arguments.
    [[nodiscard]] QJsonObject toJson(const Side& side, const QString& language, const QString& spoken) const;

private:
    /// Returns the address.
    [[nodiscard]] QString serve(const QString& path);

    ServedFiles m_files;
    /// By the path of a file.
    QHash<QString, QString> m_addresses;
    /// The addresses of each side's picture and sound.
    QHash<QString, QJsonObject> m_media;
};

} // namespace memorygame
