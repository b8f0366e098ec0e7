#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/import/table_choice.h"
#include "memorygame/decks/side.h"

#include <QList>
#include <QSet>

#include <optional>
#include <vector>

namespace memorygame {

/// Tells an entry from the others of its deck. It survives editing and updating, so that a player's record
/// of a word can too. An entry has none until its deck is saved.
enum class EntryId : quint64 { None };

/// The sides of one group of cards. They are equal unless the deck is two-sided.
struct Entry {
    Side front;
    Side back;
    EntryId id = EntryId::None;
    /// Set once the player has chosen to keep it, though the deck's source no longer has it.
    bool outlivesSource = false;

    [[nodiscard]] static Entry of(const Side& side) { return {side, side}; }
    [[nodiscard]] bool hasPicture() const { return !front.picture.isEmpty() || !back.picture.isEmpty(); }
    [[nodiscard]] bool hasMedia() const {
        return hasPicture() || !front.sound.isEmpty() || !back.sound.isEmpty();
    }

    bool operator==(const Entry&) const = default;
};

/// What a deck says of itself. Each part may be empty.
struct DeckAbout {
    static constexpr int maxCreditsLength = 20'000;

    /// Codes such as "de".
    QString frontLanguage;
    QString backLanguage;
    QString credits;

    bool operator==(const DeckAbout&) const = default;
};

struct Deck {
    static constexpr int minEntries = 2;
    /// Of picture files at once.
    static constexpr int maxPictures = 2000;
    static constexpr int maxRows = 20'000;
    static constexpr int maxTextLength = 200;
    static constexpr int maxTitleLength = 80;

    DeckId id;
    QString title;
    QList<Entry> entries;
    DeckAbout about;
    /// For one that came as a shared file: tells a corrected file from another deck's.
    QString origin;
    /// For the player's own decks: the paths it was read from, and whether its cards have been changed since.
    QStringList sources;
    bool edited = false;
    /// What the player chose, if it was read from a table.
    TableChoice table;
    /// Stands for the stored file that this was loaded from, so that saving can tell if that has changed.
    QByteArray revision;

    /// Whether any pair has two different sides. Such a deck deals pairs only.
    [[nodiscard]] bool isTwoSided() const;
    [[nodiscard]] bool hasPictures() const;
    [[nodiscard]] bool canPairWithNames() const;
    /// The deck with each pair of like pictures or emoji turned into the picture and its name.
    [[nodiscard]] Deck pairedWithNames() const;

    /// Up to `count` entries, taken in `order`. An entry is passed over if it looks or sounds like one
    /// already taken, so that cards which seem the same always match.
    [[nodiscard]] QList<Entry> draw(const std::vector<int>& order, int count) const;
};

/// Whether a side's text or name is within the limit.
[[nodiscard]] bool fitsOnACard(const QString& text);

/// On one line, and cut short enough to be numbered and still fit.
[[nodiscard]] QString shortName(const QString& text);

/// Everything by which a player could take one of this entry's cards for another.
[[nodiscard]] QSet<QString> appearancesOf(const Entry& entry);

/// For each entry, another that it can never be dealt together with, or -1.
[[nodiscard]] QList<qsizetype> clashesAmong(const QList<Entry>& entries);

/// What a list of decks needs of one, without holding all its cards.
struct DeckSummary {
    DeckId id;
    QString title;
    QStringList sources;
    QString sheet;
    QString origin;
    QString credits;
    qsizetype entries = 0;
    bool isTwoSided = false;
    bool canPairWithNames = false;
    /// Up to four sides from all over the deck, in whole pairs if it is two-sided.
    QList<Side> sample;

    [[nodiscard]] static DeckSummary of(const Deck& deck);
};

} // namespace memorygame
