#include "memorygame/web/page_cards.h"

#include "memorygame/decks/same_pair.h"
#include "memorygame/engine/rules.h"
#include "memorygame/narration/card_names.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/paint/grid.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"
#include "memorygame/web/result_code.h"

#include <QImageReader>
#include <QJsonArray>

namespace memorygame {
namespace {

/// For each entry, a number for each appearance that it shares with another.
QList<QJsonArray> sharedLooksOf(const QList<Entry>& entries) {
    QHash<QString, QList<qsizetype>> entriesWith;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        for (const QString& appearance : appearancesOf(entries[index]))
            entriesWith[appearance].append(index);
    }
    QList<QList<qsizetype>> groups = entriesWith.values();
    groups.removeIf([](const QList<qsizetype>& group) { return group.size() == 1; });
    std::sort(groups.begin(), groups.end()); // so that one deck always gives the same file
    QList<QJsonArray> looks(entries.size());
    for (int look = 0; look < groups.size(); ++look) {
        for (const qsizetype index : groups.at(look))
            looks[index].append(look);
    }
    return looks;
}

} // namespace

QString PageCards::list(const Deck& deck, const Progress& progress) {
    const bool isTwoSided = deck.isTwoSided();
    for (qsizetype index = 0; index < deck.entries.size() && m_error.isEmpty() && !hasTooMuch(); ++index) {
        if (!progress(static_cast<int>(index), static_cast<int>(deck.entries.size())))
            return Text::tr("Sharing was cancelled.");
        Entry entry = deck.entries[index];
        if (QString problem = m_media.take(entry); !problem.isEmpty())
            return problem;
        const bool isAlike = entry.front == entry.back;
        m_rows += "<tr>" + cellOf(entry.front, deck.about.frontLanguage, isAlike && isTwoSided ? 2 : 1);
        m_rows += (isAlike ? QByteArray() : cellOf(entry.back, deck.about.backLanguage, 1)) + "</tr>\n";
    }
    return m_error;
}

QByteArray PageCards::cellOf(const Side& side, const QString& language, int columns) {
    QByteArray cell = "<td dir=\"auto\"";
    if (columns > 1)
        cell += " colspan=\"2\"";
    if (!language.isEmpty())
        cell += " lang=\"" + language.toHtmlEscaped().replace('_', '-').toUtf8() + '"';
    cell += '>';
    const QByteArray picture = embedded(side.picture);
    if (!picture.isEmpty())
        cell += "<img loading=\"lazy\" alt=\"" + side.name.toHtmlEscaped().toUtf8() + "\" " + picture + '>';
    QString words = side.text.isEmpty() ? side.caption() : side.text;
    if (side.style == Side::Style::Emoji && side.name != side.text)
        words += ' ' + side.name;
    cell += words.toHtmlEscaped().toUtf8();
    if (const QByteArray sound = embedded(side.sound); !sound.isEmpty())
        cell += "<audio controls preload=\"none\" " + sound + "></audio>";
    return cell + "</td>";
}

QByteArray PageCards::embedded(const MediaKey& key) {
    if (key.isEmpty() || m_ids.contains(key))
        return {};
    const QString id = 'm' + QString::number(m_ids.size());
    m_ids.insert(key, id);
    const disk::Contents file = disk::read(m_media.pathOf(key));
    if (!file.error.isEmpty())
        m_error = Text::tr("%1 cannot be opened: %2.").arg(key, file.error);
    return "id=\"" + id.toUtf8() + "\" src=\"data:" + mediaTypeOf(key) + ";base64," + file.bytes.toBase64() +
           '"';
}

QJsonObject PageCards::modeOf(const Deck& deck, const Rules& rules) {
    QList<Entry> entries = deck.entries;
    numberPhotosOfOneName(entries);
    QList<Side> sides;
    for (Entry& entry : entries) {
        (void)m_media.take(entry); // list() has made the files
        sides << entry.front << entry.back;
    }
    const CardNames names(sides);
    const QList<QJsonArray> looks = sharedLooksOf(deck.entries);
    QJsonArray all;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const auto& [front, back, id, part] = entries.at(index);
        QJsonObject entry{{"front", toJson(front, deck.about.frontLanguage, names.of(front))},
                          {"looks", looks[index]}};
        if (back != front)
            entry["back"] = toJson(back, deck.about.backLanguage, names.of(back));
        if (const Entry& own = deck.entries[index]; rules.acrossHalves) {
            entry["keys"] = QJsonArray{keyOf(own.front), keyOf(own.back)};
            entry["tag"] = qint64{tagOf(own, deck.id)};
        }
        all.append(entry);
    }
    return {{"rules", rulesToJson(rules)}, {"shape", shapeKeyOf(sides)}, {"entries", all}};
}

QJsonObject sideToJson(const Side& side, const QString& language, const QString& spoken) {
    QJsonObject json{{"text", side.text}};
    if (const Side::Style style =
            side.picture.isEmpty() && isOneEmoji(side.text) ? Side::Style::Emoji : side.style;
        style != Side::Style::Plain)
        json["style"] = styleKeys().at(static_cast<int>(style));
    if (!language.isEmpty())
        json["language"] = QString(language).replace('_', '-');
    if (side.name != side.text)
        json["name"] = side.name;
    if (spoken != side.name)
        json["spoken"] = spoken;
    return json;
}

QJsonObject PageCards::toJson(const Side& side, const QString& language, const QString& spoken) const {
    QJsonObject json = sideToJson(side, language, spoken);
    if (!side.sound.isEmpty())
        json["sound"] = m_ids.value(side.sound);
    if (!side.picture.isEmpty()) {
        json["picture"] = m_ids.value(side.picture);
        json["ratio"] = ratioOfPicture(m_media.pathOf(side.picture));
    }
    return json;
}

QString shapeKeyOf(const QList<Side>& sides) {
    const Grid::Shape shape = Grid::shapeFor(sides, false);
    if (shape == Grid::Shape::Wide)
        return "wide";
    return shape == Grid::Shape::ForPicturesAndWords ? "picture" : "square";
}

double ratioOfPicture(const QString& path) {
    const QSizeF size = QImageReader(path).size();
    return size.width() / size.height();
}

QByteArray mediaTypeOf(const QString& file) {
    return file.endsWith(".wav") ? "audio/wav" : (file.endsWith(".png") ? "image/png" : "image/jpeg");
}

QJsonObject rulesToJson(const Rules& rules) {
    return {{"matchLock", qint64{rules.matchLock.count()}},
            {"missLock", qint64{rules.missLock.count()}},
            {"countsAtOnce", rules.countsAtOnce},
            {"openCards", rules.board.variant.openCards},
            {"acrossHalves", rules.acrossHalves}};
}

} // namespace memorygame
