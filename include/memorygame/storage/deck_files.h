#pragma once

#include <QDir>
#include <QUrl>

namespace memorygame {

/// A folder with a file of JSON lines for each deck. Decks are named by their ids.
struct DeckFiles {
    QString folder;

    /// The decks that have a file.
    [[nodiscard]] QStringList decks() const {
        QStringList decks;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.jsonl"}, QDir::Files))
            decks.append(QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()));
        return decks;
    }

    [[nodiscard]] QString fileOf(const QString& deck) const {
        return folder + '/' + QUrl::toPercentEncoding(deck) + ".jsonl";
    }
};

} // namespace memorygame
