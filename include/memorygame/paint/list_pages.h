#pragma once

#include "memorygame/paint/paper.h"

#include <QStringList>

namespace memorygame {

/// Rows of text as printed pages. It may be used on any thread.
struct ListPages {
    Paper paper;
    QString heading;
    /// A line below the heading, and one with the columns' titles. Either may be empty.
    QString subheading;
    QStringList titles;
    /// The relative widths of the columns.
    QList<int> widths;
    QList<QStringList> rows;

    [[nodiscard]] int pageCount() const { return Paper::pagesFor(rows.size(), rowsPerPage()); }
    [[nodiscard]] int rowsPerPage() const;
    void paintPage(QPainter& painter, int page) const;
    /// As Paper::writePdf().
    [[nodiscard]] QString writePdf(const QString& path, const Progress& progress) const;
};

} // namespace memorygame
