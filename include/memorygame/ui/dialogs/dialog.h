#pragma once

#include <QDialog>

#include <functional>

class QAbstractItemModel;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QTableView;
class QVBoxLayout;

namespace memorygame {

class Announcer;

/// What all our dialogs share: a column of content above a row of buttons, a thick focus ring, and a way
/// to say what is wrong. Show one with open(); it deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const QString& title, QWidget* parent);

protected:
    [[nodiscard]] QVBoxLayout* content() const { return m_content; }
    /// Adds a form to the content.
    [[nodiscard]] QFormLayout* addForm();
    /// Adds a wrapping label to the content.
    QLabel* addText(const QString& text = {});

    /// Adds the main button, which calls accept(), and Cancel.
    QPushButton* addAcceptAndCancel(const QString& action);
    void addClose();
    /// A button that Enter presses only while it has the focus.
    [[nodiscard]] QPushButton* makeButton(const QString& text, const std::function<void()>& action);

    /// Shows it above the buttons and speaks it. Empty text takes it away.
    void showProblem(const QString& text);
    void announce(const QString& text);

    /// As large as wanted, where the screen allows.
    void resizeWithinScreen(QSize wanted);
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* m_content;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    Announcer* m_announcer;
    bool m_wasShown = false;
};

/// A table of whole rows, which Tab leaves rather than walks through.
[[nodiscard]] QTableView* makeTable(QAbstractItemModel* model, const QString& name, QWidget* parent);

struct Answer {
    QString text;
    std::function<void()> action;
    /// Whether Enter gives it. If none is, Enter cancels.
    bool isDefault = false;
};

/// Asks a question with these answers and Cancel.
void ask(QWidget* parent, const QString& question, const QList<Answer>& answers);

/// Asks a question whose safe answer is no, and calls `onYes` for the other.
void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& onYes);

} // namespace memorygame
