#include "memorygame/ui/decks/entry_model.h"

#include "memorygame/session/wording.h"
#include "memorygame/ui/common/text_size.h"

namespace memorygame {

EntryModel::EntryModel(DeckLibrary library, QObject* parent)
    : QAbstractTableModel(parent), m_thumbnails(std::move(library)) {}

void EntryModel::setEntries(const QList<Entry>& entries) {
    beginResetModel();
    m_entries = entries;
    m_twoSided = Deck{.entries = entries}.isTwoSided();
    endResetModel();
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    const int columns = m_twoSided ? 2 : 1;
    return parent.isValid() ? 0 : columns;
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    return sideData(index.column() == 0 ? entry.front : entry.back, role, m_thumbnails);
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (!m_twoSided)
        return tr("Card");
    return section == 0 ? tr("Front") : tr("Back");
}

QVariant sideData(const Side& side, int role, const Thumbnails& thumbnails) {
    const QString words = side.text.isEmpty() ? side.name : side.text;
    if (role == Qt::DisplayRole)
        return QString(words).replace('\n', ' ');
    if (role == Qt::EditRole)
        return words;
    if (role == Qt::FontRole && side.style == Side::Style::Emoji)
        return pixelFont(QFontInfo(QFont()).pixelSize() * 1.6);
    if (role == Qt::AccessibleTextRole) {
        QStringList parts{side.name, side.picture.isEmpty() ? QString() : EntryModel::tr("with a picture"),
                          side.sound.isEmpty() ? QString() : EntryModel::tr("with a sound")};
        parts.removeAll(QString());
        return Wording::listed(parts);
    }
    const QPixmap thumbnail = role == Qt::DecorationRole ? thumbnails.of(side) : QPixmap();
    return thumbnail.isNull() ? QVariant() : thumbnail;
}

} // namespace memorygame
