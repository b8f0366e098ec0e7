#include "memorygame/ui/library/file_choosers.h"

#include "memorygame/ui/dialogs/dialog_speech.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(FileChoosers)
};

void choose(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filter,
            const PathsChosen& chosen) {
    const auto start = mode == QFileDialog::ExistingFile ? QStandardPaths::DocumentsLocation
                                                         : QStandardPaths::PicturesLocation;
    const QString folder = QStandardPaths::writableLocation(start);
    QFileDialog* dialog = nullptr;
    fillSilently([&] {
        dialog = new QFileDialog(parent, title, QFileInfo::exists(folder) ? folder : QDir::homePath());
        dialog->setFileMode(mode);
        if (!filter.isEmpty())
            dialog->setNameFilters({filter, Messages::tr("All files (*)")});
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace

void choosePictures(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, Messages::tr("Choose pictures"), QFileDialog::ExistingFiles,
           Messages::tr("Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg)"), chosen);
}

void chooseFolder(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, Messages::tr("Choose a folder of pictures"), QFileDialog::Directory, {}, chosen);
}

void chooseWordList(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, Messages::tr("Choose a word list"), QFileDialog::ExistingFile,
           Messages::tr("Word lists (*.csv *.tsv *.txt)"), chosen);
}

} // namespace memorygame
