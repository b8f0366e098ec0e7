#include "memorygame/ui/common/file_choosers.h"

#include "memorygame/import/importer.h"
#include "memorygame/platform/text.h"
#include "memorygame/ui/common/silently.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace memorygame {
namespace {

QString startFolder(QStandardPaths::StandardLocation location) {
    const QString folder = QStandardPaths::writableLocation(location);
    return QFileInfo::exists(folder) ? folder : QDir::homePath();
}

void choose(QWidget* parent, const QString& title, QStandardPaths::StandardLocation start,
            const std::function<void(QFileDialog&)>& setUp, const PathsChosen& chosen) {
    QFileDialog* dialog = nullptr;
    silently([&] {
        dialog = new QFileDialog(parent, title, startFolder(start));
        setUp(*dialog);
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

std::function<void(QFileDialog&)> toOpen(QFileDialog::FileMode mode, const QStringList& filters) {
    return [=](QFileDialog& dialog) {
        dialog.setFileMode(mode);
        if (!filters.isEmpty())
            dialog.setNameFilters(filters + QStringList{Text::tr("All files (*)")});
    };
}

} // namespace

void chooseFiles(QWidget* parent, const QString& title, bool many, const PathsChosen& chosen) {
    choose(parent, title, many ? QStandardPaths::PicturesLocation : QStandardPaths::DocumentsLocation,
           toOpen(QFileDialog::ExistingFiles, fileFilters(many)), chosen);
}

void chooseFolder(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, Text::tr("Choose a folder of pictures or lists"), QStandardPaths::PicturesLocation,
           toOpen(QFileDialog::Directory, {}), chosen);
}

void choosePicture(QWidget* parent, const PathsChosen& chosen) {
    choose(parent, Text::tr("Choose a picture"), QStandardPaths::PicturesLocation,
           toOpen(QFileDialog::ExistingFile, fileFilters(true)), chosen);
}

void chooseSound(QWidget* parent, const PathsChosen& chosen) {
    choose(
        parent, Text::tr("Choose a sound"), QStandardPaths::MusicLocation,
        toOpen(QFileDialog::ExistingFile, {Text::tr("Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)")}),
        chosen);
}

void chooseFile(QWidget* parent, const QString& title, const QString& filter, const PathsChosen& chosen) {
    choose(parent, title, QStandardPaths::DocumentsLocation, toOpen(QFileDialog::ExistingFile, {filter}),
           chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                      const PathsChosen& chosen) {
    static const QRegularExpression notInAName(R"([\\/:*?"<>|])");
    const QString suffix = filter.section('*', -1).chopped(1);
    const auto setUp = [&](QFileDialog& dialog) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilter(filter);
        dialog.setDefaultSuffix(suffix);
        dialog.selectFile(QString(name).replace(notInAName, "-") + suffix);
    };
    choose(parent, title, QStandardPaths::DocumentsLocation, setUp,
           [suffix, chosen](const QStringList& paths) {
               // The chooser takes the 3 of "Week 2.3" for a suffix. It has not asked about the longer name,
               // so that must be free.
               QString path = paths.first();
               for (int number = 1; !path.endsWith(suffix, Qt::CaseInsensitive) ||
                                    (path != paths.first() && QFileInfo::exists(path));
                    ++number)
                   path = paths.first() + (number == 1 ? QString() : ' ' + QString::number(number)) + suffix;
               chosen({path});
           });
}

} // namespace memorygame
