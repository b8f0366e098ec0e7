#pragma once

#include "memorygame/paint/table_sheets.h"
#include "memorygame/play/study.h"
#include "memorygame/ui/library/thumbnails.h"

#include <QAbstractTableModel>

namespace memorygame {

/// What a person knows of each entry of a deck, as rows, the hardest first.
class WordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Front, Back, ItsStage, Misses, MixedUpWith, ColumnCount };

    WordsModel(DeckLibrary library, QObject* parent);

    void setStudy(const Study& study);
    [[nodiscard]] const Study& study() const { return m_study; }
    /// The same rows for paper, with no heading yet. It belongs in the background.
    [[nodiscard]] static TableSheets sheetsOf(const Study& study);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] static QStringList titles();
    [[nodiscard]] static QStringList textsOf(const Study& study, WordId word);

    Thumbnails m_thumbnails;
    Study m_study;
    std::vector<WordId> m_order;
};

} // namespace memorygame
