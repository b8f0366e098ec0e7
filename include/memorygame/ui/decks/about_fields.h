#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace memorygame {

class Draft;

/// A draft's languages and credits.
class AboutFields : public QWidget {
    Q_OBJECT

public:
    /// The draft must outlive it.
    AboutFields(Draft& draft, QWidget* parent);

private:
    void refresh();

    Draft& m_draft;
    QComboBox* m_front;
    QComboBox* m_back;
    QLineEdit* m_credits;
};

} // namespace memorygame
