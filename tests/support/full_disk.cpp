#include "support/full_disk.h"

#ifdef Q_OS_LINUX

#include <QFileInfo>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

// Plain data, because the functions below are called before and after main(), and from any thread.
std::array<char, PATH_MAX> fullFolder;
std::atomic<bool> filling = false;
std::atomic<int> writesLeft = 0;

/// Takes one write's room. Below zero there was none.
int roomAfterWriting(const char* path) {
    const bool counts = filling && std::strncmp(path, fullFolder.data(), std::strlen(fullFolder.data())) == 0;
    return counts ? --writesLeft : 0;
}

int roomAfterWriting(int descriptor) {
    std::array<char, PATH_MAX> path{};
    const bool known = filling && readlink(("/proc/self/fd/" + std::to_string(descriptor)).c_str(),
                                           path.data(), path.size() - 1) > 0;
    return known ? roomAfterWriting(path.data()) : 0;
}

bool hasRoomForName(const char* path) {
    const bool fits = roomAfterWriting(path) >= 0;
    if (!fits)
        errno = ENOSPC;
    return fits;
}

} // namespace

// The program's own definitions take the place of the C library's.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int descriptor, const void* data, size_t size) {
    static const int devFull = open("/dev/full", O_WRONLY | O_CLOEXEC);
    const int room = roomAfterWriting(descriptor);
    if (room == -1 && size > 1)
        return syscall(SYS_write, descriptor, data, size / 2);
    return syscall(SYS_write, room < 0 ? devFull : descriptor, data, size);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return access(path, F_OK) == 0 || hasRoomForName(path) ? mkdirat(AT_FDCWD, path, mode) : -1;
}

int link(const char* from, const char* to) noexcept {
    return hasRoomForName(to) ? linkat(AT_FDCWD, from, AT_FDCWD, to, 0) : -1;
}

int rename(const char* from, const char* to) noexcept {
    return hasRoomForName(to) ? renameat(AT_FDCWD, from, AT_FDCWD, to) : -1;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace memorygame {

FullDisk::FullDisk(const QString& folder, int writesThatFit) {
    qstrncpy(fullFolder.data(), QFileInfo(folder).canonicalFilePath().toUtf8().constData(),
             fullFolder.size());
    writesLeft = writesThatFit;
    filling = true;
}

FullDisk::~FullDisk() {
    filling = false;
}

bool FullDisk::hasRefused() {
    return writesLeft < 0;
}

} // namespace memorygame

#endif
