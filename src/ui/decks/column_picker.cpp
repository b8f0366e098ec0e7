#include "memorygame/ui/decks/column_picker.h"

#include "memorygame/import/separated_rows.h"
#include "memorygame/ui/common/dialog.h"
#include "memorygame/ui/common/silently.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTableView>

namespace memorygame {
namespace {

/// Leaves the box's items alone if they are unchanged, so that a screen reader hears of no change.
void offer(QComboBox* box, const QStringList& items, qsizetype current) {
    QStringList present;
    for (int index = 0; index < box->count(); ++index)
        present.append(box->itemText(index));
    if (present != items) {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(-1);
    }
    box->setCurrentIndex(static_cast<int>(current));
}

} // namespace

ColumnPicker::ColumnPicker(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout), m_sheet(new QComboBox(this)),
      m_separator(new QComboBox(this)), m_separatorText(new QLineEdit(this)), m_front(new QComboBox(this)),
      m_back(new QComboBox(this)), m_header(new QCheckBox(tr("The first row is a &header"), this)),
      m_removesHtml(new QCheckBox(tr("&Remove HTML"), this)),
      m_readsHidden(new QCheckBox(tr("Read h&idden rows and columns"), this)),
      m_rows(new QStandardItemModel(this)),
      m_rowView(makeRowView(m_rows, tr("The table in the file"), this)) {
    for (int kind = 0; kind < Separator::Text; ++kind)
        m_separator->addItem(titleOf(Separator{static_cast<Separator::Kind>(kind)}));
    m_separator->addItem(tr("other text"));
    for (QComboBox* box : {m_sheet, m_separator, m_front, m_back}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
    }
    m_rowView->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rowView->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rowView->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_rowView->horizontalHeader()->setMaximumSectionSize(fontMetrics().height() * 10);
    m_rowView->horizontalHeader()->setResizeContentsPrecision(20);
    m_rowView->setShowGrid(true);

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("Shee&t:"), m_sheet);
    m_form->addRow(tr("&Separator:"), m_separator);
    m_form->addRow(tr("&Which text:"), m_separatorText);
    m_form->addRow(tr("Fr&ont:"), m_front);
    m_form->addRow(tr("&Back:"), m_back);
    m_form->addRow(m_header);
    m_form->addRow(m_removesHtml);
    m_form->addRow(m_readsHidden);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(14);
    layout->addLayout(m_form, 2);
    layout->addWidget(m_rowView, 4);
    connectControls();
}

void ColumnPicker::connectControls() {
    connect(m_sheet, &QComboBox::activated, this, [this](int index) {
        m_chosen = {.sheet = m_sheet->itemData(index).toString()};
        emit changed(m_chosen);
    });
    connect(m_separator, &QComboBox::activated, this, &ColumnPicker::chooseSeparator);
    connect(m_separatorText, &QLineEdit::textEdited, this, &ColumnPicker::chooseSeparator);
    for (const QComboBox* box : {m_front, m_back}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_chosen.columns = Columns{m_front->currentIndex(), m_back->currentIndex()};
            emit changed(m_chosen);
        });
    }
    const auto bind = [this](const QCheckBox* box, auto option) {
        connect(box, &QCheckBox::toggled, this, [this, option](bool isTicked) {
            m_chosen.*option = isTicked;
            emit changed(m_chosen);
        });
    };
    bind(m_header, &ReadOptions::header);
    bind(m_removesHtml, &ReadOptions::removesHtml);
    bind(m_readsHidden, &ReadOptions::readsHidden);
}

void ColumnPicker::chooseSeparator() {
    const auto kind = static_cast<Separator::Kind>(m_separator->currentIndex());
    m_form->setRowVisible(m_separatorText, kind == Separator::Text);
    m_chosen.separator = Separator{kind, kind == Separator::Text ? m_separatorText->text() : QString()};
    m_chosen.columns.reset();
    emit changed(m_chosen);
}

void ColumnPicker::present(const RowsPreview& view, const ReadOptions& chosen) {
    m_chosen = chosen;
    const ReadOptions& used = view.used;
    QStringList sheets = view.sheets;
    std::ranges::replace(sheets, QString(), tr("All kinds of note"));
    offer(m_sheet, sheets, view.sheets.indexOf(used.sheet, 0));
    for (int index = 0; index < view.sheets.size(); ++index)
        m_sheet->setItemData(index, view.sheets[index]);
    m_form->setRowVisible(m_sheet, sheets.size() > 1 || (!sheets.isEmpty() && m_sheet->currentIndex() < 0));

    const Separator separator = used.separator.value_or(Separator());
    m_separator->setCurrentIndex(separator.kind);
    if (separator.kind == Separator::Text && !m_separatorText->hasFocus())
        m_separatorText->setText(separator.text);
    m_form->setRowVisible(m_separator, used.separator.has_value());
    m_form->setRowVisible(m_separatorText, separator.kind == Separator::Text);

    QStringList titles;
    QStringList columns;
    for (int column = 0; column < view.headings.size(); ++column) {
        const QString heading = view.headings[column].simplified().left(40);
        const QString hint = heading.isEmpty() ? view.rows.value(0).value(column).left(40) : heading;
        titles.append(heading.isEmpty() ? QString::number(column + 1)
                                        : tr("%1: %2").arg(QString::number(column + 1), heading));
        columns.append(tr("Column %1: %2").arg(QString::number(column + 1), hint));
    }
    offer(m_front, columns, used.columns.value_or(Columns()).front);
    offer(m_back, columns, used.columns.value_or(Columns()).back);
    showChecked(*m_header, used.header.value_or(false));
    m_form->setRowVisible(m_header, used.header.has_value());
    showChecked(*m_removesHtml, used.removesHtml);
    m_form->setRowVisible(m_removesHtml, view.hasHtml || used.removesHtml);
    showChecked(*m_readsHidden, used.readsHidden);
    m_form->setRowVisible(m_readsHidden, view.hasHidden || used.readsHidden);
    showRows(view, titles);
}

/// The two sides are named in their headings, and are tinted.
void ColumnPicker::showRows(const RowsPreview& view, const QStringList& titles) {
    const Columns sides = view.used.columns.value_or(Columns());
    QColor tint = palette().highlight().color();
    tint.setAlpha(40);
    m_rows->clear();
    m_rows->setColumnCount(static_cast<int>(titles.size()));
    for (int column = 0; column < titles.size(); ++column) {
        const QString side = column == sides.front ? tr("Front") : tr("Back");
        m_rows->setHeaderData(column, Qt::Horizontal,
                              titles[column] + '\n' +
                                  (column == sides.front || column == sides.back ? side : QString()));
    }
    for (const QStringList& row : view.rows) {
        QList<QStandardItem*> items;
        for (int column = 0; column < titles.size(); ++column) {
            items.append(new QStandardItem(row.value(column)));
            if (column == sides.front || column == sides.back)
                items.last()->setBackground(tint);
        }
        m_rows->appendRow(items);
    }
    m_rowView->resizeColumnsToContents();
}

} // namespace memorygame
