#include "memorygame/import/word_list.h"
#include "support/text.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace memorygame {
namespace {

using testing::IsEmpty;

/// "front=back" for each entry, joined by " / ".
QString pairsOf(const Reading& reading) {
    QStringList pairs;
    for (const Entry& entry : reading.entries)
        pairs.append(entry.front.text + '=' + entry.back.text);
    return pairs.join(" / ");
}

QString pairsIn(const QByteArray& list) {
    return pairsOf(readWordList(list));
}

TEST(WordList, ReadsEverySampleFileAlike) {
    const QFileInfoList samples = QDir(fixture("word-lists")).entryInfoList(QDir::Files);
    EXPECT_EQ(samples.size(), 7);
    for (const QFileInfo& sample : samples) {
        EXPECT_EQ(pairsIn(readFile(sample.filePath())),
                  "dog=Hund / door=Tür / street=Straße / yes, please=ja, bitte")
            << sample.fileName().toStdString();
    }
}

TEST(WordList, ReadsTheFormsThatPeopleBringWithoutANote) {
    for (const char* list :
         {"a,b\nc,d", "a;b\r\nc;d\r\n", "a\tb\rc\td\r", " a , b \n\"c\" , \"d\" \n", "a = b\nc = d",
          "a – b\nc - d", "\uFEFFa,b\nc,d\n\x1A", "sep=;\na;b\nc;d", "```csv\na,b\nc,d\n```",
          "a,b\n,\n\n,,\nc,d", "FRONT,Back\na,b\nc,d", "answer;question\nb;a\nd;c",
          "id,Translation,Word,notes\n1,b,a,x\n2,d,c,", "Deutsch\tFrench\na\tb\nc\td", ",a,b,\n,c,d,",
          "| Term | Definition |\n|---|:---|\n| a | b |\n| c | d |", "#separator:Pipe\na|b\nc|d",
          "#separator: \na b\nc d", "#separator:colon\n#guid column:1\nx:a:b\ny:c:d"}) {
        const Reading reading = readWordList(list);
        EXPECT_EQ(pairsOf(reading), "a=b / c=d") << list;
        EXPECT_THAT(reading.notes, IsEmpty()) << list;
    }
}

TEST(WordList, SkipsWhatIsAboveTheTableAndSaysSo) {
    for (const char* list : {"Unit 3\na,b\nc,d", "# unit 3, week 2\na,b\nc,d",
                             "Unit 3,\nfront,back\na,b\nc,d", "Unit 3, week 2\n\nfront,back\na,b\nc,d"}) {
        const Reading reading = readWordList(list);
        EXPECT_EQ(pairsOf(reading), "a=b / c=d") << list;
        EXPECT_THAT(reading.notes, Mentions("Line 1")) << list;
    }
}

TEST(WordList, KeepsAHeaderLikeRowAmongCards) {
    EXPECT_EQ(pairsIn("up,down\nfront,back\nhot,cold"), "up=down / front=back / hot=cold");
}

TEST(WordList, SettlesATieBetweenSeparatorsAndNamesTheChoice) {
    const QList<std::tuple<QByteArray, QString, QString>> ties{
        {"1,5;one and a half", "1,5=one and a half", "Chosen: semicolon."},
        {"3 - 1,2", "3 - 1=2", "Chosen: comma with no space after it."},
        {"dog - der Hund, die Hunde", "dog=der Hund, die Hunde", "Chosen: dash."},
        {"5 - 2 = 3", "5 - 2=3", "Chosen: equals sign."},
    };
    for (const auto& [list, pairs, note] : ties) {
        EXPECT_EQ(pairsIn(list), pairs);
        EXPECT_THAT(readWordList(list).notes, Mentions(note));
    }
    EXPECT_EQ(pairsIn("\"a;b\",c\n\"d;e\",f"), "a;b=c / d;e=f");
    EXPECT_EQ(pairsOf(readWordList("3 - 1,2", {.separator = Separator{Separator::Dash}})), "3=1,2");
}

TEST(WordList, GivesIdenticalPairsForASingleColumn) {
    EXPECT_EQ(pairsIn("dog\nwell-known\nyes, please"),
              "dog=dog / well-known=well-known / yes, please=yes, please");
    EXPECT_EQ(readWordList("a\nb\nc\nd\nsalt, pepper\nblack, white").entries.size(), 6);
    EXPECT_EQ(pairsIn("Word;\ndog;\n;\ncat;"), "dog=dog / cat=cat");
}

TEST(WordList, NamesTheLineOfEachRowThatItSkips) {
    const Reading reading =
        readWordList("\"two\nlines\",b\nlonely,\nc," + QByteArray(201, 'x') + "\nd," + QByteArray(200, 'x'));
    EXPECT_EQ(reading.entries.size(), 2);
    EXPECT_THAT(reading.notes, Mentions("Line 3 was skipped: one side is missing"));
    EXPECT_THAT(reading.notes, Mentions("Line 4 was skipped: a side has more than 200"));
}

TEST(WordList, KeepsStrayQuotesAsTextAndLosesNoRows) {
    const Reading reading = readWordList("\"a,b\n5\" nail,Nagel\n\"Hi\" she said,x");
    EXPECT_EQ(pairsOf(reading), "\"a=b / 5\" nail=Nagel / \"Hi\" she said=x");
    EXPECT_THAT(reading.notes, Mentions("Line 1 has a quotation mark"));
}

TEST(WordList, SaysWhenARowHasMoreColumnsThanTheRest) {
    EXPECT_THAT(readWordList("a - b\nc - d - e\nf - g").notes, Mentions("Line 2 has more columns"));
}

TEST(WordList, NeverSettlesADoubtSilently) {
    EXPECT_THAT(readWordList("front,back\n1,000,thousand\n2,two").notes, Mentions("Line 2 has more columns"));
    EXPECT_THAT(readWordList("Unit 3, pets\na - b, c\nd - e, f").notes, Mentions("The other: dash"));
    EXPECT_THAT(readWordList("dog,,noun\ncat,,noun").notes, Mentions("Column 2 is empty"));
    EXPECT_THAT(readWordList("a\t\"\nb\tc\nd\t\"\ne\tf").notes, Mentions("Line 1 opens a quotation"));
}

TEST(WordList, ReadsAnAnkiExportThatASpreadsheetSavedAgain) {
    EXPECT_EQ(pairsIn("#separator:comma,,\n#html:true,,\n#guid column:1,,\nx,<b>a</b>,b"), "a=b");
}

TEST(WordList, SaysWhenTheDeclaredSeparatorSplitsNothing) {
    EXPECT_THAT(readWordList("#separator:tab\na,b\nc,d").notes, Mentions("splits no row"));
}

TEST(WordList, ReadsANoBreakSpaceAsASpace) {
    EXPECT_EQ(pairsIn("a\u00A0b\u00A0-\u00A0c"), "a b=c");
}

TEST(WordList, ReadsHtmlOnlyWhereAnkiSaysSo) {
    EXPECT_EQ(pairsIn("<b>x</b>\tR&amp;D"), "<b>x</b>=R&amp;D");
    EXPECT_EQ(
        pairsIn("#html:true\n<style>p{}</style><b>x</b><br>y\tR&amp;D &lt;i&gt; 1 < 2 <img src=\"a.png\">"),
        "x\ny=R&D <i> 1 < 2");
}

TEST(WordList, AdvisesUtf8WhenItHasToGuessTheEncoding) {
    const Reading reading = readWordList("\x80,\x9Cuf\n");
    EXPECT_EQ(pairsOf(reading), "€=œuf");
    EXPECT_THAT(reading.notes, Mentions("CSV UTF-8"));
}

TEST(WordList, ReadsWindows1252ToItsLastByte) {
    EXPECT_EQ(pairsIn("\x82\x8A\x9F\xFF,x\x81\x8D\x8F\x90\x9D\n"),
              "‚ŠŸÿ=x" + QString(5, QChar::ReplacementCharacter));
}

TEST(WordList, TakesNoListForAnotherKindOfFileByItsFirstWord) {
    for (const char* first : {"BMW", "MZ", "PKW", "ID3", "GIF89a", "%!", "<html>", "see %PDF-1"})
        EXPECT_EQ(pairsIn(first + QByteArray(",b\nc,d\n")), first + QString("=b / c=d"));
    for (const char* document :
         {"PK\x03\x04", "%PDF-1.7", "{\\rtf1 a,b}", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"})
        EXPECT_THAT(readWordList(document).error, Mentions("workbook, a document")) << document;
}

TEST(WordList, RefusesFilesThatAreNotText) {
    for (const QByteArray& bytes :
         {QByteArray("PK\x03\x04 a,b"), QByteArray("%PDF-1.7\na,b"), QByteArray("a\0,b", 4)})
        EXPECT_THAT(readWordList(bytes).error, Mentions("as CSV"));
}

TEST(WordList, RefusesListsBeyondItsLimits) {
    const QByteArray row = "a,b\n";
    EXPECT_EQ(readWordList("front,back\n" + row.repeated(20'000)).entries.size(), 20'000);
    EXPECT_THAT(readWordList(row.repeated(20'001)).error, Mentions("20,000 rows"));
    EXPECT_THAT(readWordList(row.repeated(90'000)).error, Mentions("20,000 rows"));
    EXPECT_THAT(readWordList(QByteArray(maxListBytes + 1, 'a')).error, Mentions("10 MB"));
}

QString randomText(QRandomGenerator& random) {
    const QStringList pieces{"dog", "ß",  "é",   "图",  "كتاب", "🌵", " ", ",", ";",
                             "\"",  "\n", " - ", " = ", "<b>",  "&",  "#", "|"};
    QString text = "x";
    for (int count = random.bounded(6); count > 0; --count)
        text += pieces[random.bounded(static_cast<int>(pieces.size()))];
    return text.trimmed();
}

/// As a spreadsheet writes it, but also quoted where it holds any of the other separators.
QString csvField(QString text, bool alwaysQuote) {
    const bool special =
        std::any_of(text.begin(), text.end(), [](QChar c) { return QString(",;\"\n-=|").contains(c); });
    return special || alwaysQuote ? '"' + text.replace("\"", "\"\"") + '"' : text;
}

TEST(WordList, ReadsBackAnyListThatASpreadsheetWrote) {
    QRandomGenerator random(1);
    for (int round = 0; round < 1500; ++round) {
        const QChar separator = QString(",;\t")[random.bounded(3)];
        const bool alwaysQuote = random.bounded(2) == 0;
        QString text = random.bounded(2) == 0 ? QString("Front%1Back\n").arg(separator) : QString();
        QList<Entry> entries;
        for (int rows = 2 + random.bounded(6); rows > 0; --rows) {
            entries.append({Side::ofText(randomText(random)), Side::ofText(randomText(random))});
            text += csvField(entries.last().front.text, alwaysQuote) + separator +
                    csvField(entries.last().back.text, alwaysQuote) + '\n';
        }
        text.replace('\n', QStringList{"\n", "\r\n", "\r"}[random.bounded(3)]);
        const QList encodings{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE};
        QStringEncoder encoder(encodings[random.bounded(3)], QStringConverter::Flag::WriteBom);
        ASSERT_EQ(pairsIn(encoder(text)), pairsOf({.entries = entries})) << text.toStdString();
    }
}

} // namespace
} // namespace memorygame
