#include "memorygame/ui/look/face_painter.h"

#include "memorygame/ui/look/fitted_text.h"

#include <QFontMetrics>
#include <QPainter>

namespace memorygame {
namespace {

/// Named outright, because a text font would supply some emoji in black and white.
QFont emojiFont() {
    return QFont(QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
}

QFont textFont(Face::Kind kind) {
    QFont font;
    if (kind == Face::Kind::Letter) {
        // Serifs tell I from l.
        font.setFamilies({"DejaVu Serif", "Georgia", "Noto Serif", "Times New Roman"});
        font.setStyleHint(QFont::Serif);
    }
    return font;
}

bool showsEmoji(const Face& face) {
    return face.kind == Face::Kind::Emoji &&
           QFontMetrics(emojiFont()).inFontUcs4(face.content.toUcs4().value(0));
}

qreal shorterSide(QSizeF size) {
    return std::min(size.width(), size.height());
}

QRectF inset(const QRectF& card, qreal share) {
    const qreal margin = shorterSide(card.size()) * share;
    return card.adjusted(margin, margin, -margin, -margin);
}

constexpr qreal textMargin = 0.06;

FittedText fit(const QRectF& card, const Face& face, const QString& text) {
    // A number or a letter fills the card. Words stay smaller, so that short and long ones look related.
    const qreal share = text.size() <= 2 ? 0.62 : 0.26;
    return {text, textFont(face.kind), inset(card, textMargin).size(),
            qRound(shorterSide(card.size()) * share)};
}

void paintPicture(QPainter& painter, const QRectF& box, const QImage& picture) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels =
        picture.size().scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage scaled = picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // On whole device pixels, so that it is not resampled again.
    const QPoint corner = (box.center() * ratio - QPointF(pixels.width(), pixels.height()) / 2).toPoint();
    const qreal radius = shorterSide(box.size()) * ratio * 0.07;
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(corner);
    painter.setBrushOrigin(0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(scaled);
    painter.drawRoundedRect(scaled.rect(), radius, radius);
    painter.restore();
}

} // namespace

QString shownText(const Face& face, const QImage& picture) {
    if (face.kind == Face::Kind::Picture)
        return picture.isNull() ? face.name : QString();
    return face.kind != Face::Kind::Emoji || showsEmoji(face) ? face.content : face.name;
}

void paintFace(QPainter& painter, const QRectF& card, const Face& face, const QImage& picture) {
    if (!picture.isNull()) {
        paintPicture(painter, inset(card, 0.04), picture);
    } else if (showsEmoji(face)) {
        QFont font = emojiFont();
        font.setPixelSize(std::max(1, qRound(shorterSide(card.size()) * 0.66)));
        painter.setFont(font);
        painter.drawText(card, Qt::AlignCenter, face.content);
    } else {
        fit(card, face, shownText(face, picture)).paint(painter, inset(card, textMargin));
    }
}

bool isFaceCut(QSizeF card, const Face& face, const QImage& picture) {
    return picture.isNull() && !showsEmoji(face) && fit({{}, card}, face, shownText(face, picture)).isCut();
}

} // namespace memorygame
