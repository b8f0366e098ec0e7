#include "memorygame/platform/native_path.h"
#include "memorygame/platform/system.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>
#include <array>
#include <io.h>
#include <qt_windows.h>

namespace memorygame::disk::system {
namespace {

/// Uses QFile's wording, without the full stop, because the cause goes into a sentence.
QString causeOf(DWORD error) {
    QString cause = qt_error_string(static_cast<int>(error));
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

/// Windows denies access to whoever would replace an open file, or rename its folder.
bool isInUse(const QString& cause) {
    constexpr std::array<DWORD, 4> errors{ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_ACCESS_DENIED,
                                          ERROR_USER_MAPPED_FILE};
    return std::ranges::any_of(errors, [&](DWORD error) { return cause.startsWith(causeOf(error)); });
}

std::wstring widePath(const QString& path) {
    return nativePath(path).toStdWString();
}

} // namespace

QString whenFree(const std::function<QString()>& attempt) {
    constexpr int pauseMs = 20;
    const QDeadlineTimer patience(std::chrono::seconds{2});
    QString cause = attempt();
    while (!cause.isEmpty() && isInUse(cause) && !patience.hasExpired()) {
        QThread::msleep(pauseMs);
        cause = attempt();
    }
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

QString waitForDisk(const QFile& file) {
    if (FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))))
        return {};
    const DWORD error = GetLastError();
    return error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED ? QString() : causeOf(error);
}

bool link(const QString& from, const QString& to) {
    return CreateHardLinkW(widePath(to).c_str(), widePath(from).c_str(), nullptr) != 0;
}

QString move(const QString& from, const QString& to) {
    const std::wstring source = widePath(from);
    const std::wstring target = widePath(to);
    return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) ? QString()
                                                                                  : causeOf(GetLastError());
}

QString makeFolder(const QString& path) {
    const QFileInfo folder(path);
    if (folder.isDir())
        return {};
    if (const QString parent = folder.absolutePath(); parent != folder.absoluteFilePath()) {
        if (QString cause = makeFolder(parent); !cause.isEmpty())
            return cause;
    }
    const std::wstring name = widePath(path);
    const DWORD error = CreateDirectoryW(name.c_str(), nullptr) ? ERROR_SUCCESS : GetLastError();
    return QFileInfo(path).isDir() ? QString() : causeOf(error); // another window may have made it meanwhile
}

} // namespace memorygame::disk::system
