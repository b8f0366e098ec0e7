#pragma once

#include "memorygame/ui/common/dialog.h"

#include <QImage>

namespace memorygame {

class CropView;

/// Chooses the square of a picture that its card shows.
class CropDialog : public Dialog {
    Q_OBJECT

public:
    /// `crop` is in the units of Side::crop.
    CropDialog(const QImage& picture, const QRect& crop, QWidget* parent);

    /// Null for the whole picture.
    [[nodiscard]] QRect crop() const;

private:
    CropView* m_view;
    bool m_whole = false;
};

} // namespace memorygame
