#include "memorygame/engine/rules.h"
#include "memorygame/room/door.h"
#include "memorygame/storage/player.h"

#include <cstdlib>

// Each line is a message from a device of its own. Whatever is let in must be fit to sit at a table.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const Clock clock;
    Door door(clock);
    Connection connection = 0;
    for (const QByteArray& message : QByteArray(data, static_cast<qsizetype>(size)).split('\n')) {
        door.arrive(++connection, "device", true);
        const DeviceRequest request = readRequest(message);
        if (const auto* join = std::get_if<JoinRequest>(&request))
            door.join(connection, *join);
        if (const auto* back = std::get_if<ReturnRequest>(&request)) {
            door.comeBack(connection, back->seat);
            if (door.guestAt(connection))
                std::abort();
        }
        if (const auto* press = std::get_if<PressRequest>(&request);
            press && (press->position < 0 || press->position >= BoardSpec::maxCards))
            std::abort();
    }
    for (const Guest& guest : door.guests()) {
        const bool hasControls = std::ranges::count(guest.name, QChar::Other_Control,
                                                    [](QChar sign) { return sign.category(); }) > 0;
        if (hasControls || !guest.name.isValidUtf16() || parsePlayers({"computer:easy", guest.name}).problem)
            std::abort();
    }
    return 0;
}
