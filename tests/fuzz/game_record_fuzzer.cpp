#include "memorygame/storage/scores.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    // Whatever is accepted must replay, be scored and reviewed, and survive being written again.
    const auto record = recordFromJson(QByteArray(data, static_cast<qsizetype>(size))).record;
    if (!record)
        return 0;
    const auto again = recordFromJson(recordToJson(*record)).record;
    if (!again || again->flips != record->flips || Score::of(*again).slips != Score::of(*record).slips)
        std::abort();
    return 0;
}
