#include "memorygame/audio/soundtrack.h"
#include "memorygame/narration/narrator.h"
#include "memorygame/session/game_choice.h"
#include "support/files.h"
#include "support/session_test.h"

namespace memorygame {
namespace {

using namespace std::chrono_literals;

/// With speakers that play each sound until the test ends it.
class Sounds : public SessionTest {
protected:
    void open() override {
        soundtrack = new Soundtrack(*session, session.get());
        const QStringList cues{"flip", "step", "edge", "match", "miss", "turn", "win"};
        const auto note = [this, cues](const Sound& sound) {
            lastCue = sound.cue.value_or(lastCue);
            sounded.append(sound.cue               ? cues.at(static_cast<int>(sound.cue->kind))
                           : sound.words.isEmpty() ? sound.key
                                                   : sound.language + ':' + sound.words);
        };
        QObject::connect(soundtrack, &Soundtrack::played, note);
        QObject::connect(soundtrack, &Soundtrack::overlaid, [note](const Cue& cue) { note({.cue = cue}); });
        QObject::connect(soundtrack, &Soundtrack::stopped, [this] { ++stops; });
        SessionTest::open();
    }

    /// Lets all that is due be played.
    [[nodiscard]] QString listen() {
        for (qsizetype before = -1; std::exchange(before, sounded.size()) != sounded.size();)
            soundtrack->next();
        return std::exchange(sounded, {}).join(' ');
    }

    void startSounds(const QStringList& more = {}) {
        start(QStringList{"--deck", "sounds", "--deal", "1"} + more);
        (void)heard();
    }

    [[nodiscard]] const Side& shown(Position position) const { return state().cards[position].side.value(); }

    Soundtrack* soundtrack = nullptr;
    QStringList sounded;
    Cue lastCue;
    int stops = 0;
};

TEST_F(Sounds, AFlipAMissAMatchAndTheWinEachHaveACue) {
    start({"--groups", "2"});
    turn(group(0)[0]);
    EXPECT_EQ(listen(), "flip");
    turn(group(1)[0]);
    EXPECT_EQ(listen(), "flip");
    endWait();
    EXPECT_EQ(listen(), "miss");
    match(0);
    EXPECT_EQ(listen(), "flip flip match");
    match(1);
    EXPECT_EQ(listen(), "flip flip match win");
}

TEST_F(Sounds, HeardFrontsAreSaidAndNotShownUnlessThereIsNoVoice) {
    const Deck deck = storeDeck(writeFile(folder.filePath("a.csv"), "German,English\nEule,owl\nFuchs,fox\n"));
    for (const char* kind : {"classic", "practice"}) {
        storeSettings([&](Settings& settings) {
            settings.setup = {.kind = kind, .deck = deck.id.text(), .frontsHeard = true};
        });
        start();
        awaitTable();
        (void)heard();
        const Position front = state().cards[0].side ? placeOf({}) : positionOf("Eule");
        turn(front);
        EXPECT_EQ(shown(front).name, "");
        EXPECT_THAT(heard(), testing::Not(testing::AnyOf(Mentions("Eule"), Mentions("Fuchs"))));
        const QString word = listen().section("de:", 1);
        EXPECT_THAT(word, testing::AnyOf("Eule", "Fuchs"));
        soundtrack->explain({.words = word, .language = "de"}, "No voice.");
        EXPECT_EQ(shown(front).text, word);
        session->newGame();
    }
}

TEST_F(Sounds, WherePicturesAreTheFrontsTheirWordsAreHeard) {
    storeSettings([](Settings& settings) { settings.setup = {.deck = "animals.de", .frontsHeard = true}; });
    start();
    EXPECT_EQ(std::ranges::count_if(viewer().sides(), &Side::isPictorial), 8);
    EXPECT_EQ(std::ranges::count_if(viewer().sides(), &Side::isOnlySound), 8);
    EXPECT_EQ(terms().frontLanguage, "de");
}

TEST_F(Sounds, AChangeOfTurnHasACue) {
    start({"--players", "Ann,Bo"});
    miss();
    EXPECT_EQ(listen(), "flip flip miss turn");
}

TEST_F(Sounds, NothingSoundsBeforeAPlayerActs) {
    start({"--players", "computer:easy,Ann"});
    endWait();
    ASSERT_EQ(sidesShown(), 1);
    EXPECT_EQ(listen(), "");
    soundtrack->step(0, true);
    endWait();
    EXPECT_EQ(listen(), "edge flip");
}

TEST_F(Sounds, ACueDependsOnThePlaceAloneAndOnlyIfThatIsAskedFor) {
    start();
    soundtrack->step(5, false);
    turn(5);
    EXPECT_EQ(listen(), "flip");
    EXPECT_EQ(lastCue, Cue{Cue::Kind::Flip});
    storeSettings([](Settings& settings) { settings.soundPlaces = true; });
    for (const char* deal : {"1", "2"}) {
        start({"--deal", deal});
        soundtrack->step(12, false);
        turn(12);
        EXPECT_EQ(listen(), "step flip");
        EXPECT_EQ(lastCue, (Cue{Cue::Kind::Flip, -1, -0.9}));
    }
}

TEST_F(Sounds, MuteLastsOneRunForEveryoneAndStillResumes) {
    start();
    turn(0);
    (void)listen();
    start({"--mute"});
    EXPECT_TRUE(terms().resumed);
    user().changeSettings([](Settings& settings) { settings.justPlay = true; });
    session->play(GameChoice(user().people().newcomer(), user().people()));
    solve();
    EXPECT_EQ(listen(), "");
    start();
    EXPECT_FALSE(user().settings().muted);
    EXPECT_FALSE(readSettings(locations.settingsFile).muted);
}

TEST_F(Sounds, ACardThatIsOnlyASoundHasNoNameUntilItIsMatched) {
    startSounds();
    const std::vector<Position> pair = group(0);
    turn(pair[0]);
    EXPECT_EQ(listen(), shown(pair[0]).sound);
    EXPECT_EQ(shown(pair[0]).name, "");
    turn(group(1)[0]);
    (void)listen();
    endWait();
    narrator->repeat();
    const QString speech = heard();
    EXPECT_THAT(speech.toStdString(), testing::HasSubstr("Sound, row"));
    for (const Side& side : viewer().sides())
        EXPECT_FALSE(speech.contains(side.name)) << speech.toStdString();
    turn(pair[0]);
    turn(pair[1]);
    (void)listen();
    endWait();
    EXPECT_EQ(heard(), "Match: " + names()[pair[0]] + ". 1 of 8 found.");
    EXPECT_EQ(shown(pair[0]).name, names()[pair[0]]);
}

TEST_F(Sounds, PressingAnOpenCardPlaysItAgainAndNothingElse) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    startSounds();
    turn(group(0)[0]);
    turn(group(1)[0]);
    (void)listen();
    (void)heard();
    turn(group(0)[0]);
    EXPECT_EQ(listen(), shown(group(0)[0]).sound);
    EXPECT_EQ(heard(), "");
    EXPECT_EQ(state().open.size(), 2);
    EXPECT_EQ(savedGame().flips.size(), 2U);
}

TEST_F(Sounds, PlayingACardAgainLosesNoResult) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    startSounds();
    turn(group(0)[0]);
    turn(group(1)[0]);
    sounded.clear();
    turn(group(0)[0]);
    EXPECT_EQ(listen(), shown(group(0)[0]).sound + " miss");
}

TEST_F(Sounds, AComputerThatWouldBeginInSilenceWaitsForThePlayer) {
    startSounds({"--players", "computer:easy,Ann"});
    ASSERT_TRUE(viewer().isPausedByPlayer());
    viewer().togglePause();
    endWait();
    EXPECT_EQ(listen(), state().open.first().side.sound);
}

TEST_F(Sounds, InAPreviewEachCardCanBeListenedTo) {
    startSounds({"--preview", "5"});
    viewer().startPreview();
    turn(3);
    EXPECT_EQ(listen(), shown(3).sound);
}

TEST_F(Sounds, AComparisonWaitsForTheSoundButNoLongerThanFiveSeconds) {
    startSounds();
    for (const bool ends : {true, false}) {
        turn(group(0)[0]);
        turn(group(1)[0]);
        endWait();
        pass(3s);
        EXPECT_EQ(state().phase, Phase::Comparing);
        const Milliseconds flipped = clock.time - 3s - terms().mode->rules.missLock;
        ends ? soundtrack->next() : endWait();
        EXPECT_EQ(state().phase, Phase::Playing);
        EXPECT_EQ(clock.time - flipped == 5s, !ends);
        EXPECT_EQ(sounded.last(), "miss");
    }
}

TEST_F(Sounds, TheWaitCostsNoTime) {
    for (const bool waits : {false, true}) {
        startSounds({"--mode", "arcade-easy"});
        viewer().startPreview();
        endWait();
        for (Symbol symbol = 0; symbol < terms().board.groups; ++symbol) {
            pass(1s);
            turn(group(symbol)[0]);
            turn(group(symbol)[1]);
            waits ? endWait() : (void)listen();
            endWait();
        }
    }
    EXPECT_EQ(history()[0].elapsed, history()[1].elapsed);
}

TEST_F(Sounds, AComputerLetsItsCardBeHeard) {
    startSounds({"--players", "Ann,computer:easy"});
    miss();
    (void)listen();
    endWait();
    ASSERT_EQ(sidesShown(), 1);
    endWait();
    EXPECT_EQ(sidesShown(), 1);
    soundtrack->next();
    EXPECT_EQ(sidesShown(), 2);
}

TEST_F(Sounds, ANewGameAPauseADialogAndMuteEachStopIt) {
    for (const auto& interrupt :
         QList<std::function<void()>>{[this] { session->newGame(); }, [this] { viewer().togglePause(); },
                                      [this] { viewer().setInterrupted(Viewer::Interruption::Dialog, true); },
                                      [this] { soundtrack->toggle(); }}) {
        startSounds();
        turn(0);
        stops = 0;
        interrupt();
        EXPECT_GT(stops, 0);
    }
}

TEST_F(Sounds, WhenMutedACardShowsAndSaysItsName) {
    startSounds({"--mute"});
    turn(0);
    EXPECT_EQ(shown(0), Side::ofText(names()[0]));
    EXPECT_EQ(heard(), names()[0] + '.');
}

TEST_F(Sounds, ASoundThatFailsIsExplainedAndOnlyItsCardsAreNamed) {
    startSounds();
    turn(group(0)[0]);
    soundtrack->explain({.key = shown(group(0)[0]).sound}, "No codec.");
    EXPECT_EQ(heard(), names()[group(0)[0]] + ". No codec. A card that cannot be heard shows its name.");
    turn(group(1)[0]);
    EXPECT_TRUE(shown(group(1)[0]).isOnlySound());
    soundtrack->toggle();
    soundtrack->toggle();
    EXPECT_TRUE(shown(group(0)[0]).isOnlySound());
}

TEST_F(Sounds, WithNoDeviceACueFailsInSilenceUnlessItWasAskedFor) {
    start();
    turn(0);
    soundtrack->explain({}, "No device.");
    EXPECT_EQ(session->notices().all(), QStringList());
    soundtrack->demonstrate(50);
    soundtrack->explain({}, "No device.");
    EXPECT_EQ(session->notices().all(), QStringList{"No device."});
}

TEST_F(Sounds, EachSideIsSaidInItsLanguageUnlessItHasASoundAndSoIsTheResult) {
    const Side recorded{.text = "Vogel", .name = "Vogel", .sound = "sounds/bird.wav"};
    const Deck deck = library
                          .save({.title = "Words",
                                 .entries = {{Side::ofText("Hund"), Side::ofText("chien")},
                                             {recorded, Side::ofText("oiseau")}},
                                 .about = {"de", "fr"}})
                          .deck;
    storeSettings([](Settings& settings) { settings.sayCards = true; });
    start({"--deck", "Words"});
    turn(positionOf("Hund"));
    EXPECT_EQ(listen(), "flip de:Hund");
    start();
    turn(positionOf("chien"));
    EXPECT_EQ(listen(), "flip fr:chien");
    endWait();
    EXPECT_EQ(listen(), "match en:A match!");
    turn(positionOf("Vogel"));
    EXPECT_EQ(listen(), deck.entries[1].front.sound);
    turn(positionOf("oiseau"));
    (void)listen();
    endWait();
    EXPECT_EQ(listen(), "match en:A match! win en:Solved in 2 moves.");
    EXPECT_EQ(readFile(library.mediaPath(deck.entries[1].front.sound)).left(4), "RIFF");
}

TEST_F(Sounds, AMissingVoiceIsExplainedOnce) {
    start();
    soundtrack->explain({.words = "Hund"}, "No voice.");
    EXPECT_EQ(session->notices().all(), QStringList{"No voice."});
    session->newGame();
    soundtrack->explain({.words = "Katze"}, "No voice.");
    EXPECT_EQ(session->notices().all(), QStringList());
}

} // namespace
} // namespace memorygame
