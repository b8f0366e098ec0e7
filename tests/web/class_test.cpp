#include "memorygame/engine/random.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/storage/people.h"
#include "memorygame/web/class_book.h"
#include "memorygame/web/result_code.h"
#include "support/text.h"

#include <QTemporaryDir>

namespace memorygame {
namespace {

class Class : public testing::Test {
protected:
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    Deck store(const QByteArray& rows, const QString& name = "Week 1") const {
        const QString path = writeFile(folder.filePath(name + ".tsv"), rows);
        return library.save(DeckImport::read(library, {.paths = {path}}, unwatched).result()).deck;
    }

    /// "la luna 3/3 el sol" for each missed word, and then "Mia 1" for each pupil.
    [[nodiscard]] static QStringList linesOf(const ClassList& list) {
        QStringList lines;
        for (const auto& [word, missedBy, practisedBy, mistakenFor] : list.words)
            lines << QString("%1 %2/%3 %4")
                         .arg(list.vocabulary.nameOf(word))
                         .arg(missedBy)
                         .arg(practisedBy)
                         .arg(mistakenFor.isEmpty() ? "-" : list.vocabulary.nameOf(mistakenFor.first()));
        for (const ClassList::Pupil& pupil : list.pupils)
            lines << QString("%1 %2").arg(pupil.name).arg(pupil.results.size());
        return lines;
    }

    QTemporaryDir folder;
    Locations teacher{folder.filePath("settings.ini"), folder.filePath("data")};
    DeckLibrary library{teacher.decksFolder()};
    ClassBook book{teacher, library};
    const QByteArray week =
        "el perro\tdog\nel gato\tcat\nla casa\thouse\nla luna\tmoon\nel sol\tsun\nel árbol\ttree\n";
    /// As the page has made them, from a file that was exported straight from that list.
    const QString three = readFile(fixture("results-v1/three.txt"));
    const QStringList each = three.split("\n\n");
    const QStringList right{
        "la luna 3/3 el sol", "el perro 2/3 el gato", "el sol 1/3 la luna", "<b>李 1", "Mia 1", "Ömer 1"};
};

TEST_F(Class, ThreeResultsAreAddedUpAndKept) {
    const DeckId deck = store(week).id;
    const ClassBook::Page page = book.paste(three, deck);
    EXPECT_EQ(page.notes, QStringList{"Added to “Week 1”: Mia, Ömer, <b>李."});
    EXPECT_EQ(linesOf(page.list), right);
    EXPECT_EQ(page.list.pupils[1].lastDay, QDate(2027, 1, 11));
    EXPECT_EQ(linesOf(ClassBook(teacher, library).open(deck).list), right);
}

TEST_F(Class, AResultThatWasMailedOrChattedIsTheSame) {
    QString wrapped;
    for (const QString& line : three.split('\n')) {
        for (qsizetype place = 0; place < line.size(); place += 30)
            wrapped += "> > " + line.mid(place, 30) + "\r\n";
    }
    const QString chat = "[11/01/27, 16:02] Mum: " + QString(three).replace('\n', ' ') + "thanks! [photo]";
    for (const QString& text : {wrapped, chat, QString(three).replace("AA", "A\u200bA\u00ad")}) {
        const FoundResults found = findResults(text);
        EXPECT_EQ(found.garbled, QStringList()) << text.toStdString();
        EXPECT_EQ(found.results.value(2).name, "<b>李");
    }
}

TEST_F(Class, ARepeatedResultCountsOnceEvenUnderAnotherName) {
    const DeckId deck = store(week).id;
    EXPECT_THAT(book.paste(each[0] + each[0], deck).notes, Mentions("counted once: Mia."));
    const ClassBook::Page page = book.paste(QString(three).replace("Mia", "Tom"), deck);
    EXPECT_EQ(page.notes,
              (QStringList{"Added to “Week 1”: Ömer, <b>李.", "Pasted before, and counted once: Mia."}));
    EXPECT_EQ(linesOf(page.list), right);
}

TEST_F(Class, AGarbledResultIsNamedAndSparesItsNeighbours) {
    const DeckId deck = store(week).id;
    const qsizetype code = each[1].indexOf(resultMark);
    for (const QString& broken :
         {each[1].chopped(9), QString(each[1]).remove(code + 20, 1), QString(each[1]).remove(code - 1, 12)}) {
        const ClassBook::Page page = book.paste(each[0] + '\n' + broken + '\n' + each[2], deck);
        EXPECT_EQ(page.notes.last(),
                  "The result after “Ömer, Week 1” is garbled or cut off. Ask for it again.");
        EXPECT_EQ(page.list.pupils.size(), 2);
    }
    EXPECT_THAT(book.paste("dog\tHund", deck).notes, Mentions("There is no result"));
    EXPECT_THAT(book.paste(three + QString(ClassBook::mostPastedCharacters, 'A'), deck).notes,
                Mentions("more than a million"));
}

TEST_F(Class, NoChangedCodeGivesAnotherResult) {
    const SentResult sent = findResults(each[2]).results.at(0);
    const QString code = each[2].mid(each[2].indexOf(resultMark));
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        QString changed = code;
        const int place = random.below(static_cast<int>(code.size()));
        changed.replace(place, random.below(3), QString(random.below(2), QChar(32 + random.below(95))));
        for (const SentResult& read : findResults(changed).results) {
            EXPECT_EQ(std::tie(read.lesson, read.day, read.name), std::tie(sent.lesson, sent.day, sent.name));
            EXPECT_TRUE(std::ranges::equal(read.words, sent.words, {}, &SentResult::Word::tag,
                                           &SentResult::Word::tag));
        }
    }
}

TEST_F(Class, AResultFindsItsDeckOrSaysThatThereIsNone) {
    const DeckId other = store("el perro\tdog\nuno\tone\ndos\ttwo\n", "Other").id;
    EXPECT_THAT(book.paste(three, other).notes, Mentions("none of your decks has their words: Mia, Ömer"));
    const DeckId deck = store(week).id;
    const ClassBook::Page page = book.paste(three, DeckId("animals"));
    EXPECT_EQ(page.list.vocabulary.deck().id, deck);
    EXPECT_EQ(linesOf(page.list), right);
    EXPECT_EQ(linesOf(book.open(other).list), QStringList());
}

TEST_F(Class, AResultFromBeforeACorrectionCountsForTheCorrectedWord) {
    store(week);
    const DeckId deck =
        store(QByteArray(week).replace("la luna", "la lunas").replace("el gato\tcat\n", "")).id;
    const ClassBook::Page page = book.paste(three, deck);
    EXPECT_EQ(linesOf(page.list).mid(0, 2), (QStringList{"la lunas 3/3 el sol", "el perro 2/3 -"}));
    EXPECT_THAT(page.notes, Mentions("no longer in the deck"));
}

TEST_F(Class, APupilCountsOnceAndOnlyForTheWordsThatTheyHad) {
    copyFolder(fixture("class-v1"), teacher.dataFolder);
    const PupilResult again{8, "mia", QDate(2027, 1, 13), {1, 3}, {{1, 3}, {3, 1}}};
    const ClassList list = book.change(DeckId("animals"), {again}, {}).list;
    EXPECT_EQ(linesOf(list), (QStringList{"Mouse 1/1 Dog", "Dog 1/2 Mouse", "Mia 2", "Ömer 1"}));
    EXPECT_EQ(list.pupils[0].lastDay, again.day);
}

TEST_F(Class, AMissCountsUntilThePupilHasTheWordRightOnALaterDay) {
    copyFolder(fixture("class-v1"), teacher.dataFolder);
    const auto linesAfter = [&](const PupilResult& result) {
        return linesOf(book.change(DeckId("animals"), {result}, {}).list).mid(0, 2);
    };
    EXPECT_EQ(linesAfter({8, "Mía", QDate(2027, 1, 11), {1}}), (QStringList{"Dog 1/2 Cat", "Mia 2"}));
    EXPECT_EQ(linesAfter({9, "Mia", QDate(2027, 1, 18), {1}}), (QStringList{"Mia 3", "Ömer 1"}));
}

TEST_F(Class, RemovingKeepsWhatANewerVersionWroteAndRemovingTheTeacherKeepsNothing) {
    const QString file = teacher.classFolder() + "/animals.jsonl";
    const QByteArray newer = "{\"version\":2}\n";
    writeFile(file, newer + readFile(fixture("class-v1/class/animals.jsonl")));
    const ClassLog log(teacher, "animals");
    EXPECT_EQ(log.change({}, log.read()), "");
    EXPECT_EQ(readFile(file), newer);

    const People people(teacher);
    const Person first = people.current();
    EXPECT_EQ(people.save(people.newcomer()), "");
    EXPECT_EQ(people.remove(first), "");
    EXPECT_EQ(people.removeForGood(first), "");
    EXPECT_FALSE(QFile::exists(file));
}

} // namespace
} // namespace memorygame
