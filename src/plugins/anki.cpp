#include "memorygame/import/anki_tools.h"

#include <QObject>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <array>
#include <zstd.h>

namespace memorygame {
namespace {

QString selectFrom(QSqlDatabase database, const QString& file, const QString& text,
                   const AnkiTools::RowSink& sink) {
    database.setDatabaseName(file);
    if (!database.open())
        return database.lastError().text();
    QSqlQuery query(database);
    query.setForwardOnly(true);
    query.exec(text);
    const int columns = query.record().count();
    for (bool wanted = true; wanted && query.next();) {
        QStringList row;
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column).toString());
        wanted = sink(row);
    }
    return query.lastError().databaseText();
}

} // namespace

class AnkiPlugin : public QObject, public AnkiTools {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.AnkiTools/1")
    Q_INTERFACES(memorygame::AnkiTools)

public:
    [[nodiscard]] QString decompress(const std::function<void(const ByteSink&)>& source,
                                     const ByteSink& sink) const override {
        const std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream(ZSTD_createDStream(),
                                                                                ZSTD_freeDStream);
        std::array<char, 65536> piece{};
        std::size_t state = 0;
        bool wanted = true;
        source([&](QByteArrayView packed) {
            ZSTD_inBuffer in{packed.data(), static_cast<std::size_t>(packed.size()), 0};
            for (bool hasMore = true; wanted && (hasMore || in.pos < in.size);) {
                ZSTD_outBuffer out{piece.data(), piece.size(), 0};
                state = ZSTD_decompressStream(stream.get(), &out, &in);
                wanted = ZSTD_isError(state) == 0 && sink({piece.data(), static_cast<qsizetype>(out.pos)});
                hasMore = state != 0 && out.pos == out.size;
            }
            return wanted;
        });
        if (ZSTD_isError(state) != 0)
            return ZSTD_getErrorName(state);
        return wanted && state != 0 ? tr("it is cut off") : QString();
    }

    [[nodiscard]] bool hasSqlite() const override { return QSqlDatabase::isDriverAvailable("QSQLITE"); }

    [[nodiscard]] QString select(const QString& sqliteFile, const QString& query,
                                 const RowSink& sink) const override {
        const QString connection = QUuid::createUuid().toString();
        QString error = selectFrom(QSqlDatabase::addDatabase("QSQLITE", connection), sqliteFile, query, sink);
        QSqlDatabase::removeDatabase(connection);
        return error;
    }
};

} // namespace memorygame

#include "anki.moc"
