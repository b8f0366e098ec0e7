#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace memorygame {

using PathsChosen = std::function<void(const QStringList& paths)>;

// Each opens a file dialog, and calls back unless it is cancelled.
void choosePictures(QWidget* parent, const PathsChosen& chosen);
void chooseFolder(QWidget* parent, const PathsChosen& chosen);
void chooseWordList(QWidget* parent, const PathsChosen& chosen);

} // namespace memorygame
