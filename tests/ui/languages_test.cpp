#include "memorygame/decks/built_in_decks.h"
#include "memorygame/platform/languages.h"
#include "memorygame/ui/board/choose_button.h"
#include "memorygame/ui/common/text_delegate.h"
#include "support/window_test.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QStringListModel>

namespace memorygame {
namespace {

class Languages : public WindowTest {
protected:
    ~Languages() override { useLanguage(languages().front()); }

    /// Those whose Alt key an earlier one has.
    [[nodiscard]] static QStringList clashesAmong(const QStringList& texts) {
        QStringList clashes;
        QSet<QKeySequence> taken;
        for (const QString& text : texts) {
            const QKeySequence key = QKeySequence::mnemonic(text);
            if (!key.isEmpty() && taken.contains(key))
                clashes.append(text);
            taken.insert(key);
        }
        return clashes;
    }

    [[nodiscard]] static QStringList textsOf(const QList<QAction*>& actions) {
        QStringList texts;
        for (const QAction* action : actions)
            texts.append(action->text());
        return texts;
    }

    /// On the topmost dialog or the page: the texts whose Alt keys clash, and the buttons that are cut short.
    [[nodiscard]] QStringList flaws() const {
        finishWork();
        const QWidget* top = dialog() ? static_cast<QWidget*>(dialog()) : window.get();
        QStringList texts = dialog() ? QStringList() : textsOf(window->menuBar()->actions());
        QStringList cut;
        for (const QWidget* part : top->findChildren<QWidget*>()) {
            if (!part->isVisible() ||
                !(qobject_cast<const QAbstractButton*>(part) || qobject_cast<const QLabel*>(part)))
                continue;
            texts.append(part->property("text").toString());
            if (texts.last().contains('&') && part->width() < part->minimumSizeHint().width())
                cut.append("cut: " + texts.last());
        }
        return clashesAmong(texts) + cut;
    }
};

TEST_F(Languages, ADealIsStoredTheSameInEachAndNoTwoCardsShareAName) {
    const auto stored = [&](const Language& language) {
        start({"--language", language.code, "--deck", "animals", "--deal", "7"});
        turn(0);
        const GameRecord game = savedGame();
        return game.names + game.faces << game.deck;
    };
    const QStringList english = stored(languages().front());
    for (const Language& language : languages()) {
        EXPECT_EQ(stored(language), english) << language.code;
        EXPECT_EQ(&gameLanguage(), &language);
        EXPECT_EQ(language.locale().toString(12), "12");
        for (const char* id :
             {"classic", "mixed", "animals", "food", "nature", "travel", "letters", "sounds"}) {
            const Deck deck = translated(builtInDeck(DeckId(id)).value());
            QStringList fronts;
            for (const Entry& entry : deck.entries)
                fronts.append(entry.front.name.toCaseFolded());
            EXPECT_EQ(fronts.removeDuplicates(), 0) << language.code << ' ' << id;
        }
    }
}

TEST_F(Languages, AChoiceChangesTheWindowAndKeepsTheGame) {
    start({"--deal", "1"});
    click(0);
    choose("All settings");
    field<QComboBox>("Language:")->setCurrentText("Deutsch");
    press("Save");
    EXPECT_EQ(card(0)->accessibleName(), "Zitrone, Reihe 1, Spalte 1");
    EXPECT_EQ(focusedCard(), 0);
    EXPECT_EQ(window->menuBar()->actions().size(), 4);
    key(Qt::Key_Comma, Qt::ControlModifier);
    press("Abbrechen");
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_THAT(heard(), Mentions("Neues Spiel."));
}

TEST_F(Languages, EachPersonHasTheirOwnAndNamesStayOnceThereAreTwo) {
    storeSettings([](Settings& settings) { settings.language = "fr"; });
    start({"--profile", "Fox", "--language", "de"});
    EXPECT_EQ(user().person().name, "Fuchs");
    useLanguage(languages().front());
    start({"--profile", "Ben"});
    pick("Who", "Fox");
    press("Play");
    EXPECT_EQ(namesOf(user().people().present()), QStringList({"Fox", "Ben"}));
    EXPECT_EQ(window->windowTitle(), "Jeu de mémoire");
}

TEST_F(Languages, NoPictureIsCalledAsAnotherIsInAnyLanguage) {
    for (const char* id : {"animals", "food", "nature", "travel"}) {
        QHash<QString, QString> pictures;
        for (const Language& language : languages()) {
            const Deck deck = builtInDeck(DeckId(id).inLanguage(language.code)).value();
            for (const Entry& entry : deck.entries) {
                const QString word = entry.back.text.toCaseFolded();
                EXPECT_EQ(pictures.value(word, entry.front.name), entry.front.name) << language.code;
                pictures.insert(word, entry.front.name);
            }
        }
    }
}

TEST_F(Languages, NoAltKeysClashAndNoButtonIsCutShort) {
    for (const Language& language : languages()) {
        start({"--language", language.code, "--deck", "animals"});
        QStringList found;
        for (const QAction* menu : window->menuBar()->actions())
            found << clashesAmong(textsOf(menu->menu()->actions()));
        for (const int letter : {Qt::Key_G, Qt::Key_Comma, Qt::Key_P, Qt::Key_H, Qt::Key_L, Qt::Key_D}) {
            key(letter, Qt::ControlModifier);
            found << flaws();
            key(Qt::Key_Escape);
        }
        for (const char* item : {"&Print…", "Edit a &copy…", "S&hare…"}) {
            key(Qt::Key_D, Qt::ControlModifier);
            finishWork();
            press(QCoreApplication::translate("memorygame::DecksDialog", item).remove('&'));
            found << flaws();
            key(Qt::Key_Escape);
            key(Qt::Key_Escape);
        }
        key(Qt::Key_L, Qt::ControlModifier);
        key(Qt::Key_V, Qt::ControlModifier);
        found << flaws();
        EXPECT_EQ(found, QStringList()) << language.code;
    }
}

TEST_F(Languages, AMirroredButtonKeepsItsTextOffItsEdge) {
    start({"--language", "ar"});
    key(Qt::Key_G, Qt::ControlModifier);
    QAbstractButton* back = button("رجوع");
    const QImage shown = back->grab().toImage();
    const QRect margin(8, shown.height() / 3, 4, shown.height() / 3);
    QImage blank = shown.copy(margin);
    blank.fill(shown.pixelColor(margin.topLeft()));
    EXPECT_EQ(shown.copy(margin), blank);
}

TEST_F(Languages, ThePictureButtonNamesTheGameHoweverShortItsName) {
    for (const Language& language : languages()) {
        start({"--language", language.code, "--mode", "classic"});
        const QImage shown = window->findChild<ChooseButton*>()->grab().toImage();
        const QRect middle(shown.width() / 2 - 4, 6, 8, shown.height() - 12);
        QImage blank = shown.copy(middle);
        blank.fill(shown.pixelColor(middle.topLeft()));
        EXPECT_NE(shown.copy(middle), blank) << language.code;
    }
}

TEST_F(Languages, AMirroredTableKeepsLatinTextInItsOrder) {
    const auto painted = [](Qt::LayoutDirection direction) {
        const QStringListModel model({"5 - 2 is what?"});
        QImage image(200, 40, QImage::Format_RGB32);
        image.fill(Qt::white);
        QStyleOptionViewItem option;
        option.rect = image.rect();
        option.direction = direction;
        option.displayAlignment = Qt::AlignRight | Qt::AlignAbsolute;
        QPainter painter(&image);
        TextDelegate().paint(&painter, option, model.index(0));
        painter.end();
        return image;
    };
    EXPECT_EQ(painted(Qt::RightToLeft), painted(Qt::LeftToRight));
}

TEST_F(Languages, ArabicIsMirroredAndArrowsMoveAsTheyPoint) {
    const auto focusedX = [&] { return window->focusWidget()->mapTo(window.get(), QPoint()).x(); };
    start({"--language", "ar"});
    for (int page = 0; page < 2; ++page) {
        const int first = focusedX();
        EXPECT_GT(first, window->width() / 2);
        key(Qt::Key_Left);
        EXPECT_LT(focusedX(), first);
        key(Qt::Key_Right);
        EXPECT_EQ(focusedX(), first);
        key(Qt::Key_G, Qt::ControlModifier);
    }
}

TEST_F(Languages, PicturesArePairedWithTheirNamesInAnotherAndEachIsPractisedApart) {
    start();
    pick("Pairs", "Another language");
    pick("Language", "Deutsch");
    pick("Cards", "Food");
    playMode("Practice");
    awaitTable();
    EXPECT_EQ(terms().deckTitle, "Food (Deutsch)");
    EXPECT_EQ(terms().backLanguage, "de");
    solveLesson();
    finishWork();
    EXPECT_TRUE(PracticeLog(locations).knows("food.de"));
    EXPECT_FALSE(PracticeLog(locations).knows("food"));
    choose("Decks");
    press("Play");
    EXPECT_EQ(user().setup().deck, "food.de");

    start({"--language", "fr", "--deck", "animals.en", "--groups", "50"});
    QStringList names;
    for (const Side& side : viewer().sides())
        names.append(side.text + ' ' + side.name);
    EXPECT_THAT(names, testing::IsSupersetOf({"🐶 Chien", "Dog Dog"}));
    EXPECT_FALSE(builtInDeck(DeckId("letters.de")) || builtInDeck(DeckId("animals.xx")));
}

} // namespace
} // namespace memorygame
