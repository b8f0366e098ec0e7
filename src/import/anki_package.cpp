#include "memorygame/import/anki_fields.h"
#include "memorygame/import/anki_media_index.h"
#include "memorygame/import/package.h"
#include "memorygame/import/rows_reader.h"
#include "memorygame/platform/plugins.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QTemporaryDir>
#include <QUrl>

#include <algorithm>

namespace memorygame {
namespace {

/// Reads each note type as a set of rows, which the player can pick like a sheet.
class AnkiReader {
    Q_DECLARE_TR_FUNCTIONS(AnkiReader)

public:
    AnkiReader(Package& package, const AnkiTools& tools) : m_package(package), m_tools(tools) {}

    [[nodiscard]] Reading read() {
        // The newer generations also hold an old database, whose one note asks for an update.
        const bool isZstd = m_package.has("collection.anki21b");
        const char* plainName = m_package.has("collection.anki21") ? "collection.anki21" : "collection.anki2";
        m_name = isZstd ? "collection.anki21b" : plainName;
        m_package.setZstd(isZstd ? &m_tools : nullptr);
        unpackDatabase();
        readNoteTypes();
        readDecks();
        readNotes();
        const QByteArray index = m_package.has("media") ? m_package.read("media") : QByteArray();
        if (!index.isEmpty())
            m_media = isZstd ? ankiMediaFromProtobuf(index) : ankiMediaFromJson(index);
        return m_package.goesOn() ? readCards() : Reading();
    }

private:
    struct NoteType {
        QString name;
        CardTemplate card;
        SourceRows source{.isTidy = true, .mayNameFiles = false};
    };

    [[nodiscard]] QString databaseFile() const { return m_folder.filePath("collection"); }

    void unpackDatabase() {
        QFile file(databaseFile());
        bool written = m_folder.isValid() && file.open(QIODevice::WriteOnly);
        m_package.unpack(m_name, [&](QByteArrayView piece) {
            return written = written && file.write(piece.data(), piece.size()) == piece.size();
        });
        if (!written || !file.flush())
            m_package.fail(tr("The deck cannot be unpacked: %1.")
                               .arg(m_folder.isValid() ? file.errorString() : m_folder.errorString()));
    }

    /// Returns why the query failed, or nothing. Cards can do without what some queries ask for.
    QString trySelect(const QString& query, const std::function<void(const QStringList&)>& take) {
        const auto sink = [&](const QStringList& row) {
            take(row);
            return m_package.goesOn();
        };
        return m_package.goesOn() ? m_tools.select(databaseFile(), query, sink) : QString();
    }

    void select(const QString& query, const std::function<void(const QStringList&)>& take) {
        if (const QString cause = trySelect(query, take); !cause.isEmpty())
            m_package.fail(tr("The deck's database cannot be read: %1.").arg(cause));
    }

    /// Nothing is sorted by name, which would need Anki's own collation.
    void readNoteTypes() {
        // Only real SQL tables are read, because a view could run for ever.
        select("select name from sqlite_master where type = 'table'",
               [this](const QStringList& row) { m_tables.append(row[0]); });
        if (!m_tables.contains("notes"))
            m_package.failAsDamaged(m_name, tr("it has no notes"));
        if (m_tables.contains("fields") && m_tables.contains("notetypes")) {
            select("select id, name from notetypes not indexed",
                   [this](const QStringList& row) { m_types[row[0]].name = row[1]; });
            select("select ntid, name from fields not indexed order by ntid, ord",
                   [this](const QStringList& row) { m_types[row[0]].source.headings.append(row[1]); });
            if (m_tables.contains("templates"))
                trySelect(
                    "select ntid, hex(substr(config, 1, 1000000)) from templates not indexed where ord = 0",
                    [this](const QStringList& row) {
                        const QByteArray config = QByteArray::fromHex(row[1].toLatin1());
                        m_types[row[0]].card = {protobufText(config, 1), protobufText(config, 2)};
                    });
        } else if (m_tables.contains("col")) {
            select("select models from col limit 1", [this](const QStringList& row) {
                readModels(QJsonDocument::fromJson(row[0].toUtf8()).object());
            });
        }
    }

    void readModels(const QJsonObject& models) {
        for (auto model = models.begin(); model != models.end(); ++model) {
            NoteType& type = m_types[model.key()];
            type.name = model.value()[u"name"].toString();
            const QJsonValue card = model.value()[u"tmpls"][0];
            type.card = {card[u"qfmt"].toString(), card[u"afmt"].toString()};
            for (const auto& field : model.value()[u"flds"].toArray())
                type.source.headings.append(field.toObject().value("name").toString());
        }
    }

    void readNotes() {
        qint64 size = 0;
        select("select mid, substr(flds, 1, 200000), id from notes order by id", [&](const QStringList& row) {
            QStringList fields = withPlainSpaces(row[1]).split('\x1F').mid(0, ReadOptions::maxColumns);
            for (QString& field : fields)
                field = field.trimmed();
            m_types[row[0]].source.rows.append(
                {.line = ++m_noteCount, .fields = fields, .part = m_partOfNote.value(row[2])});
            if (m_noteCount > Deck::maxRows)
                m_package.fail(tr("The deck has more than 20,000 notes."));
            if ((size += row[1].size() * 2) > Package::maxPartBytes)
                m_package.fail(tr("The deck's notes hold more than 128 MB of text."));
        });
    }

    /// The title is that of the deck which holds all cards, and each deck inside it is a part.
    void readDecks() {
        if (!m_tables.contains("cards"))
            return;
        QHash<QString, QString> names;
        if (m_tables.contains("decks"))
            select("select id, name from decks not indexed",
                   [&](const QStringList& row) { names.insert(row[0], row[1]); });
        else if (m_tables.contains("col"))
            trySelect("select decks from col limit 1", [&](const QStringList& row) {
                const QJsonObject decks = QJsonDocument::fromJson(row[0].toUtf8()).object();
                for (auto deck = decks.begin(); deck != decks.end(); ++deck)
                    names.insert(deck.key(), deck.value()[u"name"].toString());
            });
        QMap<QString, QStringList> used;
        select("select distinct did from cards limit 20000", [&](const QStringList& row) {
            used.insert(row[0], names.value(row[0]).replace("::", "\x1F").split('\x1F'));
        });
        const qsizetype shared = sharedLevels(used.values());
        if (shared > 0 && used.keys() != QStringList{"1"}) // deck 1 is "Default"
            m_title = used.first().at(shared - 1);
        if (used.size() > 1)
            trySelect("select nid, min(did) from cards group by nid limit 20001",
                      [&](const QStringList& row) {
                          m_partOfNote.insert(row[0], used.value(row[1]).mid(shared).join(" › "));
                      });
    }

    [[nodiscard]] QString fileOfMedia(const QString& name) const {
        const QString composed = name.normalized(QString::NormalizationForm_C);
        return m_media.value(composed, m_media.value(QUrl::fromPercentEncoding(composed.toUtf8())));
    }

    [[nodiscard]] Reading readCards() {
        QList<NoteType> types = m_types.values();
        types.removeIf([](const NoteType& type) { return type.source.rows.isEmpty(); });
        std::ranges::stable_sort(types, std::greater(),
                                 [](const NoteType& type) { return type.source.rows.size(); });
        const ReadOptions options = m_package.job().source.readOptions.value_or(ReadOptions());
        Reading all{.title = m_title};
        QStringList names;
        for (NoteType& type : types) {
            names.append(type.name);
            if (!options.sheet.isEmpty() && options.sheet.compare(type.name, Qt::CaseInsensitive) != 0)
                continue;
            SourceRows& source = type.source;
            source.unpackPicture = [this](const QString& name) {
                return m_package.picture(fileOfMedia(name), name);
            };
            source.unpackSound = [this](const QString& name) {
                return m_package.sound(fileOfMedia(name), name);
            };
            if (source.headings.isEmpty())
                source.headings.append(QString()); // so that no note is taken for a header
            readNoteFields(source, type.card);
            // The chosen columns apply only to the note type in the preview.
            add(all, readRows(std::move(source), all.preview ? ReadOptions() : options, m_package.job()));
        }
        if (!all.preview && !options.sheet.isEmpty())
            all.error =
                tr("There is no note type “%1”. The deck has: %2.").arg(options.sheet, names.join(", "));
        if (all.preview) {
            all.preview->sheets = names.size() > 1 ? QStringList{QString()} + names : QStringList();
            all.preview->used.header.reset();
        }
        return all;
    }

    static void add(Reading& all, const Reading& part) {
        all.entries += part.entries;
        all.notes += part.notes;
        if (all.error.isEmpty())
            all.error = part.error;
        if (all.preview) {
            all.preview->hasTwoColumns &= part.preview && part.preview->hasTwoColumns;
        } else {
            all.preview = part.preview;
            all.about = part.about;
        }
    }

    Package& m_package;
    const AnkiTools& m_tools;
    QTemporaryDir m_folder;
    QString m_name;
    QStringList m_tables;
    QMap<QString, NoteType> m_types;
    QHash<QString, QString> m_media;
    QString m_title;
    QHash<QString, QString> m_partOfNote;
    int m_noteCount = 0;
};

} // namespace

Reading readAnki(Package& package) {
    const auto* tools = qobject_cast<AnkiTools*>(loadPlugin(PluginId::Anki).object);
    if (!tools || !tools->hasSqlite())
        return {.error = whatToInstall(PluginId::Anki)};
    return AnkiReader(package, *tools).read();
}

} // namespace memorygame
