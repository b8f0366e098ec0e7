#include "memorygame/media/built_in_sounds.h"

#include "memorygame/media/synth.h"

#include <array>

// The sounds differ in rhythm as well as pitch and timbre, to stay distinct on a small speaker or a weak ear.

namespace memorygame {
namespace {

void bell(Synth& synth) {
    synth.tone({.length = 1.2, .pitch = 660, .attack = 0.002, .decay = 2.8, .release = 0.2},
               {{0.5, 0.4}, {}, {1.19, 0.5, 1}, {2, 0.6, 2}, {2.76, 0.4, 4}, {4.07, 0.25, 7}});
}

void bird(Synth& synth) {
    for (const double start : {0.0, 0.13, 0.26})
        synth.tone({.start = start, .length = 0.08, .pitch = 2200, .glide = 1.5, .attack = 0.015});
    synth.tone({.start = 0.45, .length = 0.35, .pitch = 3200, .glide = 0.7, .vibrato = {28, 0.08}});
}

void drum(Synth& synth) {
    for (const double start : {0.0, 0.36, 0.54}) {
        synth.tone({.start = start, .length = 0.4, .pitch = 170, .glide = 0.5, .attack = 0.002, .decay = 9},
                   {{}, {1.6, 0.5, 12}, {2.3, 0.4, 20}});
        synth.noise({.start = start, .length = 0.1, .pitch = 900, .attack = 0.001, .decay = 45}, 1);
    }
}

void horn(Synth& synth) {
    for (const double pitch : {350.0, 440.0}) {
        synth.tone({.length = 0.16, .pitch = pitch, .attack = 0.015}, Synth::buzz(7));
        synth.tone({.start = 0.25, .length = 0.45, .pitch = pitch, .attack = 0.015}, Synth::buzz(7));
    }
}

void telephone(Synth& synth) {
    for (const double start : {0.0, 0.6})
        synth.tone({.start = start, .length = 0.42, .pitch = 1250, .tremolo = {21, 0.9}},
                   {{}, {1.26, 0.8}, {2.4, 0.2}});
}

void knock(Synth& synth) {
    for (const double start : {0.0, 0.17, 0.34, 0.51})
        synth.tone({.start = start, .length = 0.1, .pitch = 310, .attack = 0.001, .decay = 55},
                   {{}, {1.83, 0.9, 10}, {2.9, 0.7, 30}, {4.6, 0.4, 70}});
}

void drops(Synth& synth) {
    for (const auto& [start, pitch] : {std::pair{0.0, 650.0}, {0.38, 850.0}, {0.85, 560.0}})
        synth.tone({.start = start, .length = 0.12, .pitch = pitch, .glide = 2.6, .decay = 22});
}

void siren(Synth& synth) {
    synth.tone({.length = 1.2, .pitch = 850, .attack = 0.05, .release = 0.1, .vibrato = {2.5, 0.28}},
               {{}, {2, 0.2}, {3, 0.25}});
}

void wind(Synth& synth) {
    synth.noise({.length = 1.2, .pitch = 600, .attack = 0.35, .release = 0.5, .vibrato = {0.6, 0.55}}, 5);
}

void cuckoo(Synth& synth) {
    const Synth::Timbre pipe{{}, {2, 0.06}};
    synth.tone({.length = 0.17, .pitch = 700, .attack = 0.03, .release = 0.06}, pipe);
    synth.tone({.start = 0.3, .length = 0.36, .pitch = 556, .attack = 0.03, .release = 0.2}, pipe);
}

void harp(Synth& synth) {
    double start = 0;
    for (const double pitch : {262.0, 330.0, 392.0, 523.0, 659.0, 784.0, 1047.0, 1319.0}) {
        synth.tone({.start = start, .length = 0.6, .pitch = pitch, .decay = 5, .release = 0.1},
                   {{}, {2, 0.4, 4}, {3, 0.2, 9}});
        start += 0.08;
    }
}

void spaceship(Synth& synth) {
    for (const double start : {0.0, 0.24, 0.48})
        synth.tone({.start = start, .length = 0.2, .pitch = 2400, .glide = 0.12, .decay = 5},
                   {{}, {3, 0.25}});
}

void bee(Synth& synth) {
    synth.tone({.length = 1.1,
                .pitch = 205,
                .attack = 0.15,
                .release = 0.25,
                .vibrato = {3, 0.05},
                .tremolo = {7, 0.25}},
               Synth::buzz(14));
}

void spring(Synth& synth) {
    synth.tone(
        {.length = 0.8, .pitch = 190, .glide = 2.4, .decay = 3.5, .release = 0.1, .vibrato = {13, 0.22}},
        {{}, {2, 0.6, 2}, {3, 0.4, 4}});
}

void whistle(Synth& synth) {
    const Synth::Note blast{
        .length = 0.75, .pitch = 2050, .attack = 0.03, .release = 0.06, .vibrato = {38, 0.035}};
    synth.tone(blast);
    synth.noise(blast, 2);
}

void clapping(Synth& synth) {
    for (const double start : {0.0, 0.26, 0.52, 0.65, 0.78})
        synth.noise({.start = start, .length = 0.11, .pitch = 1600, .attack = 0.001, .decay = 38}, 1.2);
}

struct Recipe {
    const char* name;
    void (*make)(Synth&);
};

constexpr std::array recipes{
    Recipe{"bell", bell},         Recipe{"bird", bird},           Recipe{"drum", drum},
    Recipe{"horn", horn},         Recipe{"telephone", telephone}, Recipe{"knock", knock},
    Recipe{"drops", drops},       Recipe{"siren", siren},         Recipe{"wind", wind},
    Recipe{"cuckoo", cuckoo},     Recipe{"harp", harp},           Recipe{"spaceship", spaceship},
    Recipe{"bee", bee},           Recipe{"spring", spring},       Recipe{"whistle", whistle},
    Recipe{"clapping", clapping},
};

} // namespace

QString builtInSoundKey(const QString& name) {
    return "sounds/" + name + ".wav";
}

std::optional<Clip> builtInSound(const QString& key) {
    for (const Recipe& recipe : recipes) {
        if (key == builtInSoundKey(recipe.name)) {
            Synth synth;
            recipe.make(synth);
            return synth.clip(0.15);
        }
    }
    return std::nullopt;
}

} // namespace memorygame
