#pragma once

#include <QStringList>

namespace memorygame {

/// Collects notes on a source, and merges a note that applies to many lines into one.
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
