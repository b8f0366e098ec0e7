#pragma once

#include <QFont>
#include <QRectF>
#include <QTextOption>

class QPainter;

namespace memorygame {

/// Plain text, wrapped and shrunk until it fits a box. Words are broken only where shrinking is not enough.
class FittedText {
public:
    /// In pixels.
    static constexpr int smallestReadable = 11;

    FittedText(const QString& text, const QFont& font, QSizeF box, int largest);

    /// Whether even the smallest size was too large, so that the text ends in an ellipsis.
    [[nodiscard]] bool isCut() const { return m_cut; }
    [[nodiscard]] int pixelSize() const { return m_font.pixelSize(); }

    /// Centred in `box`, in the painter's pen.
    void paint(QPainter& painter, const QRectF& box) const;

private:
    [[nodiscard]] bool fits() const;
    [[nodiscard]] bool shrinkToFit(int largest);
    void cutToFit();

    QString m_text;
    QFont m_font;
    QSizeF m_box;
    QTextOption m_option{Qt::AlignCenter};
    bool m_cut = false;
};

} // namespace memorygame
