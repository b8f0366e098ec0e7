#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/edition.h"
#include "memorygame/decks/read_options.h"
#include "memorygame/decks/side.h"

#include <QList>
#include <QSet>

#include <optional>
#include <vector>

namespace memorygame {

/// Tells an entry from the others of its deck. It survives editing and updating for as long as the entry is
/// the same pair, so that a player's record of it does too. An entry has none until its deck is saved.
enum class EntryId : quint64 { None };

/// The sides of one group of cards. They are equal unless the deck is two-sided.
struct Entry {
    Side front;
    Side back;
    EntryId id = EntryId::None;

    [[nodiscard]] static Entry of(const Side& side) { return {side, side}; }
    [[nodiscard]] Entry swapped() const { return {back, front, id}; }
    /// Whichever folders their pictures and sounds are in.
    [[nodiscard]] bool hasSidesOf(const Entry& other) const;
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

/// An entry as a deck's source gave it, with the id that it has there.
struct ReadEntry {
    Entry entry;
    /// The deck's entry that was made of it. The player may have changed or removed that since.
    EntryId became = EntryId::None;

    bool operator==(const ReadEntry&) const = default;
};

/// Where a deck was last read from, and what was found there. It is empty for a deck made in the editor.
struct Provenance {
    QStringList paths;
    /// What the player chose, if it is a table.
    ReadOptions readOptions;
    /// If it is a shared file.
    Edition edition;
    DeckAbout about;
    /// What differs from these is the player's own work. Their pictures and sounds are only named, not kept.
    QList<ReadEntry> entries;

    [[nodiscard]] QList<Entry> asRead() const;
    [[nodiscard]] bool hasCardsOf(const Provenance& other) const;

    bool operator==(const Provenance&) const = default;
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
    /// Its own, which saving sets. A deck that isAsReceived() is shared under its source's instead.
    Edition edition;
    Provenance source;
    /// The id of the one person whom it is for, or empty if it is for everyone.
    QString owner;
    /// Stands for the stored file that this was loaded from, so that saving can tell if that has changed.
    QByteArray revision;

    /// Whether any pair has two different sides. Such a deck deals pairs only.
    [[nodiscard]] bool isTwoSided() const;
    /// Whether at least half of its entries have a picture.
    [[nodiscard]] bool isOfPictures() const;
    /// Whether it came as a shared file, and still has just what that had.
    [[nodiscard]] bool isAsReceived() const;
    /// The keys of all its pictures and sounds, to be read or changed.
    [[nodiscard]] QList<MediaKey*> media();
    [[nodiscard]] bool canPairWithNames() const;
    /// The deck with each pair of like pictures or emoji turned into the picture and its name.
    [[nodiscard]] Deck pairedWithNames() const;

    /// Up to `count` entries, taken in `order`. An entry is passed over if it looks or sounds like one
    /// already taken, so that cards which seem the same always match. Two photos of one name are told apart
    /// by a number.
    [[nodiscard]] QList<Entry> draw(const std::vector<int>& order, int count) const;
};

/// The origin of a deck that is made in a library.
[[nodiscard]] QString originOf(const DeckId& id);
/// The origin of what is shared straight from these files, on this computer. Empty if there are none.
[[nodiscard]] QString originOfPaths(const Provenance& source);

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
    QString credits;
    qsizetype entries = 0;
    bool isTwoSided = false;
    bool canPairWithNames = false;
    /// Up to four sides from all over the deck, in whole pairs if it is two-sided.
    QList<Side> sample;

    [[nodiscard]] static DeckSummary of(const Deck& deck);
};

} // namespace memorygame
