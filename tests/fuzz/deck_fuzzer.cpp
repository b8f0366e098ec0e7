#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/picture_format.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    for (const char* format : {"jpeg", "gif", "png", "bmp", "webp"})
        (void)isCutOff(bytes, format);
    const auto deck = deckFromJson(bytes, "own-1");
    if (deck && !deckFromJson(deckToJson(*deck), "own-1"))
        std::abort();
    return 0;
}
