#include "memorygame/decks/import/word_list.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const Reading reading = readWordList(QByteArray(data, static_cast<qsizetype>(size)));
    for (const Entry& entry : reading.entries) {
        for (const QString& side : {entry.front.text, entry.back.text}) {
            if (side.isEmpty() || side.contains('\t') || side.toUcs4().size() > Deck::maxTextLength)
                std::abort();
        }
    }
    return 0;
}
