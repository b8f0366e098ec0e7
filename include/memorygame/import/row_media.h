#pragma once

#include "memorygame/import/line_notes.h"
#include "memorygame/import/rows_reader.h"

#include <QCoreApplication>
#include <QHash>

namespace memorygame {

/// Finds and copies the pictures and sounds of a source's rows. A list can name any file, so none is taken
/// from outside the list's own folder.
class RowMedia {
    Q_DECLARE_TR_FUNCTIONS(RowMedia)

public:
    /// All three must outlive it.
    RowMedia(SourceRows& source, const ImportJob& job, LineNotes& notes);

    /// Turns the cells that name a picture's or a sound's file into media.
    void findNamedFiles();
    /// Gives the side the cell's picture and sound, unless it has one already.
    void attach(Side& side, const CellMedia& cell);
    /// A sentence, set if the reading has to stop.
    [[nodiscard]] const QString& error() const { return m_error; }

private:
    void takeForFile(Row& row, qsizetype column);
    [[nodiscard]] QString pathOf(const QString& name);
    [[nodiscard]] MediaKey take(const CellMedia& cell, bool isSound);

    SourceRows& m_source;
    const ImportJob& m_job;
    LineNotes& m_notes;
    /// Ends in a slash. Empty if the source cannot name files.
    QString m_folder;
    /// The pictures and sounds below the folder, by their names in small letters. Made at first need.
    std::optional<QMultiHash<QString, QString>> m_below;
    QHash<QString, MediaKey> m_copied;
    int m_pictures = 0;
    QString m_error;
};

/// Whether the text could be the name of a picture's or a sound's file.
[[nodiscard]] bool looksLikeMediaFile(const QString& text);

} // namespace memorygame
