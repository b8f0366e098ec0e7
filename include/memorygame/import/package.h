#pragma once

#include "memorygame/decks/media_store.h"
#include "memorygame/decks/zip_files.h"
#include "memorygame/import/anki_tools.h"
#include "memorygame/import/importer.h"

#include <QCoreApplication>
#include <QHash>

namespace memorygame {

/// An archive that is being read. It limits how much is unpacked, and returns nothing after a failure. The
/// names of its files are only looked up, never used as paths.
class Package {
    Q_DECLARE_TR_FUNCTIONS(Package)

public:
    /// The limit for one text, such as a sheet.
    static constexpr qint64 maxPartBytes = qint64{128} * 1024 * 1024;

    /// `archive` and `job` must outlive the package.
    Package(const Archive& archive, const ImportJob& job);

    [[nodiscard]] const ImportJob& job() const { return m_job; }
    [[nodiscard]] bool has(const QString& name) const { return m_files.contains(keyOf(name)); }
    /// The package must have the file.
    [[nodiscard]] qint64 timeOf(const QString& name) const {
        return m_archive.file(m_files[keyOf(name)]).time;
    }
    /// Whether to read on: false after a failure, or once the job is cancelled.
    [[nodiscard]] bool goesOn(qsizetype done = 0, qsizetype total = 0);
    /// The first failure as a sentence, or empty.
    [[nodiscard]] const QString& error() const { return m_error; }
    void fail(const QString& sentence);
    /// Returns the failure, and lets reading go on unless a limit has been reached or the job cancelled.
    [[nodiscard]] QString takeError() { return std::exchange(m_error, {}); }
    void failAsDamaged(const QString& name, const QString& cause);
    void failAsTooLarge(const QString& name);

    /// Returns a function that gives the file's next piece, or nothing at its end or after a failure.
    [[nodiscard]] std::function<QByteArray()> open(const QString& name);
    /// Later files are also decompressed with zstd, until `tools` is null.
    void setZstd(const AnkiTools* tools) { m_zstd = tools; }
    /// Fails if the file is missing.
    void unpack(const QString& name, const ByteSink& sink);
    /// Fails if the file is missing or larger than maxPartBytes.
    [[nodiscard]] QByteArray read(const QString& name);

    /// Copies a file to the job's media folder, once. An unusable file gives no key, and a note on `title`.
    [[nodiscard]] MediaKey picture(const QString& name, const QString& title);
    [[nodiscard]] MediaKey copiedPicture(const QString& name);
    [[nodiscard]] MediaKey sound(const QString& name, const QString& title);
    [[nodiscard]] QStringList notes() const;

private:
    using Add = MediaStore::Added (MediaStore::*)(const QByteArray&) const;

    [[nodiscard]] static QString keyOf(const QString& name);
    [[nodiscard]] bool count(qsizetype bytes);
    /// Reads at most one byte more than `limit`.
    [[nodiscard]] QByteArray readUpTo(const QString& name, qint64 limit);
    [[nodiscard]] MediaKey take(const QString& name, const QString& title, qint64 limit, Add add);

    const Archive& m_archive;
    const ImportJob& m_job;
    QHash<QString, qint64> m_files;
    const AnkiTools* m_zstd = nullptr;
    qint64 m_unpacked = 0;
    QHash<std::pair<QString, qint64>, MediaKey> m_taken;
    QStringList m_notes;
    QString m_error;
};

/// Opens a zip file, or says in a sentence why that cannot be done.
[[nodiscard]] ZipFiles::Opened openZip(const QString& path);

/// Reads a deck in any of the formats that come as an archive.
[[nodiscard]] Reading readPackage(const Archive& archive, const ImportJob& job);

// Each of these readers needs a package that has its format's main file.
[[nodiscard]] Reading readSharedDeck(Package& package);
[[nodiscard]] Reading readXlsx(Package& package);
[[nodiscard]] Reading readOds(Package& package);
[[nodiscard]] Reading readDocx(Package& package);
[[nodiscard]] Reading readAnki(Package& package);
[[nodiscard]] Reading readH5p(Package& package);
[[nodiscard]] Reading readSugar(Package& package);

} // namespace memorygame
