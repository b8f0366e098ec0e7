#include "memorygame/ui/decks/draft_model.h"

#include "memorygame/platform/background.h"
#include "memorygame/ui/decks/draft.h"
#include "memorygame/ui/decks/entry_model.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace memorygame {

DraftModel::DraftModel(Draft& draft, DeckLibrary library, QObject* parent)
    : QAbstractTableModel(parent), m_draft(draft), m_thumbnails(std::move(library)) {
    connect(&draft, &Draft::aboutToSplice, this, &DraftModel::beginSplice);
    connect(&draft, &Draft::spliced, this, &DraftModel::endSplice);
    filter();
    findClashes();
}

void DraftModel::setSearch(const QString& text) {
    beginResetModel();
    m_search = text.trimmed().normalized(QString::NormalizationForm_C);
    filter();
    endResetModel();
}

qsizetype DraftModel::entryAt(int row) const {
    return m_shown.value(row, m_draft.entries().size());
}

int DraftModel::rowOf(qsizetype entry) const {
    return static_cast<int>(std::ranges::lower_bound(m_shown, entry) - m_shown.begin());
}

/// Typing in the empty row adds another below it, so that the row that is being typed in stays where it is.
void DraftModel::beginSplice(qsizetype first, qsizetype removed, qsizetype added) {
    m_appending = first == m_draft.entries().size() && added == 1;
    if (m_appending)
        beginInsertRows({}, rowCount({}), rowCount({}));
    else if (removed != added)
        beginResetModel();
}

void DraftModel::endSplice(qsizetype first, qsizetype removed, qsizetype added) {
    if (m_appending) {
        m_shown.append(first);
        endInsertRows();
    } else if (removed != added) {
        m_clashes.clear();
        filter();
        endResetModel();
    }
    if (removed + added == 0)
        return;
    emit dataChanged(index(rowOf(first), 0), index(rowOf(first + added), noteColumn));
    emit headerDataChanged(Qt::Vertical, rowOf(first), rowOf(first));
    findClashes();
}

void DraftModel::filter() {
    const auto holds = [this](const Side& side) {
        return side.name.contains(m_search, Qt::CaseInsensitive) ||
               side.text.contains(m_search, Qt::CaseInsensitive);
    };
    m_shown.clear();
    for (qsizetype entry = 0; entry < m_draft.entries().size(); ++entry) {
        if (m_search.isEmpty() || holds(m_draft.entries()[entry].front) ||
            holds(m_draft.entries()[entry].back))
            m_shown.append(entry);
    }
}

bool DraftModel::isLonePhoto(int row) const {
    const Entry entry = m_draft.entries().value(entryAt(row));
    return !entry.front.picture.isEmpty() && entry.front.text.isEmpty() && entry.back.isBlank();
}

void DraftModel::findClashes() {
    delete m_finding;
    const auto find = [entries = m_draft.entries()](const Progress&) { return clashesAmong(entries); };
    m_finding = whenDone(inBackground(find), this, [this](const QList<qsizetype>& clashes) {
        m_clashes = clashes;
        emit dataChanged(index(0, noteColumn), index(cardsShown(), noteColumn));
    });
}

int DraftModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : cardsShown() + 1;
}

int DraftModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : noteColumn + 1;
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() != noteColumn);
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const qsizetype number = entryAt(index.row());
    if (index.column() == noteColumn)
        return noteData(number, role);
    const Entry entry = m_draft.entries().value(number);
    const Side& side = index.column() == 0 ? entry.front : entry.back;
    if (role == Qt::ForegroundRole && side.text.isEmpty()) // it is not on the card
        return QGuiApplication::palette().placeholderText();
    if (side.isBlank() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole))
        return placeholder(number, index.column());
    QVariant value = sideData(side, role, m_thumbnails);
    if (role == Qt::AccessibleTextRole && index.column() == 0 && m_clashes.value(number, -1) >= 0)
        return value.toString() + ". " + noteData(number, role).toString();
    return value;
}

QVariant DraftModel::noteData(qsizetype entry, int role) const {
    const qsizetype other = m_clashes.value(entry, -1);
    if (other >= 0 && role == Qt::DisplayRole)
        return tr("≈ %1").arg(other + 1);
    if (other >= 0 && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
        return tr("Never dealt together with card %1, which looks or sounds the same").arg(other + 1);
    return {};
}

QString DraftModel::placeholder(qsizetype entry, int column) const {
    if (entry == m_draft.entries().size())
        return column == 0 ? tr("Type a new card") : QString();
    return column == 1 && !m_draft.entries()[entry].front.isBlank() ? tr("same as the front") : QString();
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::ToolTipRole && orientation == Qt::Horizontal && section == noteColumn)
        return tr("Cards that look or sound the same are never dealt together.");
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return QString::number(entryAt(section) + 1);
    return QStringList{tr("Front"), tr("Back"), tr("Alike")}.value(section);
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole || index.column() == noteColumn)
        return false;
    m_draft.changeSide(tr("typing"), entryAt(index.row()), index.column(),
                       [&](Side& side) { typeInto(side, value.toString()); });
    return true;
}

} // namespace memorygame
