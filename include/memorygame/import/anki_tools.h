#pragma once

#include <QStringList>
#include <QtPlugin>

#include <functional>

namespace memorygame {

/// Receives the next piece of a file, and returns false to stop.
using ByteSink = std::function<bool(QByteArrayView)>;

/// What the `anki` plugin offers. It reports failures as the `zip` plugin does.
class AnkiTools {
public:
    /// Receives the next row of a query, and returns false to stop.
    using RowSink = std::function<bool(const QStringList&)>;

    virtual ~AnkiTools() = default;

    /// `source` writes zstd data to the sink that it is given, and `sink` receives the data decompressed.
    [[nodiscard]] virtual QString decompress(const std::function<void(const ByteSink&)>& source,
                                             const ByteSink& sink) const = 0;
    /// Qt's SQLite driver is a separate plugin, which may be missing.
    [[nodiscard]] virtual bool hasSqlite() const = 0;
    [[nodiscard]] virtual QString select(const QString& sqliteFile, const QString& query,
                                         const RowSink& sink) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::AnkiTools, "games.memory_game.AnkiTools/1")
