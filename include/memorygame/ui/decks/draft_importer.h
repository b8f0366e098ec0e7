#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/media_store.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/import/reading.h"

#include <QObject>

class QFutureWatcherBase;
class QMimeData;

namespace memorygame {

class Draft;
struct Clip;

/// Reads chosen, dropped or pasted files, pictures and rows in the background, and adds them to a draft.
class DraftImporter : public QObject {
    Q_OBJECT

public:
    /// One side of an entry, identified so as to survive edits. With no id, it means a new entry at the end.
    struct Place {
        EntryId entry = EntryId::None;
        int column = 0;
    };

    /// The draft must outlive it.
    DraftImporter(Draft& draft, DeckLibrary library, QObject* parent);

    [[nodiscard]] static bool canTake(const QMimeData* data);
    [[nodiscard]] bool isBusy() const { return m_jobs > 0; }

    /// A single picture or sound goes onto the side at `place`. Other files become new cards before it.
    void take(const QMimeData* data, Place place);
    void takePicture(const QString& path, Place place);
    void takeSound(const QString& path, Place place);
    void takeRecording(const Clip& clip, const QString& name, Place place);
    /// A side with words gets the emoji as its picture, and any other becomes the emoji.
    void takeEmoji(const Side& emoji, Place place);
    /// Emits doubted() instead of adding rows that are uncertain.
    void takeCards(const DeckSource& source, Place place);
    void addCards(const Reading& reading, bool isOfPictures, Place place);

signals:
    void started(QFutureWatcherBase* job);
    void doubted(const memorygame::DeckSource& source, const memorygame::Reading& reading,
                 memorygame::DraftImporter::Place place);
    /// This folder must last until the deck is saved.
    void staged(const std::shared_ptr<QTemporaryDir>& folder);
    /// `news` is for speech alone.
    void finished(const QString& news, const QStringList& notes, const QString& problem);

private:
    void takeMedia(MediaKey Side::* media, const QString& name, Place place,
                   const std::function<MediaStore::Added(const MediaStore&)>& add);
    void addMedia(MediaKey Side::* media, const QString& name, Place place, const MediaStore::Added& added);
    void fillBacks(const QString& column, qsizetype first);

    Draft& m_draft;
    DeckLibrary m_library;
    int m_jobs = 0;
};

} // namespace memorygame
