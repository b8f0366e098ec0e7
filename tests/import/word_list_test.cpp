#include "memorygame/import/own_list.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/import/text_decoding.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/languages.h"
#include "support/text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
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

Reading readWith(const QByteArray& list, const ReadOptions& options) {
    return readWordList(list, {.source = {.readOptions = options}});
}

QString pairsIn(const QByteArray& list) {
    return pairsOf(readWordList(list));
}

TEST(WordList, ReadsEverySampleFileAlike) {
    const QFileInfoList samples = QDir(fixture("word-lists")).entryInfoList(QDir::Files);
    EXPECT_EQ(samples.size(), 7);
    for (const QFileInfo& sample : samples) {
        const ReadOptions options{.encoding = sample.fileName().contains("1252") ? "windows-1252" : ""};
        if (!options.encoding.isEmpty() && !isKnownEncoding(options.encoding))
            continue;
        EXPECT_EQ(pairsOf(readWith(readFile(sample.filePath()), options)),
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
    EXPECT_EQ(pairsOf(readWith("3 - 1,2", {.separator = Separator{Separator::Dash}})), "3=1,2");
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
    EXPECT_THAT(readWordList("dog,,noun\ncat,,noun").notes, Mentions("column 1 and column 3"));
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

TEST(Encodings, AreNeverGuessed) {
    for (const char* list : {"a,b\r\nc,T\xFCr\n", "a,ü\nc,caf\xC3", "a,b\rc,\xCB\xAE\xBA\xF8"}) {
        const Reading reading = readWordList(list);
        EXPECT_THAT(reading.entries, IsEmpty());
        EXPECT_THAT(reading.error, testing::AllOf(Mentions("line 2"), Mentions("--encoding")));
    }
}

TEST(Encodings, AreOfferedWithAWordAndThePlayersOwnFirst) {
    if (!isKnownEncoding("GBK"))
        GTEST_SKIP() << "this Qt has no ICU";
    const QByteArray list = "kettle;\xF7\xE0\xE9\xED\xE8\xEA\nspoon;x\n";
    const auto firstOffer = [&](const char* language) {
        useLanguage(*findLanguage(language));
        const EncodingSample first = readWordList(list).preview.value().encodings.first();
        useLanguage(languages().front());
        return first.name + ' ' + first.word;
    };
    EXPECT_EQ(firstOffer("uk"), "windows-1251 чайник");
    EXPECT_EQ(firstOffer("de"), "windows-1252 ÷àéíèê");
    EXPECT_THAT(firstOffer("zh"), Mentions("GBK"));
    EXPECT_EQ(pairsOf(readWith("\x80,\x9Cuf\n", {.encoding = "windows-1252"})), "€=œuf");
    EXPECT_EQ(pairsOf(readWith("dog,\x8C\xA2\n", {.encoding = "Shift_JIS"})), "dog=犬");
    EXPECT_THAT(readWith("a,b\nc,\x81\n", {.encoding = "GBK"}).error, Mentions("line 2 is not GBK"));
}

TEST(WordList, TakesNoListForAnotherKindOfFileByItsFirstWord) {
    for (const char* first : {"BMW", "MZ", "PKW", "ID3", "GIF89a", "%!", "<html>", "see %PDF-1"})
        EXPECT_EQ(pairsIn(first + QByteArray(",b\nc,d\n")), first + QString("=b / c=d"));
    for (const char* first : {"[x]", "{a}", "<b>", "[1]"})
        EXPECT_EQ(pairsIn(first + QByteArray(",b\nc,d\n")), first + QString("=b / c=d"));
}

TEST(WordList, RefusesOtherFormatsByName) {
    for (const auto& [text, name] :
         QList<std::pair<QByteArray, QString>>{{"%PDF-1.7", "PDF"},
                                               {"{\\rtf1 a,b}", "RTF"},
                                               {"\uFEFF[\n {\"a\": \"b\"}]", "JSON"},
                                               {R"([["a","b"]])", "JSON"},
                                               {R"({"a": "b"})", "JSON"},
                                               {"<?xml version='1.0'?><a/>", "XML"},
                                               {"<words>\n <word/>\n</words>", "XML"},
                                               {"<!DOCTYPE html>\n<p>a", "HTML"}})
        EXPECT_THAT(readWordList(text).error, Mentions(name)) << text.toStdString();
    EXPECT_THAT(readWordList("a: b\nc: d", {.source = {.paths = {"words.yml"}}}).error, Mentions("YAML"));
}

TEST(WordList, RefusesFilesThatAreNotText) {
    for (const QByteArray& bytes : {QByteArray("%PDF-1.7\na,b"), QByteArray("a\0,b", 4)})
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

TEST(OwnList, OpensAgainUnchangedAndHoldsNoFormula) {
    const QStringList pieces{"=1+1", "+",  "-",        "@a",      "'",        "\"",    ",",
                             ";",    "\n", "a\u00A0b", "#N/A",    "a.png",    "Front", "Back",
                             "1. ",  "• ", "---",      "```",     "<b>x</b>", "# ",    "図",
                             "é",    "7",  "sep=;",    "English", "Unit 3",   "*a*"};
    QRandomGenerator random(1);
    const auto text = [&] {
        QString joined;
        while (joined.trimmed().isEmpty() || random.bounded(3) == 0)
            joined += pieces[random.bounded(static_cast<int>(pieces.size()))];
        return joined.trimmed();
    };
    for (int round = 0; round < 600; ++round) {
        Deck deck{.about = {.frontLanguage = round % 2 == 0 ? "de" : "",
                            .backLanguage = round % 3 == 0 ? "pt-BR" : ""}};
        for (int rows = 2 + random.bounded(4); rows > 0; --rows)
            deck.entries.append({.front = Side::ofText(text()),
                                 .back = Side::ofText(text()),
                                 .part = round % 4 == 0 && rows > 1 ? partName(text()) : QString()});
        const QByteArray csv = deckToCsv(deck);
        const Reading reading = readWordList(csv, {.source = {.paths = {fixture("word-lists/own.csv")}}});
        ASSERT_TRUE(reading.entries == deck.entries && reading.about == deck.about)
            << csv.toStdString() << pairsOf(reading).toStdString();
        ASSERT_THAT(reading.notes, IsEmpty()) << csv.toStdString();
        for (const Row& row : splitRows(QString::fromUtf8(csv), {Separator::Comma}, 10))
            ASSERT_THAT(row.fields.filter(QRegularExpression("\\A[-=+@]")), IsEmpty());
    }
}

TEST(WordList, LooksForNoFileIfItsFolderHasGone) {
    const QString photo = QDir(fixture("misread/picture-list")).absoluteFilePath("p1.png");
    const Reading reading =
        readWordList(("owl," + photo.mid(1)).toUtf8(), {.source = {.paths = {"gone/a.csv"}}});
    EXPECT_FALSE(reading.entries.value(0).hasPicture() || reading.entries.isEmpty());
}

TEST(OwnList, OpensAgainAtEveryLimit) {
    Deck deck;
    for (qsizetype part = 0; part < Deck::maxParts; ++part)
        deck.entries.append({.front = Side::ofText(QString(Deck::maxTextLength, '-')),
                             .back = Side::ofText(QString("%1.png").arg(part)),
                             .part = QString::number(part).rightJustified(Deck::maxTitleLength, '+')});
    EXPECT_TRUE(
        readWordList(deckToCsv(deck), {.source = {.paths = {fixture("word-lists/own.csv")}}}).entries ==
        deck.entries);
}

TEST(OwnList, OpensAfterASpreadsheetHasSavedItAgain) {
    const Reading reading = readWordList("Front (en);Back (de);Part\n'=1+1;'-ish;A\n'tis;es ist;B\n");
    EXPECT_EQ(pairsOf(reading), "=1+1=-ish / 'tis=es ist");
    EXPECT_EQ(reading.entries.last().part, "B");
    EXPECT_EQ(reading.about, (DeckAbout{"en", "de"}));
}

} // namespace
} // namespace memorygame
