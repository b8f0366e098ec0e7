#pragma once

#include "memorygame/decks/side.h"
#include "memorygame/ui/common/dialog.h"

class QLineEdit;

namespace memorygame {

class FoundPictures;

/// Finds a built-in picture by a word in any of our languages.
class PictureFinder : public Dialog {
    Q_OBJECT

public:
    PictureFinder(const QString& words, QWidget* parent);

    /// An emoji, once the dialog has been accepted.
    [[nodiscard]] Side picture() const;
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void find();

    QLineEdit* m_words;
    FoundPictures* m_found;
    QTableView* m_rowView;
    QLabel* m_count = nullptr;
};

} // namespace memorygame
