#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace memorygame {

using PathsChosen = std::function<void(const QStringList& paths)>;

// Each opens a file dialog, and calls back unless it is cancelled.
/// Offers the formats that make a deck from `many` files, or else those that hold a deck in one file.
void chooseFiles(QWidget* parent, const QString& title, bool many, const PathsChosen& chosen);
void chooseFolder(QWidget* parent, const PathsChosen& chosen);
void choosePicture(QWidget* parent, const PathsChosen& chosen);
void chooseSound(QWidget* parent, const PathsChosen& chosen);
void chooseFile(QWidget* parent, const QString& title, const QString& filter, const PathsChosen& chosen);
/// `filter` has one pattern, whose suffix the file gets. `name` may be any text.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                      const PathsChosen& chosen);

} // namespace memorygame
