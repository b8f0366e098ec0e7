#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace memorygame {

using PathsChosen = std::function<void(const QStringList& paths)>;

// Each opens a file dialog, and calls back unless it is cancelled.
/// It offers the formats that make a deck of `many` files, or those that make one of a single file.
void chooseFiles(QWidget* parent, const QString& title, bool many, const PathsChosen& chosen);
void chooseFolder(QWidget* parent, const PathsChosen& chosen);
void choosePicture(QWidget* parent, const PathsChosen& chosen);
void chooseSound(QWidget* parent, const PathsChosen& chosen);
/// `filter` has one pattern, whose suffix the file gets. `name` may be any text.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                      const PathsChosen& chosen);

} // namespace memorygame
