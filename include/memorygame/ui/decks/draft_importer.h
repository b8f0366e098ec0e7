#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/media_store.h"

#include <QObject>

class QFutureWatcherBase;
class QMimeData;

namespace memorygame {

class Draft;
struct Clip;
struct DeckSource;
struct Reading;

/// Brings files, pictures and rows into a draft, whether they are chosen, dropped or pasted. It reads them in
/// the background.
class DraftImporter : public QObject {
    Q_OBJECT

public:
    /// A side of an entry, or with no id, of a new one at the end. It holds while cards come and go.
    struct Place {
        EntryId entry = EntryId::None;
        int column = 0;
    };

    /// The draft must outlive it.
    DraftImporter(Draft& draft, DeckLibrary library, QObject* parent);

    [[nodiscard]] static bool canTake(const QMimeData* data);
    [[nodiscard]] bool isBusy() const { return m_jobs > 0; }

    void take(const QMimeData* data, Place place);
    /// One picture or sound goes onto the side. Anything else becomes new cards, before its entry.
    void takeFiles(const QStringList& paths, Place place);
    void takePicture(const QString& path, Place place);
    void takeSound(const QString& path, Place place);
    void takeRecording(const Clip& clip, const QString& name, Place place);
    void takeCards(const DeckSource& source, Place place);

signals:
    void started(QFutureWatcherBase* job);
    /// This folder must last until the deck is saved.
    void staged(const std::shared_ptr<QTemporaryDir>& folder);
    /// `news` is for speech alone.
    void finished(const QString& news, const QStringList& notes, const QString& problem);

private:
    void takeMedia(MediaKey Side::* media, const QString& name, Place place,
                   const std::function<MediaStore::Added(const MediaStore&)>& add);
    void addMedia(MediaKey Side::* media, const QString& name, Place place, const MediaStore::Added& added);
    void addCards(const Reading& reading, bool isOfPictures, Place place);
    void fillBacks(const QString& column, qsizetype first);

    Draft& m_draft;
    DeckLibrary m_library;
    int m_jobs = 0;
};

} // namespace memorygame
