#include "memorygame/decks/giphy_search.h"

#include "memorygame/decks/picture_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace memorygame {
namespace {

constexpr int resultLimit = 50;
constexpr qint64 maxReplyBytes = qint64{4} * 1024 * 1024;
constexpr qint64 maxStillPixels = 4'000'000;
constexpr std::chrono::seconds longestSilence{10};
constexpr auto oversized = "oversized";

QUrl searchUrl(const QString& key, const QString& phrase) {
    QByteArray base = qgetenv("MEMORY_GAME_GIPHY_URL");
    if (base.isEmpty())
        base = "https://api.giphy.com";
    if (base.endsWith('/'))
        base.chop(1);
    // Encoded by hand, because QUrlQuery leaves a plus sign to be read as a space.
    return QUrl::fromEncoded(base + "/v1/gifs/search?api_key=" + QUrl::toPercentEncoding(key) +
                             "&q=" + QUrl::toPercentEncoding(phrase) +
                             "&limit=" + QByteArray::number(resultLimit) + "&rating=g");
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
    return GiphySearch::tr("Picture");
}

/// In our own words: Qt's error text quotes the address, and so the key.
QString replyProblem(const QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.property(oversized).toBool())
        return GiphySearch::tr("GIPHY's reply was too large.");
    if (status == 401 || status == 403)
        return GiphySearch::tr("GIPHY refused the API key.");
    if (status == 429)
        return GiphySearch::tr("GIPHY has had too many requests with this key (429). Try again in an hour.");
    if (status >= 500)
        return GiphySearch::tr("GIPHY has a server error (%1).").arg(status);
    if (status >= 300)
        return GiphySearch::tr("GIPHY refused the search (%1).").arg(status);
    return reply.error() == QNetworkReply::NoError ? QString() : GiphySearch::tr("GIPHY cannot be reached.");
}

} // namespace

GiphySearch::GiphySearch(const QString& key, const QString& phrase)
    : m_phrase(phrase), m_network(new QNetworkAccessManager(this)), m_silence(new QTimer(this)) {
    m_silence->setSingleShot(true);
    m_silence->setTimerType(Qt::PreciseTimer);
    m_silence->start(longestSilence);
    connect(m_silence, &QTimer::timeout, this,
            [this] { finish(tr("GIPHY did not answer for ten seconds.")); });
    m_network->setAutoDeleteReplies(true);
    QNetworkReply* reply = get(searchUrl(key, phrase));
    connect(reply, &QNetworkReply::finished, this, [this, reply] { readResults(*reply); });
}

GiphySearch::~GiphySearch() = default;

Deck GiphySearch::deck() const {
    Deck deck{.id = idPrefix.toString() + m_phrase, .title = m_phrase};
    DistinctNames names;
    for (const Face& face : m_faces) {
        if (m_images.contains(face.content))
            deck.entries.append(Entry::of({face.kind, face.content, names.take(face.name)}));
    }
    return deck;
}

QNetworkReply* GiphySearch::get(const QUrl& url) {
    QNetworkReply* reply = m_network->get(QNetworkRequest(url));
    connect(reply, &QNetworkReply::readyRead, this, [this, reply] {
        m_silence->start();
        if (reply->bytesAvailable() > maxReplyBytes) {
            reply->setProperty(oversized, true);
            reply->abort();
        }
    });
    return reply;
}

void GiphySearch::readResults(QNetworkReply& reply) {
    if (const QString problem = replyProblem(reply); !problem.isEmpty()) {
        finish(problem);
        return;
    }
    const QJsonValue data = QJsonDocument::fromJson(reply.readAll()).object().value("data");
    const QJsonArray items = data.toArray();
    QSet<QUrl> urls;
    for (const auto& item : items) {
        const QUrl url = stillUrl(item);
        if (url.isEmpty() || urls.contains(url) || urls.size() == resultLimit)
            continue;
        urls.insert(url);
        // Made from the address, so that no key of a saved game ever finds another search's picture.
        const QString key = idPrefix.toString() + QString::number(qHash(url.toString(), 0), 16);
        download({Face::Kind::Picture, key, itemName(item)}, url);
    }
    if (m_faces.isEmpty())
        finish(data.isArray() ? QString() : tr("GIPHY's reply could not be understood."));
}

void GiphySearch::download(const Face& face, const QUrl& url) {
    m_faces.append(face);
    QNetworkReply* reply = get(url);
    connect(reply, &QNetworkReply::finished, this, [this, reply, key = face.content] {
        const QString problem = replyProblem(*reply);
        // A picture that is missing or unusable stays so. An outage is worth naming, and trying again.
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 0 || status >= 500)
            m_problem = problem;
        const QImage image =
            problem.isEmpty() ? readPicture(reply->readAll(), maxStillPixels).image : QImage();
        // Two results may be one picture, and cards that look the same must match.
        if (!image.isNull() && std::find(m_images.cbegin(), m_images.cend(), image) == m_images.cend())
            m_images.insert(key, image);
        emit progressed(++m_downloaded, static_cast<int>(m_faces.size()));
        if (m_downloaded == m_faces.size())
            finish(m_problem);
    });
}

void GiphySearch::finish(const QString& problem) {
    for (QNetworkReply* reply : m_network->findChildren<QNetworkReply*>())
        reply->disconnect(this);
    // With it go its open connections and their timers, which would wake an idle game.
    m_network->deleteLater();
    m_silence->stop();
    m_finished = true;
    m_problem = problem;
    emit finished();
}

} // namespace memorygame
