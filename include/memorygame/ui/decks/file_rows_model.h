#pragma once

#include "memorygame/import/reading.h"
#include "memorygame/ui/common/row_model.h"

namespace memorygame {

/// The rows as they are in their file. The first column says what each row is taken for.
class FileRowsModel : public RowModel {
    Q_OBJECT

public:
    using RowModel::RowModel;

    /// Returns false if the rows are the same as before, and so keep their place in any view.
    bool present(const RowsPreview& preview);
    /// Turns a card into a heading, a heading into a row that is left out, and that into a card again.
    RowRole cycleRole(int row);

    [[nodiscard]] const RowsPreview& preview() const { return m_preview; }
    [[nodiscard]] static QString titleOf(RowRole role);
    /// The cell on one line, or the name of its picture or sound.
    [[nodiscard]] static QString textOf(const Row& row, qsizetype column);

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;

    RowsPreview m_preview;
};

} // namespace memorygame
