#include "memorygame/import/field_markup.h"
#include "memorygame/import/number_format.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/import/word_list.h"
#include "support/text.h"

namespace memorygame {
namespace {

QString cardsOf(const QByteArray& list, const ReadOptions& choice = {}, bool isMarkdown = false) {
    QStringList pairs;
    for (const Entry& entry : readWordList(list, choice, isMarkdown).entries)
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

TEST(Cloze, MayRepeatANumberOrLieInsideAnother) {
    using Pairs = QList<std::pair<QString, QString>>;
    EXPECT_EQ(clozePairs("{{c1::a}} and {{c1::b::hint}}"), (Pairs{{"___ and ___", "a, b"}}));
    EXPECT_EQ(clozePairs("{{c1::big {{c2::dog}}}} barks"),
              (Pairs{{"___ barks", "big dog"}, {"big ___ barks", "dog"}}));
}

TEST(NumberFormat, ShowsWhatTheCellShowed) {
    const QList<std::tuple<double, const char*, const char*>> cases{
        {1.0 / 3, "", "0.3333333333"},
        {4915112345678, "General", "4915112345678"},
        {1.5, "# ?/?", "1 1/2"},
        {-5, "0.0#;[Red](0.0#)", "(5.0)"},
        {12, "0\\ \"km\"", "12 km"},
        {3.5, "#,##0.00\\ [$€-407]", "3.50 €"},
        {12345, "0.00E+00", "1.23E+04"},
        {1.0625, "[h]:mm", "25:30"},
        {0.75, "h:mm AM/PM", "6:00 PM"},
        {46143, "[$-407]d/\\ mmmm", "1. Mai"},
        {0.00001, "", "0.00001"},
        {551234, "000-0000", "055-1234"},
        {12.34 / 86400, "mm:ss.00", "00:12.34"},
        {2, "[=1]0\" apple\";0\" apples\"", "2 apples"},
        {0, "0;-0;\"-\"??", "-"},
        {59, "dd/mm/yy", "28/02/00"},
        {46082, "[$-409]dddd, mmm d", "Sunday, Mar 1"}};
    for (const auto& [value, code, shown] : cases)
        EXPECT_EQ(formatNumber(value, code, false), shown);
}

} // namespace
} // namespace memorygame
