#include "memorygame/platform/system.h"

#include <cerrno>
#include <filesystem>
#include <unistd.h>

namespace memorygame::disk::system {
namespace {

QString causeOf(std::error_code error) {
    return error ? QString::fromLocal8Bit(error.message().c_str()) : QString();
}

} // namespace

QString whenFree(const std::function<QString()>& attempt) {
    return attempt();
}

QString waitForDisk(const QFile& file) {
    const bool isDone = fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
    return isDone ? QString() : causeOf({errno, std::generic_category()});
}

bool link(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::create_hard_link(from.toStdU16String(), to.toStdU16String(), error);
    return !error;
}

QString move(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return causeOf(error);
}

QString makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(path.toStdU16String(), error);
    return causeOf(error);
}

} // namespace memorygame::disk::system
