#include "memorygame/ui/decks/crop_dialog.h"

#include "memorygame/decks/side.h"

#include <QFormLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QSlider>

#include <algorithm>

namespace memorygame {

/// The picture, with a frame that is dragged or moved by the arrow keys. The frame is in the picture's
/// pixels.
class CropView : public QWidget {
public:
    CropView(QImage picture, const QRect& frame, QWidget* parent)
        : QWidget(parent), m_picture(std::move(picture)), m_frame(frame) {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::SizeAllCursor);
        setMinimumSize(240, 200);
        setPercent(percent());
    }

    /// Called after a key has moved the frame.
    std::function<void()> stepped;

    /// Of the picture's shorter side.
    [[nodiscard]] int percent() const {
        return qRound(std::min(m_frame.width(), m_frame.height()) * 100 / shorterEdge());
    }

    void setPercent(int percent) {
        const QPointF centre = m_frame.center();
        m_frame.setSize(QSizeF(1, 1) * shorterEdge() * percent / 100);
        moveTo(centre);
    }

    [[nodiscard]] QRect crop() const {
        const qreal across = 1.0 * Side::cropScale / m_picture.width();
        const qreal down = 1.0 * Side::cropScale / m_picture.height();
        const QRect crop(qRound(m_frame.x() * across), qRound(m_frame.y() * down),
                         std::max(1, qRound(m_frame.width() * across)),
                         std::max(1, qRound(m_frame.height() * down)));
        return crop & QRect(0, 0, Side::cropScale, Side::cropScale);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const QRectF whole = toView().mapRect(QRectF(m_picture.rect()));
        const QRectF frame = toView().mapRect(m_frame);
        painter.fillRect(whole, Qt::white);
        painter.drawImage(whole, m_picture);
        QPainterPath outside;
        outside.addRect(whole);
        outside.addRect(frame);
        painter.fillPath(outside, QColor(0, 0, 0, 150));
        for (const QPen& pen : {QPen(Qt::black, 5), QPen(Qt::white, 3)}) {
            painter.setPen(pen);
            painter.drawRect(frame);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QPointF place = toView().inverted().map(event->position());
        m_grip = m_frame.contains(place) ? place - m_frame.center() : QPointF();
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        moveTo(toView().inverted().map(event->position()) - m_grip);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QHash<int, QPointF> steps{
            {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
        const QPointF step = steps.value(event->key());
        event->setAccepted(!step.isNull());
        if (step.isNull())
            return;
        moveTo(m_frame.center() + step * shorterEdge() / 20);
        stepped();
    }

private:
    [[nodiscard]] qreal shorterEdge() const { return std::min(m_picture.width(), m_picture.height()); }

    [[nodiscard]] QTransform toView() const {
        const qreal scale =
            std::min((width() - 6.0) / m_picture.width(), (height() - 6.0) / m_picture.height());
        const QSizeF margin = (size() - QSizeF(m_picture.size()) * scale) / 2;
        return QTransform::fromTranslate(margin.width(), margin.height()).scale(scale, scale);
    }

    void moveTo(QPointF centre) {
        m_frame.moveCenter(centre);
        m_frame.moveTo(std::max(0.0, std::min(m_frame.x(), m_picture.width() - m_frame.width())),
                       std::max(0.0, std::min(m_frame.y(), m_picture.height() - m_frame.height())));
        update();
    }

    QImage m_picture;
    QRectF m_frame;
    QPointF m_grip;
};

CropDialog::CropDialog(const QImage& picture, const QRect& crop, QWidget* parent)
    : Dialog(tr("Crop"), parent),
      m_view(new CropView(picture, Side{.crop = crop}.cropOf(picture.size()), this)) {
    m_view->setAccessibleName(tr("Frame"));
    m_view->setAccessibleDescription(tr("Drag the frame, or move it with the arrow keys."));
    m_view->stepped = [this] {
        const QPoint centre = m_view->crop().center() * 100 / Side::cropScale;
        announce(tr("%1% across, %2% down").arg(centre.x()).arg(centre.y()));
    };
    content()->addWidget(m_view, 1);
    addHint(m_view->accessibleDescription());
    auto* size = new QSlider(Qt::Horizontal, this);
    size->setRange(20, 100);
    size->setSingleStep(5);
    size->setValue(m_view->percent());
    connect(size, &QSlider::valueChanged, m_view, &CropView::setPercent);
    addForm()->addRow(tr("&Size:"), size);
    addButton(tr("&No crop"), [this] {
        m_whole = true;
        accept();
    });
    addAcceptAndCancel(tr("OK"));
    resizeWithinScreen({560, 560});
}

QRect CropDialog::crop() const {
    return m_whole ? QRect() : m_view->crop();
}

} // namespace memorygame
