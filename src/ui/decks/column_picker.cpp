#include "memorygame/ui/decks/column_picker.h"

#include "memorygame/import/separated_rows.h"
#include "memorygame/ui/common/dialog.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/decks/file_rows_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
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
    : QWidget(parent), m_form(new QFormLayout), m_encodings(new QListWidget(this)),
      m_sheet(new QComboBox(this)), m_everySheet(new QCheckBox(tr("E&very sheet, each as a part"), this)),
      m_separator(new QComboBox(this)), m_separatorText(new QLineEdit(this)), m_front(new QComboBox(this)),
      m_back(new QComboBox(this)), m_part(new QComboBox(this)),
      m_header(new QCheckBox(tr("The first row is a &header"), this)),
      m_removesHtml(new QCheckBox(tr("&Remove HTML"), this)),
      m_readsHidden(new QCheckBox(tr("Read h&idden rows and columns"), this)),
      m_rows(new FileRowsModel(this)), m_table(new QWidget(this)),
      m_rowView(makeRowView(m_rows, tr("The table in the file"), m_table)) {
    for (int kind = 0; kind < Separator::Text; ++kind)
        m_separator->addItem(titleOf(Separator{static_cast<Separator::Kind>(kind)}));
    m_separator->addItem(tr("other text"));
    for (QComboBox* box : {m_sheet, m_separator, m_front, m_back, m_part}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
    }
    m_rowView->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rowView->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rowView->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_rowView->horizontalHeader()->setMaximumSectionSize(fontMetrics().height() * 10);
    m_rowView->horizontalHeader()->setResizeContentsPrecision(20);
    m_encodings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rowView->setShowGrid(true);
    m_rowView->setWordWrap(false);
    m_rowView->setMinimumHeight(fontMetrics().height() * 9);
    m_rowView->installEventFilter(this);
    const QString hint = tr("Click a row, or press Space, to make it a heading or leave it out.");
    m_rowView->setAccessibleDescription(hint);
    auto* table = new QVBoxLayout(m_table);
    table->setContentsMargins({});
    table->addWidget(m_rowView, 1);
    table->addWidget(new HintLabel(hint, m_table));

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("&Encoding:"), m_encodings);
    m_form->addRow(tr("Shee&t:"), m_sheet);
    m_form->addRow(m_everySheet);
    m_form->addRow(tr("&Separator:"), m_separator);
    m_form->addRow(tr("&Which text:"), m_separatorText);
    m_form->addRow(tr("Fr&ont:"), m_front);
    m_form->addRow(tr("&Back:"), m_back);
    m_form->addRow(tr("&Parts:"), m_part);
    m_form->addRow(m_header);
    m_form->addRow(m_removesHtml);
    m_form->addRow(m_readsHidden);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(14);
    layout->addLayout(m_form, 3);
    layout->addWidget(m_table, 4);
    connectControls();
}

void ColumnPicker::connectControls() {
    connect(m_sheet, &QComboBox::activated, this, [this](int index) {
        m_chosen = {.sheet = m_sheet->itemData(index).toString()};
        emit changed(m_chosen);
    });
    connect(m_everySheet, &QCheckBox::toggled, this, [this](bool isTicked) {
        m_chosen = {.sheet = isTicked ? ReadOptions::everySheet : m_sheet->currentData().toString()};
        emit changed(m_chosen);
    });
    connect(m_encodings, &QListWidget::currentRowChanged, this, &ColumnPicker::chooseEncoding);
    connect(m_encodings, &QListWidget::itemClicked, this, &ColumnPicker::chooseEncoding);
    connect(m_part, &QComboBox::activated, this, [this](int index) {
        m_chosen.partColumn = index - 1;
        emit changed(m_chosen);
    });
    connect(m_header, &QCheckBox::toggled, this, &ColumnPicker::chooseHeader);
    connect(m_rowView, &QTableView::clicked, this, &ColumnPicker::markRow);
    connect(m_rowView, &QTableView::doubleClicked, this, &ColumnPicker::markRow);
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
    bind(m_removesHtml, &ReadOptions::removesHtml);
    bind(m_readsHidden, &ReadOptions::readsHidden);
}

void ColumnPicker::chooseSeparator() {
    const auto kind = static_cast<Separator::Kind>(m_separator->currentIndex());
    m_form->setRowVisible(m_separatorText, kind == Separator::Text);
    m_chosen.separator = Separator{kind, kind == Separator::Text ? m_separatorText->text() : QString()};
    m_chosen.columns.reset();
    m_chosen.partColumn.reset();
    m_chosen.rows.clear();
    emit changed(m_chosen);
}

bool ColumnPicker::needsEncoding() const {
    return m_encodings->count() > 0 && m_rows->preview().rows.isEmpty() &&
           m_chosen.encoding != m_encodings->currentItem()->data(Qt::UserRole);
}

void ColumnPicker::chooseEncoding() {
    m_chosen.encoding = m_encodings->currentItem()->data(Qt::UserRole).toString();
    emit changed(m_chosen);
}

/// A mark on the first row would overrule the box.
void ColumnPicker::chooseHeader(bool hasHeader) {
    const QList<Row>& rows = m_rows->preview().rows;
    const auto first = std::ranges::find_if(rows, &Row::isWide);
    if (!rows.isEmpty())
        m_chosen.rows.remove((first == rows.end() ? rows.first() : *first).key());
    m_chosen.header = hasHeader;
    emit changed(m_chosen);
}

void ColumnPicker::markRow(const QModelIndex& cell) {
    if (!cell.isValid())
        return;
    const RowRole role = m_rows->cycleRole(cell.row());
    m_chosen.rows.insert(m_rows->preview().rows[cell.row()].key(), role);
    emit said(FileRowsModel::titleOf(role));
    emit changed(m_chosen);
}

bool ColumnPicker::eventFilter(QObject* /*rows*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
        return false;
    markRow(m_rowView->currentIndex());
    return true;
}

void ColumnPicker::present(const RowsPreview& view, const ReadOptions& chosen) {
    m_chosen = chosen;
    const ReadOptions& used = view.used;
    bool isNew = false;
    silently([&] { isNew = m_rows->present(view); });
    if (isNew) {
        m_rowView->resizeColumnsToContents();
        m_rowView->horizontalHeader()->setStretchLastSection(true);
        m_rowView->setColumnWidth(0, std::max(m_rowView->columnWidth(0), fontMetrics().height() * 4));
    }
    m_table->setVisible(!view.rows.isEmpty());
    showEncodings(view);
    showSheets(view);
    showColumns(view);

    const Separator separator = used.separator.value_or(Separator());
    m_separator->setCurrentIndex(separator.kind);
    if (separator.kind == Separator::Text && !m_separatorText->hasFocus())
        m_separatorText->setText(separator.text);
    m_form->setRowVisible(m_separator, used.separator.has_value());
    m_form->setRowVisible(m_separatorText, separator.kind == Separator::Text);
    showChecked(*m_header, used.header.value_or(false));
    m_form->setRowVisible(m_header, used.header.has_value());
    showChecked(*m_removesHtml, used.removesHtml);
    m_form->setRowVisible(m_removesHtml, view.hasHtml || used.removesHtml);
    showChecked(*m_readsHidden, used.readsHidden);
    m_form->setRowVisible(m_readsHidden, view.hasHidden || used.readsHidden);
}

void ColumnPicker::showEncodings(const RowsPreview& view) {
    m_form->setRowVisible(m_encodings, !view.encodings.isEmpty());
    if (m_encodings->count() == view.encodings.size())
        return;
    const QSignalBlocker notChosen(m_encodings);
    m_encodings->clear();
    for (const auto& [name, title, word] : view.encodings) {
        //: A word of the file, and the encoding that gives it: "Tür (Western European)".
        auto* item = new QListWidgetItem(tr("%1 (%2)").arg(u'\u2068' + word + u'\u2069', title), m_encodings);
        item->setData(Qt::UserRole, name);
        item->setSizeHint({0, std::max(smallestControl(), fontMetrics().height() * 3 / 2)});
        if (m_encodings->count() == 1 || name.compare(m_chosen.encoding, Qt::CaseInsensitive) == 0)
            m_encodings->setCurrentItem(item);
    }
    setFocusProxy(m_encodings);
}

void ColumnPicker::showSheets(const RowsPreview& view) {
    const bool isJoined = view.used.sheet == ReadOptions::everySheet;
    QStringList sheets = view.sheets;
    std::ranges::replace(sheets, QString(), tr("All kinds of note"));
    offer(m_sheet, sheets,
          isJoined ? std::max(0, m_sheet->currentIndex()) : view.sheets.indexOf(view.used.sheet, 0));
    for (int index = 0; index < view.sheets.size(); ++index)
        m_sheet->setItemData(index, view.sheets[index]);
    m_form->setRowVisible(m_sheet, sheets.size() > 1 || (!sheets.isEmpty() && m_sheet->currentIndex() < 0));
    m_sheet->setEnabled(!isJoined);
    showChecked(*m_everySheet, isJoined);
    m_form->setRowVisible(m_everySheet, view.canJoinSheets || isJoined);
}

/// A column with no heading is known by its cell in the first card.
void ColumnPicker::showColumns(const RowsPreview& view) {
    const Row first = view.rows.value(view.roles.indexOf(RowRole::Card));
    QStringList columns;
    for (int column = 0; column < view.headings.size(); ++column) {
        const QString heading = withoutFlags(view.headings[column]).simplified();
        const QString hint = heading.isEmpty() ? FileRowsModel::textOf(first, column) : heading;
        columns.append(tr("Column %1: %2").arg(QString::number(column + 1), hint.left(40)));
    }
    offer(m_front, columns, view.used.columns.value_or(Columns()).front);
    offer(m_back, columns, view.used.columns.value_or(Columns()).back);
    offer(m_part, QStringList{tr("No column")} + columns,
          view.used.partColumn.value_or(ReadOptions::noColumn) + 1);
    for (QComboBox* box : {m_front, m_back, m_part})
        m_form->setRowVisible(box, columns.size() > (box == m_part ? 2 : 0));
}

} // namespace memorygame
