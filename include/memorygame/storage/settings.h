#pragma once

#include "memorygame/engine/rules.h"
#include "memorygame/engine/schedule.h"
#include "memorygame/storage/access.h"
#include "memorygame/storage/player.h"

#include <QSize>
#include <QVariantMap>

namespace memorygame {

enum class ThemeChoice { System, Light, Dark, HighContrast };

/// How long a miss stays up.
enum class MissRule { AsMode, Timed, UntilPress };

/// What a new game is dealt from. The command line can change it for one run.
struct GameSetup {
    /// The key of a kind of game.
    QString kind = QStringLiteral("classic");
    BoardSpec customBoard{.groups = 6};
    /// A deck's id, or empty for the kind's own cards.
    QString deck;
    /// Whether each picture is paired with its name.
    bool pairWithNames = false;
    /// Empty for a solo game.
    QList<Player> players;
    /// The size of any board but the custom one, or 0 for the kind's own.
    int groups = 0;
    Variant variant;
    /// The names of the deck's parts that are played. Empty for all of it.
    QStringList parts;
    bool frontsHeard = false;
    HouseRules house;
    // These two are never stored.
    Guests guests;
    /// The entries that are played. Empty for all.
    std::vector<WordId> words;

    /// Another deck is played whole, and shown.
    void setDeck(const QString& id) {
        if (std::exchange(deck, id) == id)
            return;
        parts.clear();
        frontsHeard = false;
    }

    bool operator==(const GameSetup&) const = default;
};

/// One person's settings, with their defaults. Each has a row in setting.cpp.
struct Settings {
    static constexpr int loudest = 100;

    GameSetup setup;
    /// A language code, or empty for the system's language.
    QString language;
    ThemeChoice theme = ThemeChoice::System;
    QSize windowSize{640, 720};
    bool maximized = false;
    bool fullScreen = false;
    bool locked = false;
    /// Whether a locked player may choose among the decks of pictures, and the journey.
    bool lockAllowsChoice = false;
    /// The kind of game that a locked player has left for the journey, and may go back to.
    QString lockedKind;
    MissRule missRule = MissRule::AsMode;
    /// How long a miss stays up with MissRule::Timed.
    Milliseconds missTime{2000};
    bool untimedPreview = false;
    bool blankMatched = false;
    bool justPlay = false;
    bool quickComputer = false;
    bool celebration = true;
    bool wholePictures = false;
    bool pictureNames = false;
    bool coordinates = false;
    /// Whether a letter alone is a shortcut.
    bool letterKeys = true;
    bool muted = false;
    int volume = 80;
    /// Whether a cue's pitch and stereo position give the card's row and column.
    bool soundPlaces = false;
    bool sayCards = false;
    Access access;
    /// The players of the last game that had more than one person.
    QList<Player> lastPlayersTogether;
    /// The latest daily deal in which a card was turned.
    DealNumber triedDaily = 0;
    QString giphyKey;
    QString giphyPhrase;

    /// Converts a volume to the range from 0 to 1.
    [[nodiscard]] static double shareOf(int volume) { return 1.0 * volume / loudest; }

    /// Renames a player in `setup` and `lastPlayersTogether`. An empty `to` removes their seat.
    void renamePlayer(const QString& from, const QString& to);

    bool operator==(const Settings&) const = default;
};

/// Makes in `target` the changes that led from `before` to `after`.
void applyChanges(const Settings& before, const Settings& after, Settings& target);

/// The settings that differ from their defaults, by their keys, and back again.
[[nodiscard]] QVariantMap valuesOf(const Settings& settings);
[[nodiscard]] Settings settingsOf(const QVariantMap& values);

/// A value that is missing or out of range stays as it is in `settings`.
[[nodiscard]] Settings readSettings(const QString& path, Settings settings = {});

/// Writes only what differs between `before` and `after`, so that it undoes nothing another window has
/// changed. Returns why it failed, or nothing.
[[nodiscard]] QString writeSettings(const QString& path, const Settings& before, const Settings& after);

} // namespace memorygame
