#include "memorygame/decks/zip_files.h"
#include "memorygame/platform/native_path.h"

#include <QFile>
#include <QObject>

#include <zip.h>

namespace memorygame {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

QString causeOfCode(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    QString cause = QString::fromLocal8Bit(zip_error_strerror(&error));
    zip_error_fini(&error);
    return cause;
}

class ZipArchive : public Archive {
public:
    explicit ZipArchive(Zip zip) : m_zip(std::move(zip)) {}

    [[nodiscard]] qint64 fileCount() const override { return zip_get_num_entries(m_zip.get(), 0); }

    [[nodiscard]] File file(qint64 index) const override {
        zip_stat_t about;
        if (zip_stat_index(m_zip.get(), index, 0, &about) != 0)
            return {};
        constexpr zip_uint64_t largestToAddUp = zip_uint64_t{1} << 40U;
        return {QString::fromUtf8(about.name), static_cast<qint64>(std::min(about.size, largestToAddUp)),
                about.encryption_method != ZIP_EM_NONE, qint64{about.mtime} * 1000};
    }

    [[nodiscard]] Pieces open(qint64 index) const override {
        zip_file_t* opened = zip_fopen_index(m_zip.get(), index, 0);
        if (!opened)
            return
                [error = QString::fromLocal8Bit(zip_strerror(m_zip.get()))] { return Piece{.error = error}; };
        return [file = std::shared_ptr<zip_file_t>(opened, zip_fclose)] {
            constexpr qsizetype pieceSize = 65536;
            QByteArray bytes(pieceSize, Qt::Uninitialized);
            const zip_int64_t size = zip_fread(file.get(), bytes.data(), pieceSize);
            bytes.truncate(size);
            return Piece{bytes, size < 0 ? QString::fromLocal8Bit(zip_file_strerror(file.get())) : QString()};
        };
    }

private:
    Zip m_zip;
};

bool addPart(zip_t* zip, const ZipFiles::Part& part) {
    zip_source_t* source =
        part.path.isEmpty() ? zip_source_buffer(zip, part.bytes.constData(), part.bytes.size(), 0)
                            : zip_source_file(zip, disk::nativePath(part.path).toUtf8().constData(), 0, -1);
    const zip_int64_t index =
        source ? zip_file_add(zip, part.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0)
        zip_source_free(source);
    else if (!part.path.isEmpty()) // pictures and sounds are compressed already
        zip_set_file_compression(zip, index, ZIP_CM_STORE, 0);
    return index >= 0;
}

} // namespace

class ZipPlugin : public QObject, public ZipFiles {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.ZipFiles/2")
    Q_INTERFACES(memorygame::ZipFiles)

public:
    [[nodiscard]] Opened open(const QString& path) const override {
        int code = 0;
        Zip zip(zip_open(disk::nativePath(path).toUtf8().constData(), ZIP_RDONLY, &code), zip_discard);
        if (!zip)
            return {.error = causeOfCode(code)};
        return {.archive = std::make_unique<ZipArchive>(std::move(zip))};
    }

    [[nodiscard]] QString write(const QString& path, const QList<Part>& parts,
                                const Progress& progress) const override {
        int code = 0;
        Zip zip(zip_open(disk::nativePath(path).toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, &code),
                zip_discard);
        if (!zip)
            return causeOfCode(code);
        Progress watcher = progress;
        const auto isCancelled = [](zip_t*, void* asked) {
            return (*static_cast<Progress*>(asked))(0, 0) ? 0 : 1;
        };
        zip_register_cancel_callback_with_state(zip.get(), isCancelled, nullptr, &watcher);
        if (!std::ranges::all_of(parts, std::bind_front(addPart, zip.get())) || zip_close(zip.get()) != 0)
            return QString::fromLocal8Bit(zip_strerror(zip.get()));
        (void)zip.release(); // closing has freed it
        return {};
    }
};

} // namespace memorygame

#include "zip.moc"
