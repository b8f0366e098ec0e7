#include "memorygame/ui/session.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/storage/key_text.h"
#include "memorygame/ui/game/dealer.h"

#include <QDir>

namespace memorygame {
namespace {

/// Enough emoji for any board.
Deck emojiDeck() {
    return builtInDeck("mixed").value();
}

QString giphyKeyFor(const Options& options, const Settings& settings) {
    const QString fromEnvironment = qEnvironmentVariable("GIPHY_API_KEY").trimmed();
    const bool askedFor = options.deck && !fromEnvironment.isEmpty();
    return askedFor || settings.giphyKey.isEmpty() ? fromEnvironment : settings.giphyKey;
}

} // namespace

Session::Session(const Locations& locations, Options options, Stopwatch::Clock clock)
    : m_settingsFile(locations.settingsFile), m_options(std::move(options)),
      m_settings(readSettings(m_settingsFile)), m_setup(m_options.appliedTo(m_settings.setup)),
      m_giphyKey(giphyKeyFor(m_options, m_settings)), m_library(locations.decksFolder()),
      m_pictures(m_library), m_store(locations), m_controller(m_settings, std::move(clock)),
      m_next(blankRecord(m_setup, m_options.deal)) {
    connect(&m_controller, &GameController::flipped, this, &Session::storeFlip);
    connect(&m_controller, &GameController::settled, this, &Session::storeProgress);
    // Resuming must give no second look, but a preview is no reason to replace a game that has flips.
    connect(&m_controller, &GameController::previewStarted, this,
            [this] { m_store.saveIfNone(m_controller.snapshot()); });
    connect(&m_store, &GameStore::scoresRead, this, &Session::findRank);
    connect(&m_store, &GameStore::saveFailed, this, &Session::reportSaveFailure);

    connect(&m_giphy, &GiphySupply::progressed, this, &Session::picturesProgressed);
    connect(&m_giphy, &GiphySupply::failed, this, &Session::dealFallback);
    connect(&m_giphy, &GiphySupply::waiting, this, &Session::waitForDeck);
    connect(&m_giphy, &GiphySupply::ready, this,
            [this](const Deck& deck, const QHash<QString, QImage>& images) {
                m_pictures.setDownloaded(images);
                dealFrom(deck, {});
            });
}

Session::~Session() {
    storeProgress();
}

void Session::start() {
    const GameStore::Found found = m_store.open();
    if (!found.setAside.isEmpty()) {
        m_startNotes = {tr("The saved game could not be read, so this is a new one. The file is kept as %1.")
                            .arg(QDir::toNativeSeparators(found.setAside))};
    }
    if (found.unfinished && m_options.isEmpty())
        begin(*found.unfinished, Origin::Resumed, {});
    else if (!m_options.paths.isEmpty())
        waitForDeck();
    else
        deal(m_options.deal, 0, {});
}

void Session::newGame(std::optional<DealNumber> deal) {
    m_startNotes.clear();
    const GameRecord& last = m_controller.dealt();
    const int seats = static_cast<int>(m_setup.players.size());
    const bool sameTable = seats > 0 && last.players == m_setup.players;
    this->deal(deal, sameTable ? (last.firstPlayer + 1) % seats : 0, {});
}

void Session::replay() {
    if (m_controller.origin() == Origin::Placeholder)
        return;
    m_startNotes.clear();
    GameRecord record = m_controller.dealt();
    record.id = newGameId();
    record.chosenDeal = true;
    record.flips.clear();
    record.elapsed = {};
    begin(record, Origin::Dealt, {});
}

void Session::dealEmojiInstead() {
    m_giphy.cancel();
    dealFrom(emojiDeck(), {});
}

void Session::playOpenedDeck(const QString& id, const QStringList& notes) {
    if (!id.isEmpty())
        m_setup.deck = id;
    deal(m_options.deal, 0, notes);
}

void Session::changeSetup(const std::function<void(GameSetup&)>& change) {
    change(m_setup);
    newGame();
    changeSettings([&](Settings& settings) { change(settings.setup); });
}

void Session::chooseDeck(const QString& id, bool pairWithNames) {
    changeSetup([&](GameSetup& setup) {
        setup.deck = id;
        setup.pairWithNames = pairWithNames;
    });
}

void Session::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings == before)
        return;
    if (m_settings.giphyKey != before.giphyKey)
        m_giphyKey = giphyKeyFor({}, m_settings);
    if (!writeSettings(m_settingsFile, before, m_settings)) {
        reportSaveFailure(tr("%1 is read-only or belongs to a newer version")
                              .arg(QDir::toNativeSeparators(m_settingsFile)));
    }
    emit settingsChanged();
}

void Session::forgetDeck(const QString& id) {
    const auto forget = [&](GameSetup& setup) {
        if (setup.deck == id)
            setup.deck.clear();
    };
    forget(m_setup);
    changeSettings([&](Settings& settings) { forget(settings.setup); });
}

void Session::notify(const QString& notice) {
    m_notices.removeAll(notice);
    m_notices.append(notice);
    emit noticeAdded(notice);
}

void Session::deal(std::optional<DealNumber> number, int firstPlayer, const QStringList& notes) {
    m_next = blankRecord(m_setup, number);
    m_next.firstPlayer = firstPlayer;
    if (m_setup.deck.startsWith(GiphySearch::idPrefix)) {
        m_giphy.request(m_giphyKey, m_setup.deck.mid(GiphySearch::idPrefix.size()), m_next.board.groups);
        return;
    }
    m_giphy.cancel();
    if (const auto deck = m_library.load(m_setup.deck.isEmpty() ? keyText(m_setup.mode->deck) : m_setup.deck))
        dealFrom(*deck, notes);
    else
        dealFallback(tr("The chosen deck has gone, or cannot be read."));
}

void Session::dealFrom(const Deck& deck, QStringList notes) {
    GameRecord record = m_next;
    if (dealInto(record, m_setup.pairWithNames ? deck.pairedWithNames() : deck, notes))
        begin(record, Origin::Dealt, notes);
    else
        dealFallback(tr("The deck “%1” has fewer than two pairs that can be told apart.").arg(deck.title));
}

void Session::waitForDeck() {
    GameRecord placeholder = m_next;
    if (QStringList unused; dealInto(placeholder, emojiDeck(), unused))
        begin(placeholder, Origin::Placeholder, {});
}

void Session::dealFallback(const QString& reason) {
    GameRecord record = m_next;
    if (QStringList notes{reason, tr("Playing with emoji instead.")}; dealInto(record, emojiDeck(), notes))
        begin(record, Origin::Dealt, notes);
}

void Session::begin(const GameRecord& record, Origin origin, QStringList notes) {
    // A decided game's save is removed once the history has taken it, and not before.
    if (m_controller.isUnderWay() && !m_controller.game().isDecided())
        m_store.discard(m_controller.snapshot());
    QList<Face> faces = facesOf(record);
    if (!m_pictures.prepare(faces))
        notes.append(tr("This game's pictures have gone, so its cards show their names."));
    m_notices = m_startNotes + notes;
    m_rank.reset();
    m_controller.begin(record, faces, origin);
}

void Session::storeFlip() {
    if (!m_controller.game().isDecided()) {
        m_store.save(m_controller.snapshot());
        return;
    }
    // Recorded at the last flip, so that leaving during the last comparison loses nothing.
    m_notices.clear();
    m_store.finish(m_controller.snapshot());
    if (m_controller.game().rules().scored)
        m_store.requestScores();
}

void Session::storeProgress() {
    if (m_controller.isUnderWay() && !m_controller.game().isDecided())
        m_store.update(m_controller.snapshot());
}

void Session::findRank(const QList<Score>& scores) {
    if (m_rank || !m_controller.game().isDecided() || !m_controller.game().rules().scored)
        return;
    m_rank = rankOf(Score::of(m_controller.snapshot()), scores);
    if (m_rank)
        emit rankFound();
}

void Session::reportSaveFailure(const QString& reason) {
    if (!std::exchange(m_saidCannotSave, true))
        notify(tr("The game cannot save (%1). You can play on.").arg(reason));
}

} // namespace memorygame
