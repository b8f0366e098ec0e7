#include "memorygame/session/game_keeper.h"

#include "memorygame/platform/background.h"
#include "memorygame/session/game_setup.h"

#include <QDir>

#include <algorithm>

namespace memorygame {
namespace {

bool hasFlipByAPerson(const GameRecord& record) {
    if (record.flips.empty() || record.players.isEmpty())
        return !record.flips.empty();
    const Game game = record.game().value();
    const auto isPerson = [&](int player) { return !record.players[player].computer; };
    return std::ranges::any_of(game.moves(), isPerson, &Move::player) ||
           (!game.board().openCards().empty() && isPerson(game.currentPlayer()));
}

} // namespace

GameKeeper::Start GameKeeper::open(bool resumes, const std::function<bool(const GameRecord&)>& isHidden) {
    SavedGames::Found found = m_store.open();
    m_putAside = found.replaced.has_value();
    for (std::optional<GameRecord>* game : {&found.unfinished, &found.replaced}) {
        if (*game && isHidden(**game))
            game->reset();
    }
    const GameSetup& setup = m_profile.settings().setup;
    const GameRecord saved = found.unfinished.value_or(GameRecord());
    if (found.replaced && found.replaced->id != saved.id && !hasFlipByAPerson(saved)) {
        const GameSetup itsOwn = setupOf(*found.replaced, setup);
        m_replaced = {.record = *found.replaced, .setup = itsOwn, .storedSetup = itsOwn};
    } else if (!resumes && !saved.flips.empty()) {
        // The save stays where it is, so that a run with options and no flip spoils nothing.
        m_replaced = {.record = saved, .setup = setup, .storedSetup = setup};
    }

    Start start{.unfinished = resumes ? found.unfinished : std::nullopt};
    if (!found.unreadable.isEmpty()) {
        start.notes = {tr("The saved game could not be read, so this is a new one. The file is kept as %1.")
                           .arg(QDir::toNativeSeparators(found.unreadable))};
    }
    return start;
}

void GameKeeper::record(const GameRecord& game, SaveReason reason) {
    if (!game.canBeStored()) {
        if (reason == SaveReason::PersonFlipped)
            endUndo();
        if (reason == SaveReason::Left && !game.guests.isEmpty())
            m_left = game;
        return;
    }
    switch (reason) {
    case SaveReason::Previewed:
        // Resuming must give no second look, but a preview is no reason to replace a game that has flips.
        m_store.store(&SavedGames::saveIfNone, game);
        // Replaying the deal is a second look at the replaced game, which can then set no record.
        if (m_replaced && m_replaced->record.deal == game.deal) {
            m_replaced->record.chosenDeal = true;
            m_putAside = true;
            m_store.store(&SavedGames::putAside, m_replaced->record);
        }
        break;
    case SaveReason::PersonFlipped:
        recordFlip(game);
        endUndo();
        break;
    case SaveReason::ComputerFlipped: // it may start before anyone could reach Undo
        recordFlip(game);
        break;
    case SaveReason::Left:
        m_left = game;
        [[fallthrough]];
    case SaveReason::Settled:
        m_store.store(&SavedGames::update, game);
        break;
    }
}

void GameKeeper::endUndo() {
    if (std::exchange(m_putAside, false))
        m_store.dropReplaced();
    if (std::exchange(m_replaced, std::nullopt))
        emit undoEnded();
}

void GameKeeper::recordFlip(const GameRecord& game) {
    // Recorded at the last flip, so that leaving during the last comparison loses nothing.
    const bool decided = game.isDecided();
    m_store.store(decided ? &SavedGames::finish : &SavedGames::save, game);
    if (!decided || !game.players.isEmpty())
        return;
    m_ranking = whenDone(m_store.standingOf(Score::of(game)), this, [this](const Standing& standing) {
        m_standing = standing;
        emit standingFound();
    });
}

void GameKeeper::giveUp(const DownloadedPictures& pictures, const GameSetup& setup) {
    delete m_ranking;
    m_standing = {};
    const std::optional<GameRecord> left = std::exchange(m_left, std::nullopt);
    if (!left)
        return;
    // A second stray press must not cost the game that the first one replaced.
    const bool isKept = !left->flips.empty() && !m_replaced;
    if (isKept)
        m_replaced = {*left, pictures, setup, m_profile.settings().setup};
    if (!left->canBeStored())
        return;
    m_putAside = m_putAside || isKept;
    m_store.store(isKept ? &SavedGames::putAside : &SavedGames::discard, *left);
}

void GameKeeper::dropGameWithGuests() {
    if (m_replaced && !m_replaced->record.guests.isEmpty())
        endUndo();
}

void GameKeeper::changeReplacedSetups(const std::function<void(GameSetup&)>& change) {
    if (m_replaced) {
        change(m_replaced->setup);
        change(m_replaced->storedSetup);
    }
}

ReplacedGame GameKeeper::undo() {
    ReplacedGame game = std::exchange(m_replaced, std::nullopt).value();
    if (game.record.canBeStored())
        m_store.store(&SavedGames::bringBack, game.record);
    return game;
}

} // namespace memorygame
