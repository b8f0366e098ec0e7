// The least that a Qt Widgets memory game can cost: a window, a menu bar and sixteen buttons.

#include <QApplication>
#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu("&Game");
    auto* board = new QWidget;
    auto* grid = new QGridLayout(board);
    for (int index = 0; index < 16; ++index) {
        auto* card = new QPushButton;
        card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        QObject::connect(card, &QPushButton::clicked,
                         [card, index] { card->setText(QString::number(index)); });
        grid->addWidget(card, index / 4, index % 4);
    }
    window.setCentralWidget(board);
    window.resize(640, 720);
    window.show();
    return QApplication::exec();
}
