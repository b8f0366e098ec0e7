#include "memorygame/import/anki_media_index.h"
#include "memorygame/import/field_markup.h"
#include "memorygame/import/package.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/import/rows_reader.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/plugins.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUrl>

#include <algorithm>

namespace memorygame {
namespace {

/// Anki makes up names such as "paste-0954ea87…" for what is pasted or recorded.
bool isMadeUp(const QString& name) {
    static const QRegularExpression hash(R"([\da-f]{8})");
    return name.contains(hash);
}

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
        readNotes();
        const QByteArray index = m_package.has("media") ? m_package.read("media") : QByteArray();
        if (!index.isEmpty())
            m_media = isZstd ? ankiMediaFromProtobuf(index) : ankiMediaFromJson(index);
        return m_package.goesOn() ? readCards() : Reading();
    }

private:
    struct NoteType {
        QString name;
        SourceRows source{.isAnki = true, .isHtml = true};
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

    void select(const QString& query, const std::function<void(const QStringList&)>& take) {
        const auto sink = [&](const QStringList& row) {
            take(row);
            return m_package.goesOn();
        };
        const QString cause = m_package.goesOn() ? m_tools.select(databaseFile(), query, sink) : QString();
        if (!cause.isEmpty())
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
            for (const auto& field : model.value()[u"flds"].toArray())
                type.source.headings.append(field.toObject().value("name").toString());
        }
    }

    void readNotes() {
        qint64 size = 0;
        select("select mid, substr(flds, 1, 200000) from notes order by id", [&](const QStringList& row) {
            QStringList fields = withPlainSpaces(row[1]).split('\x1F').mid(0, ReadOptions::maxColumns);
            for (QString& field : fields)
                field = field.trimmed();
            m_types[row[0]].source.rows.append({.line = ++m_noteCount, .fields = fields});
            if (m_noteCount > Deck::maxRows)
                m_package.fail(tr("The deck has more than 20,000 notes."));
            if ((size += row[1].size() * 2) > Package::maxPartBytes)
                m_package.fail(tr("The deck's notes hold more than 128 MB of text."));
        });
    }

    /// The name of the Anki deck with the most cards, without its parent decks.
    [[nodiscard]] QString title() {
        QString id;
        QString name;
        if (m_tables.contains("cards"))
            select("select did from cards group by did order by count(*) desc limit 1",
                   [&](const QStringList& row) { id = row[0]; });
        if (m_tables.contains("decks"))
            select("select id, name from decks not indexed",
                   [&](const QStringList& row) { name = row[0] == id ? row[1] : name; });
        else if (m_tables.contains("col") && !id.isEmpty())
            select("select decks from col limit 1", [&](const QStringList& row) {
                name = QJsonDocument::fromJson(row[0].toUtf8())[id][u"name"].toString();
            });
        return id == "1" ? QString() : name.replace("::", "\x1F").section('\x1F', -1); // deck 1 is "Default"
    }

    [[nodiscard]] QString fileOfMedia(const QString& name) const {
        const QString composed = name.normalized(QString::NormalizationForm_C);
        return m_media.value(composed, m_media.value(QUrl::fromPercentEncoding(composed.toUtf8())));
    }

    void attach(Side& side, const FieldMedia& media) {
        if (side.picture.isEmpty())
            side.picture = m_package.picture(fileOfMedia(media.picture), media.picture);
        if (side.sound.isEmpty())
            side.sound = m_package.sound(fileOfMedia(media.sound), media.sound);
        if (side.name.isEmpty() && !side.isBlank())
            side.name = media.pictureName.isEmpty()
                            ? spokenName(side.picture.isEmpty() ? media.sound : media.picture)
                            : shortName(media.pictureName);
        (void)m_package.goesOn(++m_sidesDone / 2, m_noteCount);
    }

    [[nodiscard]] Reading readCards() {
        QList<NoteType> types = m_types.values();
        types.removeIf([](const NoteType& type) { return type.source.rows.isEmpty(); });
        std::ranges::stable_sort(types, std::greater(),
                                 [](const NoteType& type) { return type.source.rows.size(); });
        const ReadOptions options = m_package.job().source.readOptions.value_or(ReadOptions());
        Reading all{.title = title()};
        QStringList names;
        for (NoteType& type : types) {
            names.append(type.name);
            type.source.attach = std::bind_front(&AnkiReader::attach, this);
            if (type.source.headings.isEmpty())
                type.source.headings.append(QString()); // so that no note is taken for a header
            // The chosen columns apply only to the note type in the preview.
            if (options.sheet.isEmpty() || options.sheet.compare(type.name, Qt::CaseInsensitive) == 0)
                add(all, readRows(type.source, all.preview ? ReadOptions() : options));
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

    static void add(Reading& all, Reading part) {
        for (Entry& entry : part.entries) {
            for (const auto& [side, other] :
                 {std::pair{&entry.front, &entry.back}, {&entry.back, &entry.front}}) {
                if (side->text.isEmpty() && !other->text.isEmpty() && isMadeUp(side->name))
                    side->name = shortName(other->text);
            }
        }
        all.entries += part.entries;
        all.notes += part.notes;
        if (all.error.isEmpty())
            all.error = part.error;
        if (!all.preview) {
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
    int m_noteCount = 0;
    int m_sidesDone = 0;
};

} // namespace

Reading readAnki(Package& package) {
    const auto* tools = qobject_cast<AnkiTools*>(loadPlugin(PluginId::Anki).object);
    if (!tools || !tools->hasSqlite())
        return {.error = whatToInstall(PluginId::Anki)};
    return AnkiReader(package, *tools).read();
}

} // namespace memorygame
