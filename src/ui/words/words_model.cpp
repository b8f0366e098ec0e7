#include "memorygame/ui/words/words_model.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/library/entry_model.h"

namespace memorygame {

WordsModel::WordsModel(DeckLibrary library, QObject* parent)
    : QAbstractTableModel(parent), m_thumbnails(std::move(library)) {}

void WordsModel::setStudy(const Study& study) {
    beginResetModel();
    m_study = study;
    m_order = study.schedule().hardestFirst(study.words());
    endResetModel();
}

TableSheets WordsModel::sheetsOf(const Study& study) {
    TableSheets sheets{.titles = titles(), .widths = {5, 5, 3, 2, 6}};
    for (const WordId word : study.schedule().hardestFirst(study.words()))
        sheets.rows.append(textsOf(study, word));
    return sheets;
}

int WordsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int WordsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant WordsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const WordId word = m_order[index.row()];
    if (const Entry& entry = m_study.entry(word); index.column() <= Back)
        return sideData(translated(index.column() == Front ? entry.front : entry.back, m_study.deck().id),
                        role, m_thumbnails);
    if (role == Qt::TextAlignmentRole && index.column() == Misses)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    const QString text = textsOf(m_study, word)[index.column()];
    if (role == Qt::ToolTipRole) // which would take tags for markup
        return index.column() == MixedUpWith && !text.isEmpty() ? "<p>" + text.toHtmlEscaped() : QVariant();
    // A screen reader says a row without its titles.
    if (role == Qt::AccessibleTextRole && index.column() == Misses)
        return tr("%n miss(es)", nullptr, m_study.schedule().of(word).misses);
    if (role == Qt::AccessibleTextRole && index.column() == MixedUpWith && !text.isEmpty())
        return tr("Mixed up with %1").arg(text);
    return text;
}

QVariant WordsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles().value(section) : QVariant();
}

QStringList WordsModel::titles() {
    return {tr("Front"), tr("Back"), tr("Stage"), tr("Misses"), tr("Mixed up with")};
}

QStringList WordsModel::textsOf(const Study& study, WordId word) {
    const WordRecord& record = study.schedule().of(word);
    const QStringList stages{tr("Learning"), tr("New"), tr("Known")}; // in the order of Stage
    QStringList others;
    for (const WordId other : study.mixedUpWith(word)) {
        const int times = record.confusions.at(other);
        others << (times > 1 ? tr("%1 (%n time(s))", nullptr, times).arg(study.nameOf(other))
                             : study.nameOf(other));
    }
    return {study.nameOf(word), translated(study.entry(word).back, study.deck().id).name,
            stages[static_cast<int>(record.stage())], QString::number(record.misses),
            Wording::listed(others)};
}

} // namespace memorygame
