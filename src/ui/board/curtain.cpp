#include "memorygame/ui/board/curtain.h"

#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/key_button.h"
#include "memorygame/ui/common/labels.h"

#include <QPainter>
#include <QProgressBar>
#include <QVBoxLayout>

namespace memorygame {

Curtain::Curtain(QWidget* parent)
    : QWidget(parent), m_panel(new QWidget(this)), m_heading(new FittedLabel(1.7, QFont::Bold, m_panel)),
      m_detail(new FittedLabel(1, QFont::Normal, m_panel)), m_progress(new QProgressBar(m_panel)),
      m_button(new KeyButton({}, m_panel)) {
    m_progress->setAccessibleName(tr("Pictures fetched"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10); // taller and empty, it looks like a text field
    m_button->setDefault(true);
    auto* layout = new QVBoxLayout(m_panel);
    layout->setContentsMargins(20, 14, 20, 18);
    layout->addWidget(m_heading, 1);
    layout->addWidget(m_detail, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_button);
}

void Curtain::present(const QString& heading, const QString& detail, const QString& action,
                      bool withProgress) {
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_button->setText(action);

    if (!withProgress || isHidden())
        setProgress(0, 1);
    m_progress->setVisible(withProgress);
    show();
    raise();
}

void Curtain::setProgress(int done, int total) {
    m_progress->setMaximum(total);
    m_progress->setValue(done);
}

void Curtain::resizeEvent(QResizeEvent* /*event*/) {
    const int line = fontMetrics().height();
    m_panel->resize(QSize(line * 20, line * 11).boundedTo(size()));
    m_panel->move(rect().center() - m_panel->rect().center());
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(palette());
    QColor veil = theme.window;
    veil.setAlpha(175);
    QPainter painter(this);
    painter.fillRect(rect(), veil);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.outline);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(m_panel->geometry()).adjusted(0.5, 0.5, -0.5, -0.5), 16, 16);
}

} // namespace memorygame
