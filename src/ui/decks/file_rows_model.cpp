#include "memorygame/ui/decks/file_rows_model.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace memorygame {

bool FileRowsModel::present(const RowsPreview& preview) {
    QStringList titles{tr("Row")};
    const Columns sides = preview.used.columns.value_or(Columns());
    for (qsizetype column = 0; column < preview.headings.size(); ++column) {
        const QHash<qsizetype, QString> uses{
            {preview.used.partColumn.value_or(ReadOptions::noColumn), tr("Part")},
            {sides.back, tr("Back")},
            {sides.front, tr("Front")}};
        const QString number = QString::number(column + 1);
        titles.append(uses.contains(column) ? tr("%1: %2").arg(number, uses[column]) : number);
    }
    const bool isNew = preview.rows.size() != m_preview.rows.size() ||
                       preview.headings.size() != m_preview.headings.size() ||
                       preview.used.sheet != m_preview.used.sheet ||
                       preview.used.encoding != m_preview.used.encoding ||
                       preview.used.separator != m_preview.used.separator;
    if (isNew)
        beginResetModel();
    m_preview = preview;
    isNew ? endReset(preview.rows.size(), titles) : refresh(titles);
    return isNew;
}

RowRole FileRowsModel::cycleRole(int row) {
    constexpr int roles = static_cast<int>(RowRole::LeftOut) + 1;
    RowRole& role = m_preview.roles[row];
    role = static_cast<RowRole>((static_cast<int>(role) + 1) % roles);
    emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
    return role;
}

QString FileRowsModel::titleOf(RowRole role) {
    return QStringList{tr("Card"), tr("Heading"), tr("Left out")}.at(static_cast<int>(role));
}

QString FileRowsModel::textOf(const Row& row, qsizetype column) {
    const QString text = row.fields.value(column).left(Deck::maxTextLength * qsizetype{2});
    if (!noteOnFault(text).isEmpty())
        return tr("(cannot be shown) %1").arg(withoutFlags(text)).simplified();
    if (text.isEmpty() && row.media.contains(column))
        return row.media[column].picture.isEmpty() ? tr("(sound)") : tr("(picture)");
    return text.simplified();
}

/// The two sides of each card are tinted.
QVariant FileRowsModel::cell(int row, int column, int role) const {
    const RowRole itsRole = m_preview.roles[row];
    const Columns sides = m_preview.used.columns.value_or(Columns());
    const QPalette palette = QGuiApplication::palette();
    const bool isSkipped =
        itsRole == RowRole::Card && m_preview.skippedLines.contains(m_preview.rows[row].line);
    const bool isCard = itsRole == RowRole::Card && !isSkipped;
    if (role == Qt::DisplayRole && column == 0)
        return isSkipped ? tr("Skipped") : titleOf(itsRole);
    if (role == Qt::DisplayRole)
        return textOf(m_preview.rows[row], column - 1);
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(itsRole == RowRole::Heading);
        font.setStrikeOut(itsRole == RowRole::LeftOut && column > 0);
        return font;
    }
    if (role == Qt::ForegroundRole && column == 0 && isCard)
        return palette.placeholderText();
    if (role != Qt::BackgroundRole || !isCard || (column - 1 != sides.front && column - 1 != sides.back))
        return {};
    QColor tint = palette.highlight().color();
    tint.setAlpha(40);
    return tint;
}

} // namespace memorygame
