#include "memorygame/cli/convert.h"
#include "memorygame/import/importer.h"
#include "memorygame/media/picture_reader.h"
#include "support/pictures.h"
#include "support/text.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTextStream>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace memorygame {
namespace {

const QByteArray svg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle cx="20" cy="15" r="9"/></svg>)";
const QByteArray gif = QByteArray::fromHex("474946383961"
                                           "01000100800000"
                                           "ff0000000000"
                                           "2c000000000100010000"
                                           "02024401003b");

/// A JPEG with an EXIF segment that holds an orientation, followed by `more`.
QByteArray withExif(const QByteArray& jpeg, int orientation, const QByteArray& more = {}) {
    const QByteArray exif = QByteArray::fromHex("457869660000"
                                                "4d4d002a00000008"
                                                "0001"
                                                "0112000300000001"
                                                "00") +
                            static_cast<char>(orientation) + QByteArray(6, '\0') + more;
    return jpeg.left(2) + QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 2) + exif +
           jpeg.mid(2);
}

QImage noise() {
    QImage image(200, 150, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int index = 0; index < 200 * 150; ++index)
        image.setPixel(index % 200, index / 200, random.generate() | 0xFF000000U);
    return image;
}

TEST(Picture, IsReadInEveryFormat) {
    for (const char* format : {"jpeg", "png", "bmp", "webp"})
        EXPECT_EQ(readPicture(encoded(plainPicture(1), format)).fullSize, QSize(40, 30)) << format;
    EXPECT_EQ(readPicture(gif).fullSize, QSize(1, 1));
    EXPECT_EQ(readPicture(svg).fullSize, QSize(40, 30));
    EXPECT_EQ(readPicture(svg).image.size(), QSize(768, 576));
}

TEST(Picture, ComesOutUprightInAllEightOrientations) {
    QImage stored(1600, 800, QImage::Format_RGB32);
    stored.fill(Qt::white);
    QPainter(&stored).fillRect(0, 0, 400, 400, Qt::black);
    // Where the stored top left corner belongs: 0 for left or top, 1 for right or bottom.
    const QList<QPoint> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const Picture picture = readPicture(withExif(encoded(stored, "jpeg"), orientation));
        const QPoint corner = corners[orientation - 1];
        const QImage& image = picture.image;
        EXPECT_EQ(picture.fullSize, orientation <= 4 ? QSize(1600, 800) : QSize(800, 1600));
        ASSERT_EQ(image.size(), orientation <= 4 ? QSize(768, 384) : QSize(384, 768));
        EXPECT_LT(qGray(image.pixel(corner.x() * (image.width() - 1), corner.y() * (image.height() - 1))), 50)
            << orientation;
    }
}

TEST(Picture, KeepsTransparencyOnlyWhereItIsUsed) {
    EXPECT_EQ(qAlpha(readPicture(svg).image.pixel(0, 0)), 0);
    EXPECT_FALSE(readPicture(encoded(plainPicture(1).convertToFormat(QImage::Format_ARGB32), "png"))
                     .image.hasAlphaChannel());
}

TEST(Picture, ThatIsWhiteOnNothingGetsADarkGround) {
    const QImage image = readPicture(QByteArray(svg).replace("<circle", "<circle fill='white'")).image;
    EXPECT_EQ(image.pixelColor(image.rect().center()), QColor(Qt::white));
    EXPECT_TRUE(!image.hasAlphaChannel() && qGray(image.pixel(0, 0)) < 100);
}

TEST(Picture, LoadsAt48Megapixels) {
    const QImage large = plainPicture(1, {8000, 6000});
    for (const char* format : {"jpeg", "png"})
        EXPECT_EQ(readPicture(encoded(large, format)).image.size(), QSize(768, 576)) << format;
}

TEST(Picture, IsRefusedWhenCutOff) {
    for (const char* format : {"jpeg", "png", "bmp", "webp"}) {
        const QByteArray whole = encoded(noise(), format);
        EXPECT_NE(readPicture(whole.left(whole.size() / 2)).problem, "") << format;
    }
    EXPECT_THAT(readPicture(withExif(encoded(noise(), "jpeg"), 1, "\xFF\xD9").chopped(999)).problem,
                Mentions("cut off"));
    EXPECT_THAT(readPicture(gif.chopped(3)).problem, Mentions("cut off"));
    EXPECT_THAT(readPicture(svg.chopped(12)).problem, Mentions("damaged"));
}

TEST(Picture, IsRefusedBeyond200MegapixelsWithoutBeingDecoded) {
    QByteArray jpeg = encoded(plainPicture(1), "jpeg");
    qToBigEndian<quint32>(20'000U << 16U | 10'001U, jpeg.data() + jpeg.indexOf("\xFF\xC0") + 5);
    EXPECT_THAT(readPicture(jpeg).problem, Mentions("200 megapixels"));
}

class PictureFolder : public testing::Test {
protected:
    QString add(const QString& name, const QByteArray& bytes) {
        return writeFile(folder.filePath("in/" + name), bytes);
    }
    [[nodiscard]] DeckSource source() const { return {.paths = {folder.filePath("in")}}; }

    int check(const DeckSource& checked) {
        QTextStream outStream(&out);
        QTextStream errStream(&err);
        return checkDeck(checked, outStream, errStream);
    }

    QTemporaryDir folder;
    QString out;
    QString err;
};

TEST_F(PictureFolder, LoadsTheGoodFilesAndNamesTheOthers) {
    add("red_panda.JPG", encoded(plainPicture(1), "png"));
    add("same.bmp", encoded(plainPicture(1), "bmp"));
    add("trip/red panda.jpg", withExif(encoded(plainPicture(2), "jpeg"), 6));
    add("empty.png", "");
    add("junk.jpg", "junk");
    add("phone.HEIC", QByteArray(4, '\0') + "ftypheic");
    ASSERT_TRUE(QFile::resize(add("vast.bmp", "BM"), Picture::maxBytes + 1));
    for (const char* ignored : {"Thumbs.db", ".hidden.png", ".cache/a.png", "desktop.ini", "__MACOSX/a.png"})
        add(ignored, "x");

    EXPECT_EQ(check(source()), 0);
    EXPECT_EQ(out, "red panda\t40x30\nred panda 2\t30x40\n");
    EXPECT_EQ(err.count('\n'), 5);
    for (const char* note : {"empty.png was skipped: the file is empty",
                             "junk.jpg was skipped: it is damaged", "phone.HEIC was skipped: HEIC",
                             "same as red_panda.JPG", "vast.bmp was skipped: the file is larger"})
        EXPECT_THAT(err, Mentions(note));
}

TEST_F(PictureFolder, IsCopiedWithoutMetadataAndLeftUnchanged) {
    QImage commented = plainPicture(1);
    commented.setText("Comment", "secret place");
    const QByteArray original = withExif(encoded(commented, "jpeg"), 1, "secret camera");
    add("a.jpg", original);
    add("b.png", encoded(commented.scaled(20, 20), "png"));
    QDir().mkpath(folder.filePath("out"));
    const Reading reading = readSource({source(), folder.filePath("out")});
    ASSERT_EQ(reading.entries.size(), 2);
    for (const Entry& entry : reading.entries) {
        const QByteArray copy = readFile(folder.filePath(entry.front.picture));
        EXPECT_FALSE(copy.isEmpty() || copy.contains("secret") || copy.contains("Exif"));
    }
    EXPECT_EQ(readFile(folder.filePath("in/a.jpg")), original);
}

TEST_F(PictureFolder, GivesNothingWhenCancelled) {
    writePhotos(folder.filePath("in"), 12);
    EXPECT_EQ(readSource({source(), {}, [](int done, int) { return done < 3; }}).entries.size(), 0);
}

TEST_F(PictureFolder, IsRefusedWithMoreThan2000Pictures) {
    for (int number = 0; number <= 2000; ++number)
        add(QString("%1.png").arg(number), "");
    EXPECT_EQ(check(source()), 1);
    EXPECT_EQ(err, "There are more than 2,000 pictures. Choose fewer.\n");
}

#ifdef Q_OS_UNIX
TEST_F(PictureFolder, RefusesAPipeAndSkipsOneAmongPictures) {
    const QString pipe = writePhotos(folder.filePath("in"), 2) + "/pipe.png";
    ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
    EXPECT_EQ(check(source()), 0);
    EXPECT_THAT(err, Mentions("pipe.png was skipped"));
    EXPECT_EQ(check({.paths = {pipe}}), 1);
    EXPECT_THAT(err, Mentions("pipe.png is not a regular file or a folder."));
}
#endif

TEST_F(PictureFolder, CheckingAListPrintsOneLineForEachEntry) {
    EXPECT_EQ(check({.paths = {add("list.csv", "\"two\nlines\",b\nc,\"d\te\"\n")}}), 0);
    EXPECT_EQ(out, "two lines\tb\nc\td e\n");
}

TEST_F(PictureFolder, CheckingFailsWithItsCauseBelowTwoEntries) {
    EXPECT_EQ(check({.paths = {add("one.csv", "a,b\n")}}), 1);
    EXPECT_THAT(err, Mentions("at least two"));
    EXPECT_EQ(check({.paths = {folder.filePath("missing.csv")}}), 1);
    EXPECT_THAT(err, Mentions("missing.csv cannot be opened"));
}

} // namespace
} // namespace memorygame
