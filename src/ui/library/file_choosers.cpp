#include "memorygame/ui/library/file_choosers.h"

#include "memorygame/decks/import/importer.h"
#include "memorygame/ui/dialogs/dialog_speech.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace memorygame {
namespace {

struct FileChoosersText {
    Q_DECLARE_TR_FUNCTIONS(FileChoosers)
};

void choose(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QStringList& filters,
            const PathsChosen& chosen) {
    const auto start = mode == QFileDialog::ExistingFile ? QStandardPaths::DocumentsLocation
                                                         : QStandardPaths::PicturesLocation;
    const QString folder = QStandardPaths::writableLocation(start);
    QFileDialog* dialog = nullptr;
    fillSilently([&] {
        dialog = new QFileDialog(parent, title, QFileInfo::exists(folder) ? folder : QDir::homePath());
        dialog->setFileMode(mode);
        if (!filters.isEmpty())
            dialog->setNameFilters(filters + QStringList{FileChoosersText::tr("All files (*)")});
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace

void chooseFiles(QWidget* parent, const QString& title, bool many, const PathsChosen& chosen) {
    choose(parent, title, many ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile, fileFilters(many),
           chosen);
}

void chooseFolder(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, FileChoosersText::tr("Choose a folder of pictures"), QFileDialog::Directory, {}, chosen);
}

} // namespace memorygame
