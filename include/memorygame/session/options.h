#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/read_options.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/presets.h"

namespace memorygame {

/// Where a room listens.
struct RoomPlace {
    QString address;
    /// 0 for any that is free.
    quint16 port = 0;
};

/// What the command line asks of this run. None of it is kept.
struct Options {
    const GameKind* kind = nullptr;
    std::optional<BoardSpec> customBoard;
    std::optional<DeckId> deck;
    std::optional<QList<Player>> players;
    std::optional<DealNumber> deal;
    /// Pictures, a folder or a word list to play with.
    QStringList paths;
    /// How to read the paths, if they hold rows and columns.
    std::optional<ReadOptions> readOptions;
    /// The names of the parts of `deck`, or those of the paths' deck as they were typed.
    QStringList parts;
    /// The name of the person who plays. This and the options below it do not choose a game.
    QString profile;
    /// A backup to add.
    QString backup;
    std::optional<RoomPlace> room;
    bool locked = false;
    bool mute = false;
    QList<const Preset*> access;
    /// A language code, or empty to use each person's own language.
    QString language;

    [[nodiscard]] bool choosesGame() const { return kind || deck || players || deal || !paths.isEmpty(); }

    /// Overrides the settings of whoever plays in this run.
    void adjust(Settings& settings) const {
        settings.muted = settings.muted || mute;
        settings.locked = settings.locked || locked;
        if (!language.isEmpty())
            settings.language = language;
        for (const Preset* preset : access)
            preset->turn(settings, true);
    }

    [[nodiscard]] GameSetup appliedTo(const GameSetup& usual) const {
        // A script that names a mode or a deal must get the board that it always got.
        const bool isPlain = kind || deal;
        const bool replacesKind = kind && kind->isRemembered;
        const bool keepsDeck = !deck && paths.isEmpty();
        return {.kind = replacesKind ? kind->key : usual.kind,
                .customBoard = customBoard.value_or(usual.customBoard),
                .deck = deck ? deck->text() : usual.deck,
                .pairWithNames = usual.pairWithNames && keepsDeck,
                .players = replacesKind && kind->choices < Choices::Board ? QList<Player>()
                                                                          : players.value_or(usual.players),
                .groups = replacesKind ? 0 : usual.groups,
                .variant = isPlain ? Variant() : usual.variant,
                .parts = keepsDeck ? usual.parts : parts,
                .frontsHeard = usual.frontsHeard && keepsDeck,
                .house = players ? HouseRules() : usual.house};
    }
};

} // namespace memorygame
