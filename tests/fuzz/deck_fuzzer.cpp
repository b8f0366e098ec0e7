#include "memorygame/decks/deck_file.h"
#include "memorygame/media/picture_format.h"
#include "memorygame/media/picture_metadata.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    for (const char* format : {"jpeg", "gif", "png", "bmp", "webp", "tiff"}) {
        (void)isCutOff(bytes, format);
        (void)orientationOf(bytes, format);
        (void)isCmyk(bytes, format);
    }
    const DeckId id("own-1");
    const auto deck = deckFromJson(bytes, id).deck;
    if (deck && !deckFromJson(deckToJson(*deck), id).deck)
        std::abort();
    (void)Side::fromNotation(QString::fromUtf8(bytes), "name");
    return 0;
}
