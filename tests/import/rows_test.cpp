#include "memorygame/import/number_format.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/import/word_list.h"
#include "support/text.h"

#include <QRegularExpression>

namespace memorygame {
namespace {

Reading readingOf(const QByteArray& list, const ReadOptions& choice = {}, bool isMarkdown = false) {
    return readWordList(
        list, {.source = {.paths = isMarkdown ? QStringList{"a.md"} : QStringList(), .readOptions = choice}});
}

/// Each card's part, with a slash between them.
QString partsOf(const QByteArray& list, const ReadOptions& choice = {}) {
    QStringList parts;
    for (const Entry& entry : readingOf(list, choice).entries)
        parts.append(entry.part);
    return parts.join('/');
}

QString cardsOf(const QByteArray& list, const ReadOptions& choice = {}, bool isMarkdown = false) {
    QStringList pairs;
    for (const Entry& entry : readingOf(list, choice, isMarkdown).entries)
        pairs.append(entry.front.text + '=' + entry.back.text);
    return pairs.join(" / ");
}

TEST(SplitGuess, EatsNoRealCard) {
    for (const char* list :
         {"-ing,gerund\n-ed,past", "1. Mai,May Day\n3. Oktober,Unity Day", "1. Mai,May 1\n2. Juni,June 2",
          "1. Klasse,year 1\n2. Klasse,year 2", "10:30,half past ten\n11:00,eleven", "1,one\n2,two\n3,three",
          "country,Land\ncity,Stadt", "it,es\nhe,er", "French,Französisch\nart,Kunst", "1. mai,a\n2. juin,b",
          "question,Frage\nanswer,Antwort", "- minus,a\n+ plus,b", "a_b_c,*star\n2 * 3 * 4,___"})
        EXPECT_EQ(cardsOf(list, {}, true), QString(list).replace(',', '=').replace("\n", " / "));
    EXPECT_EQ(cardsOf("10:30\n11:00"), "10:30=10:30 / 11:00=11:00");
    EXPECT_EQ(cardsOf("*a*,_b_\n*c*,d"), "*a*=_b_ / *c*=d");
}

TEST(SplitGuess, FindsTheSidesUnderEverydayHeadings) {
    for (const char* list :
         {"expression,reading,meaning\na,x,b\nc,y,d", "英语,德语\na,b\nc,d", "EN;FR\na;b\nc;d",
          "Unit 3\nid,Deutsch,plural,Inglés\n7,a,x,b\n3,c,y,d", "Words,,Help\nfront,back,hint\na,b,x\nc,d,y",
          "w1,a,b\nw2,c,d", "- a - b\n- c - d",
          "| x | y |\n|--|--|\n| a | b |\n\n| x | y |\n|--|--|\n| c | d |"})
        EXPECT_EQ(cardsOf(list), "a=b / c=d") << list;
    EXPECT_EQ(cardsOf("event,year\nx,1914\ny,1066"), "x=1914 / y=1066");
    EXPECT_EQ(readWordList("Deutsch,French\na,b").about, (DeckAbout{"de", "fr"}));
}

TEST(ReadOptions, OverridesEveryGuess) {
    EXPECT_EQ(cardsOf("front,back\na,b", {.header = false}), "front=back / a=b");
    EXPECT_EQ(cardsOf("1,a,b\n2,c,d", {.columns = Columns{0, 2}}), "1=b / 2=d");
    EXPECT_EQ(cardsOf("| a | b |\n| c | d |", {.columns = Columns{1, 0}}), "b=a / d=c");
    EXPECT_EQ(cardsOf("a,b\nc,d", {.columns = Columns{1, 1}}), "b=b / d=d");
    EXPECT_EQ(cardsOf("a  b\nc d", {.separator = separatorFromOption("space")}), "a=b / c=d");
    EXPECT_EQ(cardsOf("\"a::b\"::c", {.separator = separatorFromOption("::")}), "a::b=c");
    EXPECT_EQ(cardsOf("a\t<div>b</div>\n1<2\tc&amp;d", {.removesHtml = true}), "a=b / 1<2=c&d");
}

TEST(SplitGuess, GivesOneNoteForManyLines) {
    EXPECT_EQ(readWordList("a,b\n" + QByteArray("c,\n").repeated(7)).notes,
              QStringList{"Line 2 was skipped: one side is missing. This holds for 7 lines: 2, 3, 4, 5, 6…"});
}

TEST(SplitGuess, GoesByShapeInAnyLanguage) {
    for (const char* list :
         {"level,de,it\nA1,owl,Eule\nA2,fox,Fuchs", "owl => Eule\nfox => Fuchs", "owl→Eule\nfox→Fuchs",
          "- owl - Eule\nsee page 4\n- fox - Fuchs", "owl,/aʊl/,Eule\nfox,/fɒks/,Fuchs",
          "English,German,owl,Eule\nEnglish,German,fox,Fuchs",
          "owl,https://a.invalid/1,Eule\nfox,https://a.invalid/2,Fuchs", "owl,Eule\ncat,#N/A\nfox,Fuchs",
          "3. owl - Eule\n4. cat\n5. fox - Fuchs\n"})
        EXPECT_EQ(cardsOf(list).remove(QRegularExpression("\\d\\. ")), "owl=Eule / fox=Fuchs") << list;
    EXPECT_EQ(cardsOf("ice cream мороженое\nhot dog хот-дог"), "ice cream=мороженое / hot dog=хот-дог");
    EXPECT_EQ(cardsOf("слово,звук\nowl,hoot\ncow,moo\nbee,buzz"), "owl=hoot / cow=moo / bee=buzz");
    EXPECT_EQ(readingOf("dog,a\n犬,b\nкіт,c\nقط,d").entries.size(), 4);
    EXPECT_EQ(cardsOf("Tier,Laut\nowl,hoot\ncow,moo\nbee,buzz"), "owl=hoot / cow=moo / bee=buzz");
    EXPECT_EQ(cardsOf("犬,いぬ,dog\n猫,ねこ,cat"), "犬=dog / 猫=cat");
    EXPECT_EQ(cardsOf("1+1=2\n2+2=4"), "1+1=2 / 2+2=4");
}

TEST(Reading, IsCertainOnlyWithTwoColumnsAndNoDoubt) {
    for (const char* list :
         {"owl,Eule\nfox,Fuchs", "Front,Back\nowl,Eule\nfox,Fuchs", "English\tGerman\nowl\tEule\nfox\tFuchs"})
        EXPECT_TRUE(readingOf(list).isCertain()) << list;
    for (const char* list :
         {"owl\nfox", "owl,Eule,f\nfox,Fuchs,m", "front,back,hint\na,b,c\nd,e,f", "owl,Eule\nfox\nbee,Biene",
          "Country,Capital\nPeru,Lima\nMali,Bamako", "de,it\nHund,cane\nTür,porta", "1,5;a\n2,5;b",
          "Animal,Tier\nowl,Eule\nfox,Fuchs\nbee,Biene", "well-known\nsecond-hand"})
        EXPECT_FALSE(readingOf(list).isCertain() || readingOf(list).entries.isEmpty()) << list;
    EXPECT_TRUE(readingOf("owl,Eule,f\nfox,Fuchs,m", {.columns = Columns{0, 1}}).isCertain());
}

TEST(Reading, SaysWhichOfTwoTablesSideBySideItTook) {
    EXPECT_THAT(readingOf("English,German,English,German\nowl,Eule,bee,Biene\nfox,Fuchs,cat,Katze").notes,
                testing::Contains(Mentions("from column 1 and column 2")));
}

TEST(Parts, ComeFromAColumnOrFromHeadings) {
    for (const char* list : {"Unit,English,German\n1,owl,Eule\n1,fox,Fuchs\n2,bee,Biene\n2,cat,Katze",
                             "owl,Eule,Unit 1\nfox,Fuchs,Unit 1\nbee,Biene,Unit 2\ncat,Katze,Unit 2",
                             "Unit 1,owl,Eule\n,fox,Fuchs\nUnit 2,bee,Biene\n,cat,Katze",
                             "Unit 1\nowl - Eule\nfox - Fuchs\nUnit 2\nbee - Biene\ncat - Katze",
                             "## Unit 1\nowl - Eule\nfox - Fuchs\n## Unit 2\nbee - Biene\ncat - Katze",
                             R"(#deck column:1
A::Unit 1,owl,Eule
A::Unit 1,fox,Fuchs
A::Unit 2,bee,Biene
A::Unit 2,cat,Katze)"}) {
        EXPECT_EQ(partsOf(list), "Unit 1/Unit 1/Unit 2/Unit 2") << list;
        EXPECT_EQ(cardsOf(list), "owl=Eule / fox=Fuchs / bee=Biene / cat=Katze") << list;
    }
    for (const char* list : {"## 1 - Woods\n- owl - Eule\n- fox - Fuchs\n## 2 - Home\n- cat - Katze",
                             "## 1 - Woods,\nowl,Eule\nfox,Fuchs\n## 2 - Home,\ncat,Katze"}) {
        EXPECT_EQ(partsOf(list), "1 - Woods/1 - Woods/2 - Home") << list;
        EXPECT_EQ(cardsOf(list), "owl=Eule / fox=Fuchs / cat=Katze") << list;
    }
    EXPECT_EQ(partsOf("Unit,Front,Back\n1,a,b\n,c,d\n2,e,f\n1,g,h\n,i,j"),
              "Unit 1/Unit 1/Unit 2/Unit 1/Unit 1");
    EXPECT_EQ(partsOf("#deck column:1\nA::1::x\ta\tb\nA::2::x\tc\td"), "1 › x/2 › x");
    const QByteArray genders = "owl,Eule,f\nfox,Fuchs,m\nbee,Biene,f\ndog,Hund,m";
    EXPECT_EQ(partsOf(genders), "///");
    EXPECT_EQ(partsOf(genders, {.partColumn = 2}), "f/m/f/m");
}

TEST(ReadOptions, MarkRowsByTheirText) {
    const ReadOptions marks{.rows = {{"Tier\tanimal", RowRole::Heading},
                                     {"bee\tBiene", RowRole::LeftOut},
                                     {"Pets", RowRole::Heading}}};
    const QByteArray list = "Tier,animal\nowl,Eule\nbee,Biene\nfox,Fuchs\nPets\ncat,Katze";
    EXPECT_EQ(cardsOf(list, marks), "owl=Eule / fox=Fuchs / cat=Katze");
    EXPECT_EQ(partsOf(list, marks), "//Pets");
    EXPECT_EQ(cardsOf("front,back\nup,down", {.rows = {{"front\tback", RowRole::Card}}}),
              "front=back / up=down");
}

TEST(ReadOptions, TellTwinRowsApartAndMissARowThatHasChanged) {
    const ReadOptions marks{.rows = {{"owl\tEule\n2", RowRole::LeftOut}}};
    EXPECT_EQ(cardsOf("owl,Eule\nfox,Fuchs\nowl,Eule", marks), "owl=Eule / fox=Fuchs");
    EXPECT_FALSE(readingOf("owl,Eule\nfox,Fuchs\nowl,Uhu", marks).isCertain());
}

TEST(SplitGuess, TakesNoCardAboveADividerForAHeader) {
    EXPECT_EQ(cardsOf("owl,Eule\nfox,Fuchs\n---,---\nbee,Biene"), "owl=Eule / fox=Fuchs / bee=Biene");
}

TEST(Markup, ByStyleIsShownExactlyOrSkippedToo) {
    EXPECT_EQ(cardsOf("#html:true\n2<span style='vertical-align: super'>3</span>\t8\n<s>goed</s> went\tging\n"
                      "<span style='text-decoration:line-through'>a</span>b\tc\n"
                      "<strong>dog</strong><div style='display:none'>Hund</div>\t<span>Hund</span>"),
              "2³=8 / dog=Hund");
}

TEST(Errors, AreSkippedInAnyLanguage) {
    EXPECT_EQ(cardsOf("a;#NV\nb;#WERT!\nc;#¿NOMBRE?\nd;#Н/Д\ne;Err:502\nf;#####\ng;#DIV/0!\nh;#1\ni;#TAG"),
              "h=#1 / i=#TAG");
}

TEST(Cloze, MayRepeatANumberOrLieInsideAnother) {
    EXPECT_EQ(cardsOf("#separator:tab\n{{c1::a}} and {{c1::b}}"), "___ and ___=a, b");
    EXPECT_EQ(cardsOf("#separator:tab\n{{c1::big {{c2::dog}}}} barks"),
              "___ barks=big dog / big ___ barks=dog");
    EXPECT_EQ(cardsOf("#separator:tab\nI {{c1::ate::eat}}\nI {{c1::ran::run}}"), "I [eat]=ate / I [run]=ran");
}

TEST(Markup, IsShownExactlyOrSkipped) {
    const Reading reading = readingOf(
        "#html:true\n1<sup><b>er</b></sup>\tfirst\ne<sup>Q</sup>\ta\n\\(x^2\\)\tb\nCO<sub>2</sub>\tgas");
    EXPECT_EQ(reading.entries.value(0).front.text + reading.entries.value(1).front.text, "1ᵉʳCO₂");
    EXPECT_THAT(reading.notes, Mentions("2 lines: 3, 4"));
}

TEST(NumberFormat, ShowsWhatTheCellShowed) {
    const QList<std::tuple<double, const char*, const char*>> cases{
        {1.0 / 3, "", "0.333333333333333"},
        {0.1 + 0.2, "", "0.3"},
        {4915112345678, "General", "4915112345678"},
        {0.00001, "", "0.00001"},
        {1.5, "# ?/?", "1 1/2"},
        {0.5, "#\\ ?/4", "2/4"},
        {-5, "0.0#;[Red](0.0#)", "(5.0)"},
        {12, "0\\ \"km\"", "12 km"},
        {25, "0\\%", "25%"},
        {0.255, "0.0%", "25.5%"},
        {7, "000", "007"},
        {3.5, "#,##0.00\\ [$€-407]", "3.50 €"},
        {0.75, "h:mm AM/PM", "6:00 PM"},
        {46143, "[$-407]d/\\ mmmm", "1. Mai"},
        {46082, "[$-409]dddd, mmm d", "Sunday, Mar 1"},
        {3, ";;;", ""}};
    for (const auto& [value, code, shown] : cases)
        EXPECT_EQ(formatNumber(value, code, false).value_or("skipped"), shown) << code;
    EXPECT_EQ(formatText("Hund", "\"der \"@"), "der Hund");
    EXPECT_EQ(formatText("secret", ";;;"), "");
}

TEST(NumberFormat, GivesNothingForWhatItDoesNotFullyKnow) {
    for (const char* code : {"0.00E+00", "[h]:mm", "000-0000", "mm:ss.00", "[=1]0\" apple\";0", "0,",
                             "[DBNum1]0", "ggge", "mmmmm", "[$-1070000]d/m/yyyy", "0 ?/?", "#.00"})
        EXPECT_EQ(formatNumber(46143.5, code, false), std::nullopt) << code;
    EXPECT_EQ(formatNumber(0.5, "dd/mm/yy", false), std::nullopt);
    for (const char* code : {"0.00", "0%", "?/?", "# ?/8"})
        EXPECT_EQ(formatNumber(-0.004, code, false), std::nullopt) << code;
    EXPECT_EQ(formatNumber(45000, "[$-407]d. mmm yyyy", false), std::nullopt);
    EXPECT_EQ(formatNumber(1e20, "", false), std::nullopt);
    EXPECT_EQ(formatNumber(0.5, builtInNumberFormat(55), false), std::nullopt);
}

} // namespace
} // namespace memorygame
