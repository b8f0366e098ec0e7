#include "memorygame/decks/shared_media.h"

#include "memorygame/decks/media_store.h"
#include "memorygame/decks/sounds.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QFileInfo>
#include <QImage>

namespace memorygame {

QString SharedMedia::take(Entry& entry) {
    for (Side* side : {&entry.front, &entry.back}) {
        if (const QString problem = take(*side); !problem.isEmpty())
            return Text::tr("The deck cannot be shared because of “%1”. %2").arg(side->name, problem);
    }
    return {};
}

QStringList SharedMedia::files() const {
    QStringList paths = m_pathOf.values();
    paths.sort();
    return paths;
}

QStringList SharedMedia::notes() const {
    QStringList notes = m_notes;
    notes.removeDuplicates(); // the two sides of a card may be alike
    return notes;
}

QString SharedMedia::take(Side& side) {
    if (!m_folder.isValid() && (m_smallPictures || !side.crop.isNull() || !side.sound.isEmpty()))
        return Text::tr("There is no room to work in: %1.").arg(m_folder.errorString());
    const QString problem = side.picture.isEmpty() ? QString() : takePicture(side);
    return side.sound.isEmpty() || !problem.isEmpty() ? problem : takeSound(side);
}

/// The library's copy of a whole picture has no metadata, so it goes as it is and loses nothing.
QString SharedMedia::takePicture(Side& side) {
    QString& made = m_made[Side{.picture = side.picture, .crop = side.crop}.notation()];
    if (made.isEmpty()) {
        QString path = m_library.mediaPath(side.picture);
        const bool isChanged = m_smallPictures || !side.crop.isNull();
        QImage image = isChanged ? QImage(path) : QImage();
        if (isChanged ? image.isNull() : QFileInfo(path).size() == 0)
            return Text::tr("Its picture has gone, or cannot be read.");
        if (isChanged) {
            image = image.copy(side.cropOf(image.size()));
            if (m_smallPictures && std::max(image.width(), image.height()) > smallSide)
                image = image.scaled(smallSide, smallSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            const MediaStore::Added added = MediaStore(m_folder.path()).addImage(image);
            if (!added.writeError.isEmpty())
                return added.writeError;
            path = m_folder.filePath(fileOf(added.key));
        }
        made = add(path);
    }
    side.picture = made;
    side.crop = {};
    return {};
}

QString SharedMedia::takeSound(Side& side) {
    QString& made = m_made[Side{.sound = side.sound}.notation()];
    if (made.isEmpty()) {
        const LoadedSound sound = loadSound(m_library, side.sound);
        if (!sound.problem.isEmpty()) {
            if (!loadPlugin(PluginId::Audio).object) // so that every sound would be left out
                return sound.problem;
            m_notes.append(Text::tr("The sound of “%1” was left out. %2").arg(side.name, sound.problem));
            side = side.silenced();
            return {};
        }
        const MediaStore::Added plain = MediaStore(m_folder.path()).addSound(sound.clip.toWav());
        if (!plain.writeError.isEmpty())
            return plain.writeError;
        made = add(m_folder.filePath(fileOf(plain.key)));
    }
    side.sound = made;
    return {};
}

QString SharedMedia::add(const QString& path) {
    const QFileInfo file(path);
    if (!m_pathOf.contains(file.fileName())) {
        m_pathOf.insert(file.fileName(), path);
        m_bytes += file.size();
    }
    return file.fileName();
}

} // namespace memorygame
