#pragma once

#include "memorygame/decks/shared_media.h"

#include <QJsonObject>

namespace memorygame {

struct Rules;

/// Turns a deck's cards into what the page holds: the data for its script, and a plain list that has the
/// pictures and sounds.
class PageCards {
public:
    /// A page with more bytes of pictures and sounds than this would be too much for a phone.
    static constexpr qint64 mostMediaBytes = 150'000'000;

    PageCards(const DeckLibrary& library, bool smallPictures) : m_media(library, smallPictures) {}

    /// Adds each entry to the list, unless there are too many bytes. Returns why it failed, or nothing.
    [[nodiscard]] QString list(const Deck& deck, const Progress& progress);
    /// For a deck that has been listed, or is made from the sides of one.
    [[nodiscard]] QJsonObject modeOf(const Deck& deck, const Rules& rules);

    [[nodiscard]] bool hasTooMuch() const { return m_media.bytes() > mostMediaBytes; }
    /// The rows of an HTML table.
    [[nodiscard]] const QByteArray& rows() const { return m_rows; }
    [[nodiscard]] QStringList notes() const { return m_media.notes(); }

private:
    [[nodiscard]] QByteArray cellOf(const Side& side, const QString& language, int columns);
    /// The attributes that hold a file. Empty if the list has the file already.
    [[nodiscard]] QByteArray embedded(const MediaKey& key);
    [[nodiscard]] QJsonObject toJson(const Side& side, const QString& language, const QString& spoken) const;

    SharedMedia m_media;
    QByteArray m_rows;
    /// The id of the element in the list that holds each file.
    QHash<MediaKey, QString> m_ids;
    QString m_error;
};

/// A side's texts, without its picture and sound. `spoken` is its name in speech.
[[nodiscard]] QJsonObject sideToJson(const Side& side, const QString& language, const QString& spoken);
/// What the page calls the shape of cards with these sides.
[[nodiscard]] QString shapeKeyOf(const QList<Side>& sides);
/// Its width over its height.
[[nodiscard]] double ratioOfPicture(const QString& path);
/// For a file of SharedMedia.
[[nodiscard]] QByteArray mediaTypeOf(const QString& file);

[[nodiscard]] QJsonObject rulesToJson(const Rules& rules);

} // namespace memorygame
