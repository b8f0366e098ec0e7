#include "memorygame/ui/room/invitation_view.h"

#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/sizes.h"

#include <QBoxLayout>
#include <QPainter>

namespace memorygame {

class InvitationView::Picture : public QWidget {
public:
    Picture(QImage code, QWidget* parent) : QWidget(parent), m_code(std::move(code)) {
        setMinimumSize(m_code.size() * 3);
    }

    void setOpen(bool open) {
        if (std::exchange(m_isOpen, open) != open)
            update();
    }

protected:
    /// Each module has the same whole number of pixels, and stays black on white in every theme.
    void paintEvent(QPaintEvent* /*event*/) override {
        const int pixels = static_cast<int>(std::min(width(), height()) * devicePixelRatio());
        const qreal side = (pixels - pixels % m_code.width()) / devicePixelRatio();
        const QRectF box(QPointF(qRound((width() - side) / 2), qRound((height() - side) / 2)),
                         QSizeF(side, side));
        QPainter painter(this);
        if (m_isOpen)
            painter.drawImage(box, m_code);
        else
            paintIcon(painter, box.marginsRemoved(QMarginsF(1, 1, 1, 1) * side / 5), Icon::Door,
                      themeOf(palette()));
    }

private:
    QImage m_code;
    bool m_isOpen = true;
};

InvitationView::InvitationView(const QImage& qrCode, const QString& host, QWidget* parent)
    : QWidget(parent), m_picture(new Picture(qrCode, this)), m_advice(plainLabel({}, this)),
      m_otherwise(plainLabel(tr("Or type this into a browser:"), this)), m_host(plainLabel(host, this)),
      m_code(plainLabel({}, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_advice);
    layout->addWidget(m_picture, 1);
    for (QLabel* label : {m_otherwise, m_host, m_code})
        layout->addWidget(label);
    for (QLabel* label : {m_advice, m_otherwise, m_host, m_code})
        label->setAlignment(Qt::AlignCenter);
    for (QLabel* label : {m_advice, m_otherwise})
        label->setWordWrap(true);
    m_otherwise->setAccessibleName(m_otherwise->text() + ' ' + host); // Orca passes over a label of one word
    m_advice->setFont(pixelFont(fontInfo().pixelSize() * 1.05, QFont::Bold));
    for (QLabel* label : {m_host, m_code})
        label->setFont(pixelFont(fontInfo().pixelSize() * 1.4, QFont::Bold));
}

void InvitationView::present(const QString& code, bool isOpen) {
    m_picture->setOpen(isOpen);
    m_advice->setText(isOpen ? tr("Scan to join") : tr("The door is closed"));
    // The space does not break, so that the halves keep their order in a script that runs from the right.
    m_code->setText(tr("Code: %1").arg(code.first(3) + QChar::Nbsp + code.sliced(3)));
    for (QLabel* label : {m_otherwise, m_host, m_code})
        label->setVisible(isOpen);
}

QString InvitationView::spoken() const {
    return Wording::sentences({m_otherwise->accessibleName(), m_code->text()});
}

} // namespace memorygame
