#include "memorygame/ui/common/dialog.h"

#include "memorygame/ui/common/announcer.h"
#include "memorygame/ui/common/dialog_speech.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/scroller.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/common/text_delegate.h"
#include "memorygame/ui/common/tile_row.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFocusFrame>
#include <QFormLayout>
#include <QFutureWatcher>
#include <QHeaderView>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>
#include <QWindow>

namespace memorygame {
namespace {

/// Orca reads out a whole dialog before any notification that comes from inside it.
QWidget* mainWindowOf(QWidget* widget) {
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

/// As a closed dialog is deleted, Qt 6.8 may tell the input method that nothing has the focus, though the
/// next window has it by then. Dead keys would do nothing there.
void reportFocusAgain() {
    if (QWindow* window = QGuiApplication::focusWindow())
        emit window->focusObjectChanged(window->focusObject());
}

} // namespace

Dialog::Dialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_sheet(new QWidget(this)), m_content(new QVBoxLayout(m_sheet)),
      m_problem(new HintLabel({}, this)), m_buttons(new QDialogButtonBox(this)),
      m_announcer(new Announcer(mainWindowOf(this))) {
    connect(this, &QObject::destroyed, m_announcer, &QObject::deleteLater);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QObject::destroyed, qApp, reportFocusAgain, Qt::QueuedConnection);
    QFont bold;
    bold.setBold(true);
    m_problem->setFont(bold);
    m_problem->hide();

    auto* layout = new QVBoxLayout(this);
    auto* scroller = new Scroller(this);
    scroller->setWidget(m_sheet);
    scroller->setWidgetResizable(true);
    m_content->setContentsMargins(6, 6, 6, 6); // room for the focus ring
    m_content->setSpacing(10);
    m_problem->setIndent(6);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* ring = new QFocusFrame(this);
    connect(qApp, &QApplication::focusChanged, ring, [this, ring](QWidget*, QWidget* focused) {
        // Buttons and tabs draw their own ring, and a cell's editor would delete the ring along with itself.
        const bool wanted = focused && focused->window() == this && !qobject_cast<QPushButton*>(focused) &&
                            !focused->inherits("QTabBar") &&
                            !qobject_cast<QAbstractItemView*>(focused->parentWidget()->parentWidget());
        ring->setWidget(wanted ? focused : nullptr);
    });
    connect(this, &QDialog::finished, ring, [ring] { qApp->disconnect(ring); });
}

void Dialog::open() {
    m_replaced = qobject_cast<Dialog*>(parentWidget());
    if (m_replaced)
        setParent(mainWindowOf(this), windowFlags());
    QDialog::open();
    if (m_replaced)
        m_replaced->hide();
}

void Dialog::done(int result) {
    // The replaced dialog returns first, so that the game stays paused, unless a third has taken its place.
    const auto* top = qobject_cast<Dialog*>(QApplication::activeModalWidget());
    if (m_replaced && (top == this || !top || top->m_replaced != m_replaced))
        m_replaced->show();
    QDialog::done(result);
}

QFormLayout* Dialog::addForm() {
    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_content->addLayout(form);
    return form;
}

QLabel* Dialog::addText(const QString& text) {
    QLabel* label = plainLabel(text, this);
    label->setWordWrap(true);
    m_content->addWidget(label);
    return label;
}

QLabel* Dialog::addHint(const QString& text) {
    auto* label = new HintLabel(text, this);
    m_content->addWidget(label);
    return label;
}

QPushButton* Dialog::addAcceptAndCancel(const QString& action) {
    QPushButton* accept = m_buttons->addButton(action, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    m_buttons->addButton(QDialogButtonBox::Cancel);
    return accept;
}

QPushButton* Dialog::addClose() {
    return m_buttons->addButton(QDialogButtonBox::Close);
}

QPushButton* Dialog::addButton(const QString& text, const std::function<void()>& action) {
    QPushButton* button = makeButton(text, action);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

/// The row would pass the focus on to its first button even while that is hidden, and Tab would end there.
void Dialog::setButtonVisible(QPushButton* button, bool visible) {
    button->setVisible(visible);
    m_buttons->setFocusProxy(nullptr);
    m_buttons->setFocusPolicy(Qt::NoFocus);
}

QPushButton* Dialog::makeButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text, this);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

Tile* Dialog::makeTile() {
    m_tiles.append(new Tile(this));
    m_tiles.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return tile(m_tiles.size() - 1);
}

Tile* Dialog::tile(qsizetype index) const {
    return qobject_cast<Tile*>(m_tiles.at(index));
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    if (m_tiles.isEmpty() || !moveAmong(m_tiles, *event, std::bind_front(&Dialog::announce, this)))
        QDialog::keyPressEvent(event);
}

void Dialog::showProblem(const QString& text) {
    showText(m_problem, text);
    growToFit();
    announce(text);
}

void Dialog::announce(const QString& text) {
    m_announcer->say(text);
}

void Dialog::resizeWithinScreen(QSize wanted) {
    constexpr qreal usualTextSize = 16;
    wanted *= std::max(1.0, fontInfo().pixelSize() / usualTextSize);
    const int around =
        layout()->contentsMargins().left() * 2 + style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int width = std::min(std::max(wanted.width(), m_content->totalMinimumSize().width() + around),
                               screen()->availableSize().width());
    resizeToFitScreen(*this, {width, std::max(wanted.height(), heightNeeded(width))});
}

void Dialog::growToFit() {
    if (height() < heightNeeded(width()) && !isMaximized())
        resizeToFitScreen(*this, {width(), heightNeeded(width())});
}

/// The height that avoids scrolling. A minimum size would take no account of how labels wrap.
int Dialog::heightNeeded(int width) const {
    const QMargins margins = layout()->contentsMargins();
    const int inner = width - margins.left() - margins.right();
    const int content =
        std::max(m_content->totalMinimumSize().height(), m_content->totalHeightForWidth(inner));
    const int problem = m_problem->isHidden() ? 0 : m_problem->heightForWidth(inner) + layout()->spacing();
    return margins.top() + content + problem + layout()->spacing() + m_buttons->sizeHint().height() +
           margins.bottom();
}

void Dialog::showEvent(QShowEvent* event) {
    if (!std::exchange(m_wasShown, true))
        speakSilentControls(this, m_announcer);
    m_announcer->hold();
    m_announcer->release();
    QDialog::showEvent(event);
}

QTableView* makeRowView(QAbstractItemModel* model, const QString& name, QWidget* parent) {
    auto* rowView = new QTableView(parent);
    setUpRowView(*rowView, model, name);
    return rowView;
}

void setUpRowView(QTableView& rowView, QAbstractItemModel* model, const QString& name) {
    rowView.setModel(model);
    rowView.setAccessibleName(name);
    rowView.setTabKeyNavigation(false);
    rowView.setSelectionBehavior(QAbstractItemView::SelectRows);
    rowView.setSelectionMode(QAbstractItemView::SingleSelection);
    rowView.setShowGrid(false);
    rowView.setCornerButtonEnabled(false);
    rowView.verticalHeader()->hide();
    rowView.verticalHeader()->setMinimumSectionSize(
        std::max(rowView.verticalHeader()->minimumSectionSize(), smallestControl()));
    rowView.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    rowView.horizontalHeader()->setHighlightSections(false);
    rowView.horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    rowView.setItemDelegate(new TextDelegate(&rowView));
}

void showProgressOf(QFutureWatcherBase* job, QProgressBar* bar) {
    QObject::connect(job, &QFutureWatcherBase::progressRangeChanged, bar, &QProgressBar::setRange);
    QObject::connect(job, &QFutureWatcherBase::progressValueChanged, bar, [bar](int done) {
        bar->setValue(done);
        bar->setVisible(done > 0);
    });
    QObject::connect(job, &QObject::destroyed, bar, &QWidget::hide);
}

void ask(QWidget* parent, const QString& question, const QList<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.isDefault || answers.size() == 1
                                                              ? QMessageBox::AcceptRole
                                                              : QMessageBox::DestructiveRole);
        if (answer.isDefault)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, parent, [box, button, action = answer.action] {
            if (box->clickedButton() == button)
                action();
        });
    }
    box->open();
}

} // namespace memorygame
