#include "memorygame/ui/dialogs/dialog.h"

#include "memorygame/ui/dialogs/dialog_speech.h"
#include "memorygame/ui/widgets/announcer.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/widgets/screen_fit.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFocusFrame>
#include <QFormLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

namespace memorygame {
namespace {

/// Orca reads out a whole dialog before any notification that comes from inside it.
QWidget* mainWindowOf(QWidget* widget) {
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

} // namespace

Dialog::Dialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_content(new QVBoxLayout), m_problem(plainLabel({}, this)),
      m_buttons(new QDialogButtonBox(this)), m_announcer(new Announcer(mainWindowOf(this))) {
    connect(this, &QObject::destroyed, m_announcer, &QObject::deleteLater);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QFont bold;
    bold.setBold(true);
    m_problem->setFont(bold);
    m_problem->setWordWrap(true);
    m_problem->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 12);
    layout->setSpacing(10);
    layout->addLayout(m_content, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* ring = new QFocusFrame(this);
    connect(qApp, &QApplication::focusChanged, ring, [this, ring](QWidget*, QWidget* focused) {
        // Buttons and tabs draw their own ring, and the editor of a table's cell would take the ring with it.
        const bool wanted = focused && focused->window() == this && !qobject_cast<QPushButton*>(focused) &&
                            !focused->inherits("QTabBar") &&
                            !qobject_cast<QAbstractItemView*>(focused->parentWidget()->parentWidget());
        ring->setWidget(wanted ? focused : nullptr);
    });
    connect(this, &QDialog::finished, ring, [ring] { qApp->disconnect(ring); });
}

QFormLayout* Dialog::addForm() {
    auto* form = new QFormLayout;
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

QPushButton* Dialog::addAcceptAndCancel(const QString& action) {
    QPushButton* accept = m_buttons->addButton(action, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    m_buttons->addButton(QDialogButtonBox::Cancel);
    return accept;
}

void Dialog::addClose() {
    m_buttons->addButton(QDialogButtonBox::Close);
}

QPushButton* Dialog::makeButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text, this);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void Dialog::showProblem(const QString& text) {
    showText(m_problem, text);
    if (height() < layout()->totalMinimumHeightForWidth(width())) // any resize would undo maximising
        resizeWithinScreen(size());
    announce(text);
}

void Dialog::announce(const QString& text) {
    m_announcer->say(text);
}

void Dialog::resizeWithinScreen(QSize wanted) {
    // A window's minimum size takes no account of how its labels wrap.
    wanted.setHeight(std::max(wanted.height(), layout()->totalMinimumHeightForWidth(wanted.width())));
    resizeToFitScreen(*this, wanted);
}

void Dialog::showEvent(QShowEvent* event) {
    if (!std::exchange(m_wasShown, true))
        speakSilentControls(this, m_announcer);
    m_announcer->hold();
    m_announcer->release();
    QDialog::showEvent(event);
}

QTableView* makeTable(QAbstractItemModel* model, const QString& name, QWidget* parent) {
    auto* table = new QTableView(parent);
    table->setModel(model);
    table->setAccessibleName(name);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setCornerButtonEnabled(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    return table;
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

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& onYes) {
    ask(parent, question, {{yes, onYes}});
}

} // namespace memorygame
