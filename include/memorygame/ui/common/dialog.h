#pragma once

#include <QDialog>
#include <QPointer>

#include <functional>

class QAbstractItemModel;
class QDialogButtonBox;
class QFormLayout;
class QFutureWatcherBase;
class QProgressBar;
class QLabel;
class QTableView;
class QVBoxLayout;

namespace memorygame {

class Announcer;
class Tile;

/// What all our dialogs share: a column of content that scrolls if it must, above a row of buttons, a thick
/// focus ring, and a way to say what is wrong. Show one with open(); it deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const QString& title, QWidget* parent);

    /// If its parent is a dialog, it takes that one's place until it closes.
    void open() override;
    void done(int result) override;
    /// Shows it above the buttons and speaks it. Empty text takes it away.
    void showProblem(const QString& text);

protected:
    [[nodiscard]] QVBoxLayout* content() const { return m_content; }
    /// Adds a form to the content.
    [[nodiscard]] QFormLayout* addForm();
    /// Adds a wrapping label to the content.
    QLabel* addText(const QString& text = {});
    /// The same, as a HintLabel.
    QLabel* addHint(const QString& text);

    /// Adds the main button, which calls accept(), and Cancel.
    QPushButton* addAcceptAndCancel(const QString& action);
    void addClose();
    /// Beside those, so that it stays in view when the content scrolls.
    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    /// A button that Enter presses only while it has the focus.
    [[nodiscard]] QPushButton* makeButton(const QString& text, const std::function<void()>& action);

    /// Arrow keys move among a dialog's tiles, which must be made in reading order.
    [[nodiscard]] Tile* makeTile();
    [[nodiscard]] Tile* tile(qsizetype index) const;
    void announce(const QString& text);

    /// As large as wanted and as its content needs, where the screen allows. `wanted` is for text of the
    /// usual size.
    void resizeWithinScreen(QSize wanted);
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int heightNeeded(int width) const;

    QWidget* m_sheet;
    QVBoxLayout* m_content;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    Announcer* m_announcer;
    QList<QWidget*> m_tiles;
    QPointer<QDialog> m_replaced;
    bool m_wasShown = false;
};

/// A table of whole rows, which Tab leaves rather than walks through.
[[nodiscard]] QTableView* makeRowView(QAbstractItemModel* model, const QString& name, QWidget* parent);
void setUpRowView(QTableView& rowView, QAbstractItemModel* model, const QString& name);

/// The bar shows from the job's first step until it ends.
void showProgressOf(QFutureWatcherBase* job, QProgressBar* bar);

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
