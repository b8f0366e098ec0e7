#pragma once

#include "memorygame/decks/zip_files.h"

namespace memorygame {

/// What the `anki` plugin offers. It reports failures as the `zip` plugin does.
class AnkiTools {
public:
    /// Takes the next row of a query, and returns false to have no more.
    using RowSink = std::function<bool(const QStringList&)>;

    virtual ~AnkiTools() = default;

    /// Decompresses the zstd data that `source` hands to the sink which it is given.
    [[nodiscard]] virtual QString decompress(const std::function<void(const ByteSink&)>& source,
                                             const ByteSink& sink) const = 0;
    /// Qt's driver for it is a plugin of its own, which may be missing.
    [[nodiscard]] virtual bool hasSqlite() const = 0;
    [[nodiscard]] virtual QString select(const QString& sqliteFile, const QString& query,
                                         const RowSink& sink) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::AnkiTools, "games.memory_game.AnkiTools/1")
