#include "memorygame/cli/console.h"

#include <QTextStream>

#include <qt_windows.h>

namespace memorygame {

/// A console would take bytes for its old code page, so it is given UTF-16.
void print(Stream stream, const QString& text) {
    const DWORD which = stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    if (GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN)
        AttachConsole(ATTACH_PARENT_PROCESS); // memory-game.exe starts without one, unlike memory-game.com
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(which), &mode)) {
        DWORD written = 0;
        WriteConsoleW(GetStdHandle(which), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else {
        QTextStream(stream == Stream::Output ? stdout : stderr) << text;
    }
}

} // namespace memorygame
