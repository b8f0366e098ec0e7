// The optional plugin that searches GIPHY. It is all of the program that uses the network.

#include "memorygame/decks/deck.h"
#include "memorygame/session/picture_search.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPromise>
#include <QTimer>

namespace memorygame {
namespace {

constexpr int resultLimit = 50;
constexpr qint64 maxReplyBytes = qint64{4} * 1024 * 1024;
constexpr std::chrono::seconds longestSilence{10};
constexpr auto oversized = "oversized";

struct GiphyText {
    Q_DECLARE_TR_FUNCTIONS(Giphy)
};

QUrl searchUrl(const QString& key, const QString& phrase, const QString& language) {
    QByteArray base = qgetenv("MEMORY_GAME_GIPHY_URL");
    if (base.isEmpty())
        base = "https://api.giphy.com";
    if (base.endsWith('/'))
        base.chop(1);
    // Encoded by hand, because QUrlQuery leaves a plus sign to be read as a space.
    return QUrl::fromEncoded(
        base + "/v1/gifs/search?api_key=" + QUrl::toPercentEncoding(key) +
        "&q=" + QUrl::toPercentEncoding(phrase) + "&limit=" + QByteArray::number(resultLimit) +
        "&rating=g&lang=" + QUrl::toPercentEncoding(language == u"zh_CN" ? "zh-CN" : language.left(2)));
}

QUrl stillUrl(const QJsonValue& item) {
    for (const char* rendition :
         {"fixed_width_still", "fixed_height_still", "downsized_still", "original_still"}) {
        QUrl url(item["images"][rendition]["url"].toString());
        if (url.scheme() == "https" || url.scheme() == "http")
            return url;
    }
    return {};
}

QString itemName(const QJsonValue& item) {
    for (const char* field : {"alt_text", "title"}) {
        if (const QString name = item[field].toString().simplified(); !name.isEmpty())
            return name.left(Deck::maxTextLength);
    }
    return GiphyText::tr("Picture");
}

/// In our own words: Qt's error text quotes the address, and so the key.
QString replyProblem(const QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.property(oversized).toBool())
        return GiphyText::tr("GIPHY's reply was too large.");
    if (status == 401 || status == 403)
        return GiphyText::tr("GIPHY refused the API key.");
    if (status == 429)
        return GiphyText::tr("GIPHY has had too many requests with this key (429). Try again in an hour.");
    if (status >= 500)
        return GiphyText::tr("GIPHY has a server error (%1).").arg(status);
    if (status >= 300)
        return GiphyText::tr("GIPHY refused the search (%1).").arg(status);
    return reply.error() == QNetworkReply::NoError ? QString() : GiphyText::tr("GIPHY cannot be reached.");
}

/// One search and the download of its still pictures. It deletes itself, and with it go the open
/// connections and their timers, which would wake an idle game.
class GiphySearch : public QObject {
public:
    explicit GiphySearch(const QUrl& url) : QObject(QCoreApplication::instance()) {
        m_promise.start();
        m_cancelling.setFuture(future());
        connect(&m_cancelling, &QFutureWatcherBase::canceled, this, [this] { finish({}); });
        m_silence.setTimerType(Qt::PreciseTimer);
        m_silence.start(longestSilence);
        connect(&m_silence, &QTimer::timeout, this,
                [this] { finish(GiphyText::tr("GIPHY did not answer for ten seconds.")); });
        QNetworkReply* reply = get(url);
        connect(reply, &QNetworkReply::finished, this, [this, reply] { readResults(*reply); });
    }

    ~GiphySearch() override { ignoreReplies(); }

    [[nodiscard]] QFuture<SearchResult> future() const { return m_promise.future(); }

private:
    QNetworkReply* get(const QUrl& url) {
        QNetworkReply* reply = m_network.get(QNetworkRequest(url));
        connect(reply, &QNetworkReply::readyRead, this, [this, reply] {
            m_silence.start();
            if (reply->bytesAvailable() > maxReplyBytes) {
                reply->setProperty(oversized, true);
                reply->abort();
            }
        });
        return reply;
    }

    void readResults(QNetworkReply& reply) {
        if (const QString problem = replyProblem(reply); !problem.isEmpty()) {
            finish(problem);
            return;
        }
        const QJsonDocument answer = QJsonDocument::fromJson(reply.readAll());
        const QJsonValue data = answer["data"];
        const QJsonArray items = data.toArray();
        // In an outage GIPHY answers with success, no results and a blank id.
        if (items.isEmpty() && answer["meta"]["response_id"] == QJsonValue("")) {
            finish(GiphyText::tr("GIPHY is out of order. Try again later."));
            return;
        }
        QSet<QUrl> urls;
        for (const auto& item : items) {
            const QUrl url = stillUrl(item);
            if (!url.isEmpty() && !urls.contains(url) && urls.size() < resultLimit) {
                urls.insert(url);
                download(url, itemName(item));
            }
        }
        m_promise.setProgressRange(0, static_cast<int>(urls.size()));
        if (urls.isEmpty())
            finish(data.isArray() ? QString() : GiphyText::tr("GIPHY's reply could not be understood."));
    }

    void download(const QUrl& url, const QString& name) {
        const qsizetype index = m_pictures.size();
        m_pictures.append({.key = QString::number(qHash(url.toString(), 0), 16), .name = name});
        QNetworkReply* reply = get(url);
        connect(reply, &QNetworkReply::finished, this, [this, reply, index] {
            const QString problem = replyProblem(*reply);
            // A picture that is missing or unusable stays so. An outage is worth naming, and trying again.
            const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            if (status == 0 || status >= 500)
                m_outage = problem;
            if (problem.isEmpty())
                m_pictures[index].bytes = reply->readAll();
            m_promise.setProgressValue(++m_downloaded);
            if (m_downloaded == m_pictures.size())
                finish(m_outage);
        });
    }

    void ignoreReplies() {
        for (QNetworkReply* reply : m_network.findChildren<QNetworkReply*>())
            reply->disconnect(this);
    }

    void finish(const QString& problem) {
        ignoreReplies();
        m_silence.stop();
        m_promise.addResult(SearchResult{m_pictures, problem});
        m_promise.finish();
        deleteLater();
    }

    QPromise<SearchResult> m_promise;
    QFutureWatcher<SearchResult> m_cancelling;
    QNetworkAccessManager m_network;
    QTimer m_silence;
    QList<FoundPicture> m_pictures;
    int m_downloaded = 0;
    QString m_outage;
};

} // namespace

class GiphyPlugin : public QObject, public PictureSearch {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.PictureSearch/2")
    Q_INTERFACES(memorygame::PictureSearch)

public:
    QFuture<SearchResult> search(const QString& apiKey, const QString& phrase,
                                 const QString& language) override {
        return (new GiphySearch(searchUrl(apiKey, phrase, language)))->future();
    }
};

} // namespace memorygame

#include "giphy.moc"
