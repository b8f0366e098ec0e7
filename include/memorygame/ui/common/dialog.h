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

    /// A parent that is itself a Dialog is hidden until this one closes.
    void open() override;
    void done(int result) override;
    /// Shows the text above the buttons and speaks it. Empty text clears it.
    void showProblem(const QString& text);
    void announce(const QString& text);

protected:
    [[nodiscard]] QVBoxLayout* content() const { return m_content; }
    /// Adds a form to the content.
    [[nodiscard]] QFormLayout* addForm();
    /// Adds a wrapping label to the content.
    QLabel* addText(const QString& text = {});
    /// Adds a HintLabel to the content.
    QLabel* addHint(const QString& text);

    /// Adds the main button, which calls accept(), and Cancel.
    QPushButton* addAcceptAndCancel(const QString& action);
    QPushButton* addClose();
    /// Adds a button to the bottom row, where it stays in view when the content scrolls.
    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    /// For any button, and the only way to hide one of the bottom row.
    void setButtonVisible(QPushButton* button, bool visible);
    /// A button that Enter presses only while it has the focus.
    [[nodiscard]] QPushButton* makeButton(const QString& text, const std::function<void()>& action);

    /// Arrow keys move among a dialog's tiles, which must be made in reading order.
    [[nodiscard]] Tile* makeTile();
    [[nodiscard]] Tile* tile(qsizetype index) const;

    /// Resizes to `wanted`, scaled for the font, or larger if the content needs it and the screen allows.
    void resizeWithinScreen(QSize wanted);
    /// Makes room for a text that has become longer, if the screen allows.
    void growToFit();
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

/// A view that selects whole rows, and that Tab leaves rather than walks through.
[[nodiscard]] QTableView* makeRowView(QAbstractItemModel* model, const QString& name, QWidget* parent);
void setUpRowView(QTableView& rowView, QAbstractItemModel* model, const QString& name);

/// The bar shows from the job's first step until it ends.
void showProgressOf(QFutureWatcherBase* job, QProgressBar* bar);

struct Answer {
    QString text;
    std::function<void()> action;
    /// Whether Enter picks this answer. With no default answer, Enter cancels.
    bool isDefault = false;
};

/// Asks a question with these answers and Cancel.
void ask(QWidget* parent, const QString& question, const QList<Answer>& answers);

} // namespace memorygame
