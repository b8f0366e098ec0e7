#include "decks/entries.h"
#include "memorygame/decks/sounds.h"
#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/platform/plugins.h"
#include "support/pictures.h"
#include "support/window_test.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>

namespace memorygame {
namespace {

class Editor : public WindowTest {
protected:
    void startTyping() {
        start();
        pick("Your own", "New deck");
        press("Type it");
    }

    void edit(const QByteArray& rows) {
        storeDeck(writeFile(folder.filePath("words.csv"), rows));
        start();
        select("words");
        press("Edit deck…");
        grid()->setFocus();
    }

    /// With Tab for \t and Enter for \n.
    void type(const QString& text) const {
        for (const QChar letter : text) {
            if (letter == '\t' || letter == '\n')
                key(letter == '\t' ? Qt::Key_Tab : Qt::Key_Return);
            else
                QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        }
    }

    void paste() const {
        key(Qt::Key_V, Qt::ControlModifier);
        finishWork();
    }

    [[nodiscard]] QTableView* grid() const { return field<QTableView>("Cards"); }
    void goTo(int row, int column) const {
        grid()->selectionModel()->setCurrentIndex(grid()->model()->index(row, column),
                                                  QItemSelectionModel::ClearAndSelect);
    }

    /// Without the empty row at the end.
    [[nodiscard]] QString rows(int role = Qt::EditRole, int first = 0, int second = 1) const {
        const QAbstractItemModel* model = grid()->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount() - 1; ++row)
            texts.append(model->index(row, first).data(role).toString() + '=' +
                         model->index(row, second).data(role).toString());
        return texts.join(" / ");
    }

    [[nodiscard]] const CardLook& preview(const QString& side) const {
        return field<CardButton>("Preview of the " + side)->look();
    }
};

TEST_F(Editor, TypingFlowsOnWithTabOrEnterAndOverwritesNothing) {
    startTyping();
    type("el sol\tsun\tla luna\nmoon\nsolo\t\tfin");
    EXPECT_EQ(preview("front").side.value().text, "fin");
    key(Qt::Key_Backtab, Qt::ShiftModifier);
    EXPECT_EQ(rows(), "el sol=sun / la luna=moon / solo= / fin=");
    type("alone");
    press("Save and play");
    const Deck deck = library.load(terms().deck).value();
    EXPECT_EQ(deck.entries[2].back.text, "alone");
    EXPECT_EQ(deck.entries[3].back, deck.entries[3].front);
}

TEST_F(Editor, ADeadKeyOrAnInputMethodStartsACell) {
    startTyping();
    const auto compose = [](const QString& unfinished, const QString& finished) {
        QInputMethodEvent event(unfinished, {});
        event.setCommitString(finished);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    };
    compose({}, "á");
    type("rbol");
    goTo(0, 1);
    compose("s", {});
    compose("shu", {});
    compose({}, "树");
    type("\t");
    EXPECT_EQ(rows(), "árbol=树");
}

TEST_F(Editor, TypingStraightAfterAClickOnTheSelectedCellLosesNothing) {
    edit("a,b\nc,d\n");
    QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {},
                      grid()->visualRect(grid()->currentIndex()).center());
    type("sun\t");
    EXPECT_EQ(rows(), "sun=b / c=d");
}

TEST_F(Editor, EnterAfterAPhotosNameGoesToTheNextPhotoWhichMayHaveTheSameName) {
    storeDeck(writePhotos(folder.filePath("Family"), 3));
    start();
    select("Family");
    press("Edit deck…");
    grid()->setFocus();
    type("Oma\nOma\nOpa\n");
    EXPECT_EQ(rows(), "Oma= / Oma= / Opa=");
    press("Save");
    press("Play");
    EXPECT_THAT(names(), testing::UnorderedElementsAre("Oma", "Oma", "Oma 2", "Oma 2", "Opa", "Opa"));
}

TEST_F(Editor, WhatWasTypedBeforeALogoutIsOfferedUntilItIsSaved) {
    edit("a,b\nc,d\n");
    press("Picture…");
    chooseFile(writeFile(folder.filePath("a.png"), encoded(plainPicture(1), "png")));
    grid()->setFocus();
    goTo(2, 0);
    type("owl\tEul");
    for (int run = 0; run < 2; ++run) {
        start();
        finishWork();
        EXPECT_THAT(labels(), Mentions("Your changes to “words” were not saved"));
    }
    press("Go on editing");
    EXPECT_EQ(rows(), "a=b / c=d / owl=Eul");
    press("Save and play");
    ASSERT_EQ(library.list().decks.size(), 1);
    const Deck deck = library.load(terms().deck).value();
    EXPECT_EQ(textOf(deck), "a=b c=d owl=Eul");
    EXPECT_FALSE(QImage(library.mediaPath(deck.entries[0].front.picture)).isNull());
    EXPECT_THAT(UnsavedDeck::allAbandoned(library), testing::IsEmpty());
}

TEST_F(Editor, ADraftIsNotOfferedWhileItIsOpenOrOnceItIsDiscarded) {
    startTyping();
    type("owl\tEule");
    const auto drafts = [&] { return QDir(library.folder()).entryList({"unsaved-*"}, QDir::Dirs); };
    ASSERT_TRUE(eventually([&] { return !drafts().isEmpty(); }));
    finishWork();
    EXPECT_THAT(UnsavedDeck::allAbandoned(library), testing::IsEmpty());
    press("Cancel");
    press("Discard changes");
    EXPECT_THAT(drafts(), testing::IsEmpty());
}

TEST_F(Editor, TabLeavesTheTableOnceNothingIsBeingTyped) {
    startTyping();
    type("a\tb\t\t\t\t");
    EXPECT_FALSE(grid()->isAncestorOf(QApplication::focusWidget()) || grid()->hasFocus());
    EXPECT_EQ(rows(), "a=b");
}

TEST_F(Editor, ATypedDeckWithAPictureAndASoundIsSharedAndPlayedElsewhere) {
    if (!loadPlugin(PluginId::Zip).object || !loadPlugin(PluginId::Audio).object)
        GTEST_SKIP() << "built without libzip or sound";
    startTyping();
    type("owl\tEule\tfox\t");
    press("Picture…");
    chooseFile(writeFile(folder.filePath("a fox.png"), encoded(plainPicture(1), "png")));
    press("Crop…");
    field<QSlider>("Size:")->setValue(50);
    key(Qt::Key_Right);
    press("OK");
    EXPECT_EQ(preview("back").side.value().crop, QRect(350, 250, 375, 500));
    goTo(0, 1);
    press("Sound…");
    chooseFile(writeFile(folder.filePath("eule.wav"), shortSound(1)));
    QTest::keyClicks(field<QComboBox>("Back language:"), "German");
    QTest::keyClicks(field<QLineEdit>("Credits:"), "Class 3");
    press("Save and play");
    select("My cards");
    press("Share…");
    press("For Memory Game");
    field<QComboBox>("It opens as:")->setCurrentText("Classic, 2 pairs");
    press("Save…");
    chooseFile(folder.filePath("Week 2.3"));
    EXPECT_THAT(labels(), Mentions("Saved as"));
    press("Close");
    press("Cancel");

    quit();
    QDir(locations.dataFolder).removeRecursively();
    start({folder.filePath("Week 2.3.memorydeck")});
    finishWork();
    solve();
    EXPECT_THAT(labels(), testing::Contains("Solved in 2 moves."));
    EXPECT_EQ(card(positionOf("a fox"))->look().picture.size(), QSize(15, 15));
    EXPECT_FALSE(
        loadSound(library, std::ranges::find(viewer().sides(), "Eule", &Side::name)->sound).clip.isEmpty());
    EXPECT_EQ(library.load(terms().deck).value().about, (DeckAbout{"", "de", "Class 3"}));
}

TEST_F(Editor, EverythingIsUndoneAndRedone) {
    edit("a,b\nc,d\ne,f\n");
    QStringList states;
    const auto state = [&] {
        return rows(Qt::AccessibleTextRole) + field<QLineEdit>("Deck name:")->text() +
               field<QComboBox>("Front language:")->currentText();
    };
    const QList<std::function<void()>> changes{
        [&] { type("x\t"), key(Qt::Key_Escape); },
        [&] { press("Remove card"); },
        [&] { QTest::keyClicks(field<QLineEdit>("Deck name:"), " two"); },
        [&] { QTest::keyClick(field<QComboBox>("Front language:"), Qt::Key_Down); },
        [&] { press("Swap sides"); },
        [&] { QApplication::clipboard()->setImage(plainPicture(1)), paste(); },
        [&] { QApplication::clipboard()->setText("g\th\ni\tj\n"), paste(); }};
    for (const auto& change : changes) {
        states.append(state());
        change();
        ASSERT_NE(state(), states.last()) << states.size();
    }
    const QString last = state();
    EXPECT_EQ(rows(), "g=h / i=j / d=c / f=e");
    for (qsizetype index = states.size() - 1; index >= 0; --index) {
        key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(state(), states[index]);
    }
    for (qsizetype count = 0; count < states.size(); ++count)
        press("Redo");
    EXPECT_EQ(state(), last);
}

TEST_F(Editor, OneColumnPastedAmongTheBacksRunsDownThem) {
    edit("a\nb\nc\nd\n");
    goTo(1, 1);
    QApplication::clipboard()->setText("B, b\n\nD, d\n");
    paste();
    EXPECT_EQ(rows(), "a= / b=B, b / c= / d=D, d");
}

TEST_F(Editor, RowsAreCopiedAndPastedWithASideMissingAndDeleteGoesByTheCursor) {
    edit("a,b\nc,d\n");
    goTo(0, 1);
    key(Qt::Key_Delete);
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_C, Qt::ControlModifier);
    goTo(2, 0);
    paste();
    EXPECT_EQ(rows(), "a= / c=d / a= / c=d");
    goTo(3, 0);
    key(Qt::Key_Home, Qt::ControlModifier);
    key(Qt::Key_Delete);
    EXPECT_EQ(rows(), "c=d / a= / c=d");
}

TEST_F(Editor, TwoDroppedPicturesAreAPairAndABadFileChangesNothing) {
    edit("a\nb\n");
    const QString photos = writePhotos(folder.filePath("photos"), 2);
    for (const int column : {0, 1}) {
        const QPoint cell = grid()->visualRect(grid()->model()->index(2, column)).center();
        drop({QString("%1/photo_%2.png").arg(photos).arg(column)}, grid()->viewport()->mapTo(dialog(), cell));
    }
    drop({writeFile(folder.filePath("song.mp3"), QByteArray(99, 'x'))});
    EXPECT_THAT(labels(), Mentions("“song” cannot be used: it is not a WAV"));
    press("Save");
    const Deck deck = library.findByName("words").value();
    EXPECT_EQ(deck.entries.size(), 3);
    EXPECT_TRUE(deck.entries[2].back.isPictorial() &&
                deck.entries[2].front.picture != deck.entries[2].back.picture);
}

TEST_F(Editor, SearchingShowsAndRemovesOnlyWhatMatches) {
    edit("Hund,dog\nKatze,cat\nSeehund,seal\nMaus,mouse\n");
    field<QLineEdit>("Search:")->setText("HUND");
    EXPECT_EQ(rows(), "Hund=dog / Seehund=seal");
    grid()->selectAll();
    press("Remove card");
    field<QLineEdit>("Search:")->clear();
    EXPECT_EQ(rows(), "Katze=cat / Maus=mouse");
}

TEST_F(Editor, MarksCardsThatAreNeverDealtTogether) {
    edit("bank,Bank\ndog,Hund\nbank,Ufer\n");
    EXPECT_EQ(rows(Qt::DisplayRole, 0, 2), "bank=≈ 3 / dog= / bank=≈ 1");
    type("bench\n");
    finishWork();
    EXPECT_EQ(rows(Qt::DisplayRole, 0, 2), "bench= / dog= / bank=");
}

TEST_F(Editor, ClosingOrQuittingAsksEvenAboutWhatIsStillBeingTyped) {
    edit("a,b\nc,d\n");
    type("new");
    QApplication::closeAllWindows();
    settleEvents();
    EXPECT_TRUE(window->isVisible());
    EXPECT_THAT(labels(), Mentions("without saving"));
    press("Save");
    EXPECT_EQ(textOf(library.findByName("words").value()), "new=b c=d");
}

TEST_F(Editor, ACopyOfABuiltInDeckIsADeckOfOnesOwn) {
    start();
    select("Animals");
    press("Edit a copy…");
    goTo(0, 1);
    grid()->setFocus();
    type("Hund\n");
    press("Save");
    const Deck copy = library.findByName("Animals (copy)").value();
    EXPECT_EQ(copy.entries[0].back.text, "Hund");
    EXPECT_EQ(copy.entries[1].front, library.load(DeckId("animals")).value().entries[1].front);
}

TEST_F(Editor, FromTheDecksDialogItStandsAloneAndLeadsBackThere) {
    start();
    choose("Decks");
    const QDialog* decks = dialog();
    press("New deck…");
    press("Type it");
    EXPECT_TRUE(decks->isHidden() && grid()->hasFocus());
    press("Cancel");
    EXPECT_EQ(dialog(), decks);
}

TEST_F(Editor, ACardWithNoFrontIsPointedOut) {
    startTyping();
    type("a\tb\t\tonly\t");
    press("Save and play");
    EXPECT_THAT(labels(), Mentions("Card 2 needs a text"));
    EXPECT_EQ(grid()->currentIndex().row(), 1);
}

using Bringing = Editor;

TEST_F(Bringing, TheTableIsShownItsColumnsChosenAndTheChoiceKeptForUpdates) {
    const QString list =
        writeFile(folder.filePath("week.csv"), "Tier,Mehrzahl,Ruf\nEule,Eulen,huhu\nKuh,Kühe,muh\n");
    start();
    drop({list}, {50, 200});
    EXPECT_EQ(field<QTableView>("The table in the file")->model()->columnCount(), 4);
    press("The first row is a header");
    QTest::keyClick(field<QComboBox>("Back:"), Qt::Key_Down);
    finishWork();
    EXPECT_EQ(field<QComboBox>("Back:")->currentText(), "Column 3: Ruf");
    EXPECT_EQ(grid()->model()->index(0, 1).data(), "huhu");
    press("Save and play");
    writeFile(list, readFile(list) + "Biene,Bienen,summ\n");
    start({list});
    finishWork();
    EXPECT_THAT(names(), testing::UnorderedElementsAre("Eule", "huhu", "Kuh", "muh", "Biene", "summ"));
}

TEST_F(Bringing, AnotherSheetIsChosen) {
    if (!loadPlugin(PluginId::Zip).object)
        GTEST_SKIP() << "built without libzip";
    start();
    drop({fixture("workbooks/lesson.ods")}, {50, 200});
    QTest::keyClick(field<QComboBox>("Sheet:"), Qt::Key_Down);
    finishWork();
    EXPECT_THAT(labels(), Mentions("11 pairs of cards read"));
}

TEST_F(Bringing, PrintSavesAPdfOfTheChosenKind) {
    start();
    select("Letters");
    press("Print…");
    field<QComboBox>("Paper:")->setCurrentText("A4");
    field<QComboBox>("Cards:")->setCurrentIndex(0);
    field<QComboBox>("Kind:")->setCurrentText("Pairs with patterned backs");
    EXPECT_THAT(labels(), Mentions("52 cards on 7 pages."));
    EXPECT_FALSE(button("Open it to print"));
    press("Save as PDF…");
    chooseFile(folder.filePath("letters"));
    EXPECT_EQ(readFile(folder.filePath("letters.pdf")).count("/Type /Page\n"), 7);
    EXPECT_TRUE(button("Open it to print"));
}

} // namespace
} // namespace memorygame
