#include "memorygame/cli/console.h"

#include <QTextStream>

namespace memorygame {

void print(Stream stream, const QString& text) {
    QTextStream(stream == Stream::Output ? stdout : stderr) << text;
}

} // namespace memorygame
