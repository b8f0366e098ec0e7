#include "memorygame/ui/decks/draft_importer.h"

#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/sounds.h"
#include "memorygame/import/importer.h"
#include "memorygame/import/list_header.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/platform/background.h"
#include "memorygame/ui/decks/brought_sources.h"
#include "memorygame/ui/decks/draft.h"

#include <QBuffer>
#include <QImage>
#include <QMimeData>
#include <QPainter>
#include <QSet>
#include <QTemporaryDir>

namespace memorygame {

namespace {

/// Reads two columns pasted from a spreadsheet, even with sides missing. Empty for any other text.
QList<Entry> pastedPairs(const QString& text) {
    QList<Row> rows = splitRows(withPlainSpaces(text), {Separator::Tab}, Deck::maxRows + 1);
    if (!text.contains('\t') ||
        std::ranges::any_of(rows, [](const Row& row) { return row.fields.size() > 2; }) ||
        headerColumns(rows.value(0).fields))
        return {};
    QList<Entry> entries(rows.size());
    for (qsizetype index = 0; index < rows.size(); ++index) {
        typeInto(entries[index].front, rows[index].fields.value(0));
        typeInto(entries[index].back, rows[index].fields.value(1));
    }
    return entries;
}

/// A sound that this computer cannot play is kept, because a codec may yet be installed.
MediaStore::Added withPlaybackChecked(MediaStore::Added added, const DeckLibrary& library) {
    if (added.key.isEmpty())
        return added;
    const LoadedSound sound = loadSound(library, added.key);
    if (sound.isCut)
        return {.problem = DraftImporter::tr("it is longer than 30 seconds")};
    if (sound.clip.isEmpty())
        added.problem = DraftImporter::tr("it cannot be played here. Listen says why");
    return added;
}

} // namespace

DraftImporter::DraftImporter(Draft& draft, DeckLibrary library, QObject* parent)
    : QObject(parent), m_draft(draft), m_library(std::move(library)) {}

bool DraftImporter::canTake(const QMimeData* data) {
    return data && (data->hasImage() || sourceIn(data));
}

void DraftImporter::take(const QMimeData* data, Place place) {
    const DeckSource source = sourceIn(data).value_or(DeckSource());
    const QString text = source.pastedText.trimmed();
    const QString onlyFile = source.paths.size() == 1 ? source.paths.first() : QString();
    // Text is tried before an image, because a spreadsheet also offers a picture of the copied cells.
    if (hasSoundSuffix(onlyFile)) {
        takeSound(onlyFile, place);
    } else if (hasPictureSuffix(onlyFile)) {
        takePicture(onlyFile, place);
    } else if (!source.paths.isEmpty()) {
        takeCards({.paths = source.paths}, place);
    } else if (place.column == 1 && text.contains('\n') && !text.contains('\t')) {
        fillBacks(withPlainSpaces(source.pastedText), m_draft.indexOf(place.entry));
    } else if (const QList<Entry> rows = pastedPairs(source.pastedText); !rows.isEmpty()) {
        addCards({.entries = rows}, false, place);
    } else if (text.contains('\n') || text.contains('\t')) {
        takeCards(source, place);
    } else if (data && data->hasImage() && (text.isEmpty() || text.contains("://"))) {
        takeMedia(&Side::picture, tr("Picture"), place,
                  [image = qvariant_cast<QImage>(data->imageData())](const MediaStore& store) {
                      QBuffer encoded;
                      image.save(&encoded, "png", 100);
                      return store.addPicture(encoded.data());
                  });
    } else if (!text.isEmpty()) {
        m_draft.changeSide(tr("pasting"), m_draft.indexOf(place.entry), place.column,
                           [&](Side& side) { typeInto(side, text); });
        emit finished(text, {}, {});
    } else {
        emit finished({}, {}, tr("There is no text, picture or file to paste."));
    }
}

void DraftImporter::takePicture(const QString& path, Place place) {
    takeMedia(&Side::picture, spokenName(path), place,
              [path](const MediaStore& store) { return store.addPictureFile(path); });
}

void DraftImporter::takeSound(const QString& path, Place place) {
    takeMedia(&Side::sound, spokenName(path), place, [path, library = m_library](const MediaStore& store) {
        return withPlaybackChecked(store.addSoundFile(path), library);
    });
}

void DraftImporter::takeRecording(const Clip& clip, const QString& name, Place place) {
    takeMedia(&Side::sound, name, place,
              [clip](const MediaStore& store) { return store.addSound(clip.toWav()); });
}

void DraftImporter::takeEmoji(const Side& emoji, Place place) {
    constexpr int edge = 256;
    const qsizetype index = m_draft.indexOf(place.entry);
    const Entry entry = m_draft.entries().value(index);
    if (const Side& side = place.column == 0 ? entry.front : entry.back;
        side.text.isEmpty() || side.isPictorial()) {
        m_draft.changeSide(tr("adding a picture"), index, place.column, [&](Side& changed) {
            changed = {.text = emoji.text, .name = emoji.name, .sound = changed.sound, .style = emoji.style};
        });
        emit finished(tr("Picture added."), {}, {});
        return;
    }
    QImage image(edge, edge, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintEmoji(painter, QRectF(image.rect()).center(), edge * 0.75, emoji.text);
    painter.end();
    takeMedia(&Side::picture, emoji.name, place,
              [image](const MediaStore& store) { return store.addImage(image); });
}

void DraftImporter::takeMedia(MediaKey Side::* media, const QString& name, Place place,
                              const std::function<MediaStore::Added(const MediaStore&)>& add) {
    const auto work = [library = m_library, add](const Progress&) {
        const auto [folder, error] = library.makeStagingFolder();
        return std::pair(folder ? add(MediaStore(folder->path()))
                                : MediaStore::Added{.writeError = tr("It cannot be saved: %1.").arg(error)},
                         folder);
    };
    ++m_jobs;
    emit started(whenDone(inBackground(work), this, [=, this](const auto& result) {
        --m_jobs;
        emit staged(result.second);
        addMedia(media, name, place, result.first);
    }));
}

void DraftImporter::addMedia(MediaKey Side::* media, const QString& name, Place place,
                             const MediaStore::Added& added) {

    if (added.key.isEmpty()) {
        emit finished({}, {},
                      added.writeError.isEmpty() ? tr("“%1” cannot be used: %2.").arg(name, added.problem)
                                                 : added.writeError);
        return;
    }

    const bool isPicture = media == &Side::picture;
    DistinctNames names;
    for (const Entry& entry : m_draft.entries()) {
        // The two sides of a card may share a name, but two cards that did would never be dealt together.
        if (entry.id != place.entry) {
            names.take(entry.front.name);
            if (entry.back.name != entry.front.name)
                names.take(entry.back.name);
        }
    }
    m_draft.changeSide(isPicture ? tr("adding a picture") : tr("adding a sound"),
                       m_draft.indexOf(place.entry), place.column, [&](Side& side) {
                           side.*media = added.key;
                           side.crop = isPicture ? QRect() : side.crop;
                           side.name = side.name.isEmpty() ? names.take(name) : side.name;
                       });
    emit finished(isPicture ? tr("Picture added.") : tr("Sound added."),
                  added.problem.isEmpty()
                      ? QStringList()
                      : QStringList{tr("“%1” was kept, with a warning: %2.").arg(name, added.problem)},
                  {});
}

void DraftImporter::takeCards(const DeckSource& source, Place place) {
    using Read = std::pair<DeckSource, Reading>;
    const auto work = [source, library = m_library](const Progress& progress) {
        const QList<DeckSource> decks = decksIn(source, progress);
        if (decks.size() > 1)
            return Read({}, {.error = tr("These files make several decks. Add one at a time.")});
        return Read(decks.first(),
                    readSource({.source = decks.first(), .progress = progress, .fewest = 0}, library));
    };
    ++m_jobs;
    emit started(whenDone(inBackground(work), this, [this, place](const Read& read) {
        --m_jobs;
        const auto& [deck, reading] = read;
        // One pasted column is typed words, which the editor shows as they are.
        const bool isTyped = deck.paths.isEmpty() && !Deck{.entries = reading.entries}.isTwoSided();
        if (reading.preview && !isTyped && !(reading.isCertain() && reading.error.isEmpty()))
            emit doubted(deck, reading, place);
        else
            addCards(reading, importerFor(deck).takesManyFiles, place);
    }));
}

void DraftImporter::addCards(const Reading& reading, bool isOfPictures, Place place) {
    QList<Entry> entries = reading.entries;
    QStringList notes = reading.notes;
    const qsizetype first = m_draft.indexOf(place.entry);
    if (m_draft.entries().size() + entries.size() > Deck::maxRows) {
        emit finished({}, {}, tr("A deck can have at most 20,000 cards."));
        return;
    }
    emit staged(reading.folder);
    if (isOfPictures) {
        DistinctNames names;
        QSet<QString> files;
        for (const Entry& entry : m_draft.entries()) {
            names.take(entry.front.name);
            files.insert(fileOf(entry.front.picture));
        }
        entries.removeIf([&](const Entry& entry) {
            const bool isThere = files.contains(fileOf(entry.front.picture));
            if (isThere)
                notes.append(tr("%1 is in the deck already.").arg(entry.front.name));
            return isThere;
        });
        for (Entry& entry : entries)
            entry.front.name = entry.back.name = names.take(entry.front.name);
    }
    const int count = static_cast<int>(entries.size());
    m_draft.insert(tr("adding %n card(s)", nullptr, count), first, entries);
    emit finished(tr("%n card(s) added.", nullptr, count), notes, reading.error);
}

/// One column that is pasted among the backs runs down them, as in a spreadsheet. Its empty cells count too.
void DraftImporter::fillBacks(const QString& column, qsizetype first) {
    const QList<Row> cells = splitRows(column, {Separator::None}, Deck::maxRows - first);
    m_draft.change(tr("pasting"), [&](Deck& deck) {
        qsizetype index = first;
        int line = 1;
        for (const Row& cell : cells) {
            index += cell.line - line;
            line = cell.line + static_cast<int>(cell.fields.first().count('\n'));
            if (index >= Deck::maxRows)
                break;
            deck.entries.resize(std::max(deck.entries.size(), index + 1));
            typeInto(deck.entries[index].back, cell.fields.first());
        }
    });
    emit finished(tr("%n back(s) filled in.", nullptr, static_cast<int>(cells.size())), {}, {});
}

} // namespace memorygame
