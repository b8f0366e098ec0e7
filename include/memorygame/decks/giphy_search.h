#pragma once

#include "memorygame/decks/deck.h"

#include <QImage>
#include <QTimer>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

namespace memorygame {

/// One search of GIPHY, and the download of its still pictures into memory. Destroying it ends both.
/// No message of its own ever holds the key or an address.
class GiphySearch : public QObject {
    Q_OBJECT

public:
    static constexpr int maxPhraseLength = 50;
    /// A GIPHY deck's id is this and its phrase, and a picture's key is this and its number.
    static constexpr QStringView idPrefix = u"giphy:";

    /// Starts at once, and ends with finished().
    GiphySearch(const QString& key, const QString& phrase);
    ~GiphySearch() override;

    [[nodiscard]] bool isFinished() const { return m_finished; }
    /// The pictures that arrived, in the order of the results.
    [[nodiscard]] Deck deck() const;
    [[nodiscard]] QHash<QString, QImage> images() const { return m_images; }
    /// What went wrong, as a sentence. Some pictures may have arrived all the same.
    [[nodiscard]] QString problem() const { return m_problem; }

signals:
    void progressed(int done, int total);
    void finished();

private:
    QNetworkReply* get(const QUrl& url);
    void readResults(QNetworkReply& reply);
    void download(const Face& face, const QUrl& url);
    void finish(const QString& problem);

    QString m_phrase;
    QNetworkAccessManager* m_network;
    QTimer* m_silence;
    QList<Face> m_faces;
    QHash<QString, QImage> m_images;
    int m_downloaded = 0;
    bool m_finished = false;
    QString m_problem;
};

} // namespace memorygame
