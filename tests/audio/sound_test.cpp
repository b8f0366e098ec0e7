#include "memorygame/audio/cues.h"
#include "memorygame/media/built_in_sounds.h"
#include "memorygame/media/synth.h"

#include <QRandomGenerator>

#include <gtest/gtest.h>

namespace memorygame {
namespace {

using enum Cue::Kind;

/// Of a tone's first twentieth of a second, from how often it crosses zero.
int pitchOf(const Clip& clip) {
    int crossings = 0;
    for (qsizetype index = 1; index < Clip::rate / 20; ++index)
        crossings += static_cast<int>(clip.samples[index - 1] < 0 && clip.samples[index] >= 0);
    return crossings * 20;
}

/// Three seconds of a quiet room, with a click at either end and half a second of voice in between.
Clip takeWithVoiceAt(double level) {
    Synth synth;
    synth.tone({.start = 1.2, .length = 0.5, .pitch = 220}, Synth::buzz(4));
    Clip take = synth.clip(level);
    take.samples.resize(qsizetype{3} * Clip::rate);
    QRandomGenerator random(1);
    for (qsizetype index = 0; index < take.samples.size(); ++index) {
        const bool isClick = index < Clip::rate / 50 || index > take.samples.size() - Clip::rate / 50;
        const int noise = isClick ? 9000 : 60;
        take.samples[index] = static_cast<qint16>(take.samples[index] + random.bounded(-noise, noise));
    }
    return take;
}

TEST(Cues, EachIsShortAndSoftAndDoesNotClick) {
    for (const Cue::Kind kind : {Flip, Step, Edge, Match, Miss, Turn, Win}) {
        const Clip clip = Cue{kind}.clip();
        EXPECT_LT(clip.seconds(), kind == Win ? 1.2 : 0.4);
        EXPECT_GT(clip.peak(), 0.05);
        EXPECT_LT(clip.peak(), 0.4);
        EXPECT_LT(std::abs(clip.samples.first()) + std::abs(clip.samples.last()), 10);
    }
}

TEST(Cues, EveryRowOfTheLargestBoardHasItsOwnPitchAndEveryColumnItsOwnPlace) {
    for (int index = 1; index < 10; ++index) {
        const Cue before = Cue{Flip}.placedAt(index - 1, 10, index - 1, 10);
        const Cue cue = Cue{Flip}.placedAt(index, 10, index, 10);
        EXPECT_LT(pitchOf(cue.clip()), pitchOf(before.clip()));
        EXPECT_GT(cue.balance, before.balance);
    }
    EXPECT_EQ(Cue{Flip}.placedAt(0, 3, 1, 3).balance, 0);
}

TEST(Clips, BalanceTurnsTheOtherSideDown) {
    const QByteArray bytes = Clip{{1000}}.toStereo(0.5, -0.5);
    const auto* both = reinterpret_cast<const qint16*>(bytes.constData());
    ASSERT_EQ(bytes.size(), 4);
    EXPECT_EQ(both[0], 500);
    EXPECT_EQ(both[1], 250);
}

TEST(Clips, AWavHasTheStandardHeader) {
    EXPECT_EQ(Clip({{1, -2}}).toWav(),
              "RIFF" + QByteArray::fromHex("28000000") + "WAVEfmt " +
                  QByteArray::fromHex("10000000 0100 0100 80bb0000 00770100 0200 1000") + "data" +
                  QByteArray::fromHex("04000000 0100 feff"));
}

TEST(Recordings, KeepTheVoiceAndLoseTheSilenceAndTheClicks) {
    for (const double level : {0.02, 0.3}) {
        const Clip kept = takeWithVoiceAt(level).trimmed();
        EXPECT_NEAR(kept.seconds(), 0.8, 0.03);
        EXPECT_GT(kept.peak(), 0.35);
        EXPECT_LT(kept.peak(), 0.81);
    }
}

TEST(Recordings, WithNoVoiceAreEmpty) {
    EXPECT_TRUE(takeWithVoiceAt(0).trimmed().isEmpty());
    EXPECT_TRUE(Clip().trimmed().isEmpty());
}

TEST(Recordings, ThatAreAllVoiceStayWhole) {
    Synth synth;
    synth.tone({.length = 1, .pitch = 440});
    EXPECT_EQ(synth.clip(0.2).trimmed().seconds(), 1);
}

TEST(BuiltInSounds, AreTheSameEveryTimeAndOnlyForTheirKeys) {
    EXPECT_EQ(builtInSound("sounds/wind.wav").value().samples,
              builtInSound("sounds/wind.wav").value().samples);
    EXPECT_FALSE(builtInSound("own-1/wind.wav"));
}

} // namespace
} // namespace memorygame
