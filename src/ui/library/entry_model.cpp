#include "memorygame/ui/library/entry_model.h"

#include "memorygame/play/picture_cache.h"

#include <QPainter>

namespace memorygame {

EntryModel::EntryModel(DeckLibrary library, QObject* parent)
    : QAbstractTableModel(parent), m_library(std::move(library)) {}

void EntryModel::setEntries(const QList<Entry>& entries) {
    beginResetModel();
    m_entries = entries;
    m_twoSided = Deck{.entries = entries}.isTwoSided();
    endResetModel();
}

void EntryModel::append(const Entry& entry) {
    beginInsertRows({}, rowCount({}), rowCount({}));
    m_entries.append(entry);
    endInsertRows();
}

void EntryModel::remove(int row) {
    beginRemoveRows({}, row, row);
    m_entries.removeAt(row);
    endRemoveRows();
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    const int columns = m_twoSided ? 2 : 1;
    return parent.isValid() ? 0 : columns;
}

Qt::ItemFlags EntryModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    const Side& side = index.column() == 0 ? entry.front : entry.back;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return side.name;
    if (role == Qt::DecorationRole && !side.picture.isEmpty())
        return thumbnail(side.picture);
    return {};
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (!m_twoSided)
        return tr("Card");
    return section == 0 ? tr("Front") : tr("Back");
}

bool EntryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    Entry& entry = m_entries[index.row()];
    Side& side = index.column() == 0 ? entry.front : entry.back;
    const bool showsItsName = side.text == side.name;
    side.name = value.toString().trimmed().normalized(QString::NormalizationForm_C);
    if (showsItsName && (!side.text.isEmpty() || (side.picture.isEmpty() && side.sound.isEmpty())))
        side.text = side.name;
    if (!m_twoSided)
        entry.back = entry.front;
    emit dataChanged(index, index);
    return true;
}

/// Square, so that the names line up, and on white, as the picture will be on its card.
QPixmap EntryModel::thumbnail(const QString& key) const {
    if (const QPixmap* cached = m_thumbnails.object(key))
        return *cached;
    constexpr int ratio = 2;
    const QImage image = loadScaled(m_library.mediaPath(key), thumbnailSide * ratio);
    QPixmap square(QSize(thumbnailSide, thumbnailSide) * ratio);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    const QRect place = image.rect().translated(square.rect().center() - image.rect().center());
    painter.fillRect(place, Qt::white);
    painter.drawImage(place, image);
    painter.end();
    square.setDevicePixelRatio(ratio);
    m_thumbnails.insert(key, new QPixmap(square));
    return square;
}

} // namespace memorygame
