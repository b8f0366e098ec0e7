#include "memorygame/cli/command_line.h"
#include "memorygame/cli/convert.h"
#include "memorygame/decks/built_in_decks.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/storage/locations.h"
#include "memorygame/web/web_page.h"
#include "support/pictures.h"
#include "support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

namespace memorygame {
namespace {

class Export : public testing::Test {
protected:
    /// Returns what is said about it.
    [[nodiscard]] QString run(const QStringList& options) const {
        const CommandLine line =
            parseCommandLine(QStringList{"memory-game", "--export", file} + options, library);
        QString said = line.error;
        if (QTextStream err(&said); said.isEmpty()) {
            const int exitCode = exportFromCommandLine(line, home, err);
            EXPECT_EQ(exitCode == 0, QFile::exists(file));
        }
        return said;
    }

    [[nodiscard]] static QJsonDocument dataIn(const QByteArray& html) {
        const QByteArray start = "id=\"deck\">";
        const QByteArray rest = html.mid(html.indexOf(start) + start.size());
        return QJsonDocument::fromJson(rest.left(rest.indexOf("</script>")));
    }

    [[nodiscard]] static QList<QImage> picturesIn(const QByteArray& html) {
        QList<QImage> pictures;
        for (const auto& match : QRegularExpression("image/jpeg;base64,([^\"]+)").globalMatch(QString(html)))
            pictures.append(QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())));
        return pictures;
    }

    [[nodiscard]] Deck read(const QString& path) const {
        return library.save(DeckImport::read(library, {.paths = {path}}, unwatched).result()).deck;
    }

    QTemporaryDir folder;
    Locations home{folder.filePath("settings.ini"), folder.filePath("data")};
    DeckLibrary library{home.decksFolder()};
    QString file = folder.filePath("out.html");
    QString units =
        writeFile(folder.filePath("private place/French.csv"),
                  "French,English,Unit\nun,one,1\ndeux,two,1\ntrois,three,1\nchat,cat,2\nchien,dog,2\n");
};

TEST_F(Export, OpensIntoTheChosenGameWithTheChosenPartAlone) {
    EXPECT_EQ(run({units, "--mode", "practice", "--part", "1", "--groups", "2"}), "");
    const QJsonDocument first = dataIn(readFile(file));
    EXPECT_EQ(first["opening"]["mode"].toString(), "practice");
    EXPECT_EQ(first["opening"]["pairs"].toInt(), 2);
    EXPECT_EQ(first["practice"]["entries"].toArray().size(), 3);
    for (const char* absent : {"chien", "private place", "French.csv"})
        EXPECT_FALSE(readFile(file).contains(absent)) << absent;

    EXPECT_EQ(run({units, "--mode", "classic", "--groups", "30"}), "");
    const QJsonDocument whole = dataIn(readFile(file));
    EXPECT_EQ(whole["opening"]["mode"].toString(), "classic");
    EXPECT_EQ(whole["opening"]["pairs"].toInt(), 5);
    EXPECT_EQ(whole["origin"], first["origin"]);
}

TEST_F(Export, RefusesWhatThePageCannotPlay) {
    EXPECT_THAT(run({units, "--mode", "daily"}), Mentions("one of: classic, practice"));
    EXPECT_THAT(run({units, "--group-size", "3"}), Mentions("not for a deck that is shared"));
    EXPECT_THAT(run({units, "--groups", "51"}), Mentions("from 2 to 50"));
    EXPECT_THAT(run({"--deck", "numbers", "--mode", "practice"}), Mentions("cannot be practised"));
    EXPECT_THAT(run({writeFile(folder.filePath("der.csv"), "der,Hund\nder,Mund\nder,Baum\n")}),
                Mentions("told apart"));
    EXPECT_FALSE(QFile::exists(file));
}

TEST_F(Export, HoldsEachPictureOnceAndOnlyWhatItsCardShows) {
    for (int number = 0; number < 2; ++number)
        writeFile(folder.filePath(QString("photos/Sam %1.png").arg(number)),
                  encoded(plainPicture(number, {700, 500}), "png"));
    Deck deck = read(folder.filePath("photos"));
    deck.owner = "0a1b2c3d4e5f";
    for (Entry& entry : deck.entries)
        entry.front.name = entry.back.name = "Sam";
    deck.entries[0].front.crop = deck.entries[0].back.crop = {0, 0, 100, 200};
    const auto sizesWith = [&](const PageOptions& options) {
        QList<QSize> sizes;
        for (const QImage& picture : picturesIn(WebPage::of(deck, library, options).html))
            sizes.append(picture.size());
        return sizes;
    };
    EXPECT_EQ(sizesWith({}), (QList<QSize>{{70, 100}, {700, 500}}));
    EXPECT_EQ(sizesWith({.smallPictures = true}), (QList<QSize>{{70, 100}, {384, 274}}));
    const QByteArray html = WebPage::of(deck, library, {}).html;
    EXPECT_EQ(dataIn(html)["classic"]["entries"][1]["front"]["name"].toString(), "Sam 2");
    EXPECT_FALSE(html.contains(deck.owner.toUtf8()) || html.contains(deck.id.text().toUtf8()));

    QFile::remove(library.mediaPath(deck.entries[1].front.picture));
    EXPECT_THAT(WebPage::of(deck, library, {}).error, Mentions("Its picture has gone"));
}

TEST_F(Export, TellsCardsApartAsTheDesktopDoes) {
    const Deck deck = read(writeFile(folder.filePath("d.csv"), "Essen,food\nessen,eat\nspeisen,eat\n"));
    const QJsonValue entries = dataIn(WebPage::of(deck, library, {}).html)["classic"]["entries"];
    EXPECT_EQ(entries[0]["front"]["spoken"].toString(), "Essen, capital E");
    EXPECT_EQ(entries[0]["looks"], QJsonArray());
    EXPECT_EQ(entries[1]["looks"], QJsonArray{0});
    EXPECT_EQ(entries[2]["looks"], QJsonArray{0});
}

TEST_F(Export, ABuiltInDecksResultsAreTheSameInEveryLanguage) {
    Deck deck = builtInDeck(DeckId("animals")).value();
    const auto firstTag = [&] {
        return dataIn(WebPage::of(deck, library, {}).html)["practice"]["entries"][0]["tag"].toInteger();
    };
    const qint64 english = firstTag();
    deck.entries[0].front.name = deck.entries[0].back.name = "Hund";
    EXPECT_EQ(firstTag(), english);
    deck.id = DeckId("food");
    EXPECT_NE(firstTag(), english);
}

} // namespace
} // namespace memorygame
