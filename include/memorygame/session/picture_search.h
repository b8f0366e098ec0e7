#pragma once

#include <QFuture>
#include <QList>
#include <QtPlugin>

namespace memorygame {

struct FoundPicture {
    /// Identifies the picture across searches.
    QString key;
    QString name;
    /// The file as downloaded, which may not be a valid picture.
    QByteArray bytes;
};

struct SearchResult {
    /// In the order of the results.
    QList<FoundPicture> pictures;
    /// What went wrong, as a sentence that holds neither the key nor an address. Some pictures may have
    /// arrived all the same.
    QString problem;
};

/// What the `giphy` plugin offers.
class PictureSearch {
public:
    virtual ~PictureSearch() = default;

    /// `language` is the code of the phrase's. It starts at once. The future counts the pictures as they
    /// arrive, and cancelling it ends the downloads.
    [[nodiscard]] virtual QFuture<SearchResult> search(const QString& apiKey, const QString& phrase,
                                                       const QString& language) = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::PictureSearch, "games.memory_game.PictureSearch/2")
