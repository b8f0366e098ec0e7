#pragma once

#include "memorygame/platform/progress.h"

#include <QLocale>
#include <QPageSize>

class QPainter;

namespace memorygame {

/// What all printed pages share. They are measured in hundredths of an inch.
struct Paper {
    static constexpr int dotsPerInch = 100;
    static constexpr qreal millimetre = dotsPerInch / 25.4;

    using PagePainter = std::function<void(QPainter& painter, int page)>;

    QPageSize::PageSizeId id = usedIn(QLocale());

    /// Returns A4 or Letter.
    [[nodiscard]] static QPageSize::PageSizeId usedIn(const QLocale& locale);
    [[nodiscard]] static int pagesFor(qsizetype items, int perPage);

    [[nodiscard]] QSizeF size() const;
    /// The area within the margins and below the heading.
    [[nodiscard]] QRectF textArea() const;
    void paintHeading(QPainter& painter, const QString& heading) const;
    /// Writes page by page, so that a long PDF is never held whole. Returns why it failed, as a sentence, or
    /// nothing.
    [[nodiscard]] QString writePdf(const QString& path, const QString& title, int pages,
                                   const PagePainter& paintPage, const Progress& progress) const;
};

} // namespace memorygame
