// The decks of memory games: our own, H5P's and Sugar's.

#include "memorygame/decks/deck_file.h"
#include "memorygame/import/field_markup.h"
#include "memorygame/import/line_notes.h"
#include "memorygame/import/package.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/platform/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace memorygame {
namespace {

/// Adds the entry unless a side is blank or too long.
void addIfPlayable(const Entry& entry, int number, Reading& reading, LineNotes& notes) {
    if (entry.front.isBlank() || entry.back.isBlank())
        notes.add(number, Text::tr("Card %1 was skipped: one side is missing."));
    else if (!fitsOnACard(entry.front.text) || !fitsOnACard(entry.back.text))
        notes.add(number, Text::tr("Card %1 was skipped: a side has more than 200 characters."));
    else
        reading.entries.append(entry);
}

QJsonObject objectIn(Package& package, const QString& name) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(package.read(name), &error);
    if (error.error != QJsonParseError::NoError)
        package.failAsDamaged(name, error.errorString());
    return document.object();
}

QString plainH5pText(const QJsonValue& html) {
    constexpr qsizetype longest = 2000;
    return withoutFlags(htmlToText(html.toString().left(longest)))
        .simplified()
        .normalized(QString::NormalizationForm_C);
}

QString h5pCredit(const QJsonValue& rights) {
    QStringList parts{plainH5pText(rights[u"title"]), plainH5pText(rights[u"author"])};
    for (const auto& author : rights[u"authors"].toArray())
        parts.append(plainH5pText(author.toObject().value("name")));
    const QString licence = plainH5pText(rights[u"license"]);
    if (licence != "U") // U is undisclosed
        parts.append((licence + ' ' + plainH5pText(rights[u"version"])).trimmed());
    parts.append(plainH5pText(rights[u"source"]));
    parts.removeAll(QString());
    return parts.size() > 1 || rights[u"title"].isUndefined() ? parts.join(", ") : QString();
}

Side h5pSide(Package& package, const QJsonValue& image, const QJsonValue& sounds, const QString& name,
             QStringList& credits) {
    const QJsonValue sound = sounds.isArray() ? sounds[0] : sounds;
    const QString picturePath = image[u"path"].toString();
    const QString soundPath = sound[u"path"].toString();
    credits << h5pCredit(image[u"copyright"]) << h5pCredit(sound[u"copyright"]);
    const QString& path = picturePath.isEmpty() ? soundPath : picturePath;
    return {.name = shortName(name.isEmpty() ? spokenName(path) : name),
            .picture = package.picture("content/" + picturePath, picturePath),
            .sound = package.sound("content/" + soundPath, soundPath)};
}

Side sugarSide(Package& package, const QXmlStreamAttributes& pair, const QString& letter) {
    const QString picture = pair.value(letter + "img").toString();
    const QString sound = pair.value(letter + "snd").toString();
    Side side = Side::ofText(
        pair.value(letter + "char").toString().simplified().normalized(QString::NormalizationForm_C));
    side.picture = package.picture("images/" + picture, picture);
    side.sound = package.sound("sounds/" + sound, sound);
    if (side.text.isEmpty())
        side.name = spokenName(side.picture.isEmpty() ? sound : picture);
    return side;
}

} // namespace

Reading readSharedDeck(Package& package) {
    const auto [deck, problem] = deckFromJson(package.read("deck.json"), DeckId("shared"));
    if (!deck) {
        package.fail(Text::tr("This deck cannot be used. %1").arg(problem));
        return {};
    }
    Reading reading{.title = deck->title,
                    .about = deck->about,
                    .edition = deck->isAsReceived() ? deck->source.edition : deck->edition,
                    .opening = deck->opening};
    if (deck->isAsReceived() && !reading.edition.isDated() && reading.edition.fileTime == 0) // version 3
        reading.edition.fileTime = package.timeOf("deck.json");
    LineNotes notes;
    for (int index = 0; index < deck->entries.size() && package.goesOn(index, deck->entries.size());
         ++index) {
        Entry entry = deck->entries[index];
        for (Side* side : {&entry.front, &entry.back}) {
            side->picture = package.copiedPicture(fileOf(side->picture));
            side->sound = package.sound(fileOf(side->sound), fileOf(side->sound));
        }
        addIfPlayable(entry, index + 1, reading, notes);
    }
    reading.notes = notes.all();
    return reading;
}

Reading readH5p(Package& package) {
    const QJsonObject about = objectIn(package, "h5p.json");
    if (const QString kind = about["mainLibrary"].toString(); kind != "H5P.MemoryGame")
        package.fail(Text::tr("This H5P file is not a Memory Game, but “%1”.").arg(kind.left(80)));
    const QJsonArray cards = objectIn(package, "content/content.json").value("cards").toArray();
    Reading reading{.title = plainH5pText(about["title"])};
    QStringList credits{h5pCredit(about)};
    LineNotes notes;
    for (int index = 0; index < cards.size() && index <= Deck::maxRows && package.goesOn(index, cards.size());
         ++index) {
        const QJsonValue card = cards[index];
        const QString name =
            plainH5pText(card[u"imageAlt"].toString().isEmpty() ? card[u"description"] : card[u"imageAlt"]);
        Entry entry = Entry::of(h5pSide(package, card[u"image"], card[u"audio"], name, credits));
        const QString matchName = plainH5pText(card[u"matchAlt"]);
        const Side match = h5pSide(package, card[u"match"], card[u"matchAudio"],
                                   matchName.isEmpty() ? name : matchName, credits);
        if (card[u"match"][u"path"].isString() || !match.sound.isEmpty())
            entry.back = match;
        addIfPlayable(entry, index + 1, reading, notes);
    }
    credits.removeAll(QString());
    credits.removeDuplicates();
    reading.about.credits = credits.join("; ").left(DeckAbout::maxCreditsLength);
    reading.notes = notes.all();
    return reading;
}

Reading readSugar(Package& package) {
    QXmlStreamReader xml(package.read("game.xml"));
    if (xml.readNextStartElement() && xml.name() != u"memorize")
        package.fail(Text::tr("This archive has a game.xml, but is not a game of Sugar Memorize."));
    Reading reading{.title = xml.attributes().value("name").toString()};
    LineNotes notes;
    for (int number = 1;
         reading.entries.size() <= Deck::maxRows && package.goesOn() && xml.readNextStartElement();
         xml.skipCurrentElement()) {
        if (xml.name() == u"pair")
            addIfPlayable(
                {sugarSide(package, xml.attributes(), "a"), sugarSide(package, xml.attributes(), "b")},
                number++, reading, notes);
    }
    if (xml.hasError())
        package.failAsDamaged("game.xml", xml.errorString());
    reading.notes = notes.all();
    return reading;
}

} // namespace memorygame
