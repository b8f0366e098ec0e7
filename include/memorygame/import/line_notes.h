#pragma once

#include <QList>
#include <QStringList>

namespace memorygame {

/// Notes on a source, in which the same note for many lines is one.
class LineNotes {
public:
    void add(const QString& note);
    /// `note` has %1 for the line.
    void add(int line, const QString& note);

    [[nodiscard]] QStringList all() const;

private:
    struct Note {
        QString text;
        QList<int> lines;
    };

    QList<Note> m_notes;
};

} // namespace memorygame
