#include "memorygame/web/web_page.h"

#include "memorygame/paint/scenery.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/languages.h"
#include "memorygame/platform/text.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/vocabulary.h"
#include "memorygame/storage/people.h"
#include "memorygame/web/page_cards.h"
#include "memorygame/web/page_look.h"
#include "memorygame/web/page_script.h"

#include <QCryptographicHash>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace memorygame {
namespace {

constexpr qint64 megabyte = 1'000'000;

/// With no "<" in it, no text can end its element.
QString inScript(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)).replace('<', "\\u003c");
}

/// Allows this script and this style sheet, the `sources` of other things, and nothing else.
QString policyFor(const QString& script, const QString& style, const QString& sources) {
    const auto hashOf = [](const QString& code) {
        return QString(QCryptographicHash::hash(code.toUtf8(), QCryptographicHash::Sha256).toBase64());
    };
    return QString("default-src 'none'; script-src 'sha256-%1'; style-src 'sha256-%2'; %3; base-uri 'none'; "
                   "form-action 'none'")
        .arg(hashOf(script), hashOf(style), sources);
}

/// The same for every part and version of the deck.
QString lastingOriginOf(const Deck& deck) {
    if (!deck.edition.origin.isEmpty())
        return deck.edition.origin;
    return deck.source.edition.origin.isEmpty() ? originOf(deck.id) : deck.source.edition.origin;
}

/// What the page's readDeck() reads, apart from the cards.
QJsonObject termsOf(const Deck& whole, const Deck& deck, const PageOptions& options) {
    const int most = deck.mostPairs();
    const int pairs = std::min(options.opening.groupsOrUsual(), most);
    std::vector<int> sizes = boardSizes(2, most);
    if (!std::ranges::binary_search(sizes, pairs))
        sizes.insert(std::ranges::upper_bound(sizes, pairs), pairs);
    QJsonArray sizesJson;
    std::ranges::copy(sizes, std::back_inserter(sizesJson));
    return {{"title", deck.title},
            {"credits", deck.about.credits},
            {"origin", lastingOriginOf(whole)},
            {"opening", QJsonObject{{"mode", options.opening.kind == practiceKey ? practiceKey : classicKey},
                                    {"pairs", pairs},
                                    {"deal", qint64{options.deal}}}},
            {"sizes", sizesJson}};
}

/// What page.html is filled with.
struct PageParts {
    QString title;
    Scenery scenery;
    QString script;
    QString moreStyle;
    /// For the content security policy.
    QString sources;
    QJsonObject data;
    /// These three show where the script does not run.
    QString advice;
    QString credits;
    QByteArray rows;
};

QByteArray assemble(const PageParts& parts) {
    const QString style = pageStyle(parts.scenery) + parts.moreStyle;
    const QStringList halves = pageFile("page.html").split("<!-- pairs -->");
    QJsonObject data = parts.data;
    data["marks"] = pageMarks(parts.scenery);
    data["tunes"] = pageTunes();
    // All are filled in at once, so that a card's own "%1" stays as it is.
    const QString start = halves.first().arg(
        QString(gameLanguage().code).replace('_', '-'),
        gameLanguage().locale().textDirection() == Qt::RightToLeft ? "rtl" : "ltr",
        policyFor(parts.script, style, parts.sources), parts.title.toHtmlEscaped(),
        "data:image/svg+xml;base64," + QString(pageFile("../icons/memory-game.svg").toUtf8().toBase64()),
        style, inScript(pageTexts(parts.script)), inScript(data), parts.script, pageScene(parts.scenery),
        parts.advice.toHtmlEscaped(), parts.credits.toHtmlEscaped());
    return start.toUtf8() + parts.rows + halves.last().toUtf8();
}

} // namespace

WebPage WebPage::of(const Deck& whole, const DeckLibrary& library, const PageOptions& options,
                    const Progress& progress) {
    const Deck deck = whole.excerpt(options.parts);
    PageCards cards(library, options.smallPictures);
    QString error = openingProblem(deck, options.opening);
    if (error.isEmpty())
        error = cards.list(deck, progress);
    if (!error.isEmpty())
        return {.error = error};
    if (cards.hasTooMuch())
        return {.error =
                    Text::tr("The deck has more than %1 MB of pictures and sounds, which is too much for a "
                             "browser.")
                        .arg(PageCards::mostMediaBytes / megabyte),
                .isTooLarge = true};
    QJsonObject data = termsOf(whole, deck, options);
    data["classic"] = cards.modeOf(deck, findKind(classicKey)->mode->rules);
    data["practice"] = cards.modeOf(Vocabulary(deck, {}).deck(), findKind(practiceKey)->mode->rules);
    const QString howToOpen = Text::tr(
        "This is a game of pairs, but it cannot be played in this preview. Save the file and open it "
        "with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.");
    return {.html = assemble({.title = deck.title,
                              .scenery = Scenery::of(deck.id),
                              .script = pageScript({"view", "rules", "play"}),
                              .sources = "img-src data:; media-src data:",
                              .data = data,
                              .advice = howToOpen,
                              .credits = deck.about.credits,
                              .rows = cards.rows()}),
            .notes = cards.notes()};
}

QByteArray roomPage(const QString& host) {
    QJsonArray faces;
    for (const Person& person : People::suggestions())
        faces.append(QJsonObject{{"emoji", person.emoji}, {"name", person.name}});
    // Older browsers do not count a WebSocket to the same host as 'self', and a policy cannot name an IPv6
    // one.
    const QString socket = host.startsWith('[') ? QString() : " ws://" + host;
    return assemble(
        {.title = QGuiApplication::applicationDisplayName(),
         .script = pageScript({"view", "room"}),
         .moreStyle = compacted(pageFile("room/room.css")),
         .sources = "img-src data: 'self'; connect-src 'self'" + socket,
         .data = {{"faces", faces}},
         .advice = Text::tr("This browser is too old for the game, or has JavaScript turned off.")});
}

QString WebPage::sizeWarning() const {
    return html.size() <= mostBytesToMail
               ? QString()
               : Text::tr("The file is %1 MB, and mail often takes no more than %2.")
                     .arg((html.size() + megabyte - 1) / megabyte)
                     .arg(mostBytesToMail / megabyte);
}

QString WebPage::write(const QString& path) const {
    return disk::cannotWrite(path, disk::write(path, html));
}

QString openingProblem(const Deck& deck, const Opening& opening) {
    if (deck.mostPairs() < BoardSpec::minGroups)
        return tooFewPairsIn(deck);
    if (opening.kind != practiceKey || Vocabulary(deck, {}).canBePractised())
        return {};
    return Text::tr(
               "“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.")
        .arg(deck.title, findKind(classicKey)->title());
}

QString attachmentAdvice() {
    return Text::tr("From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only "
                    "lists the pairs, so for those put it on a website and send the link.");
}

} // namespace memorygame
