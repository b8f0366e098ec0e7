#include "memorygame/import/line_notes.h"

#include <QCoreApplication>

#include <algorithm>

namespace memorygame {

void LineNotes::add(const QString& note) {
    m_notes.append({note, {}});
}

void LineNotes::add(int line, const QString& note) {
    const auto same = std::ranges::find(m_notes, note, &Note::text);
    if (same == m_notes.end())
        m_notes.append({note, {line}});
    else if (same->lines.last() != line)
        same->lines.append(line);
}

QStringList LineNotes::all() const {
    constexpr qsizetype mostNamed = 5;
    QStringList notes;
    for (const auto& [text, lines] : m_notes) {
        notes.append(lines.isEmpty() ? text : text.arg(lines.first()));
        QStringList numbers;
        for (const int line : lines.mid(0, mostNamed))
            numbers.append(QString::number(line));
        if (lines.size() > 1) {
            notes.last() += ' ' + QCoreApplication::translate("LineNotes", "This holds for %1 lines: %2")
                                      .arg(QString::number(lines.size()),
                                           numbers.join(", ") + (lines.size() > mostNamed ? "…" : "."));
        }
    }
    return notes;
}

} // namespace memorygame
