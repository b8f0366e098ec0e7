#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/edition.h"
#include "memorygame/decks/read_options.h"
#include "memorygame/decks/side.h"

#include <QHash>
#include <QList>
#include <QSet>

#include <vector>

namespace memorygame {

/// Identifies an entry within its deck, from the first save on. It survives edits and updates while the entry
/// stays the same pair, so that the practice record does too.
enum class EntryId : quint64 { None };

/// The sides of one group of cards. They are equal unless the deck is two-sided.
struct Entry {
    Side front;
    Side back;
    EntryId id = EntryId::None;
    /// The name of the unit or lesson that it belongs to, on one line. It may be empty.
    QString part;

    [[nodiscard]] static Entry of(const Side& side) { return {side, side}; }
    [[nodiscard]] Entry swapped() const { return {back, front, id, part}; }
    /// Compares the sides, ignoring which folders hold their pictures and sounds.
    [[nodiscard]] bool hasSidesOf(const Entry& other) const;
    [[nodiscard]] bool hasSidesAndPartOf(const Entry& other) const {
        return part == other.part && hasSidesOf(other);
    }
    [[nodiscard]] bool hasPicture() const { return !front.picture.isEmpty() || !back.picture.isEmpty(); }
    [[nodiscard]] bool hasMedia() const {
        return hasPicture() || !front.sound.isEmpty() || !back.sound.isEmpty();
    }

    bool operator==(const Entry&) const = default;
};

/// A deck's description. Any part may be empty.
struct DeckAbout {
    static constexpr int maxCreditsLength = 20'000;

    /// Language codes such as "de".
    QString frontLanguage;
    QString backLanguage;
    QString credits;

    bool operator==(const DeckAbout&) const = default;
};

/// An entry as a deck's source gave it, with the id that it has there.
struct ReadEntry {
    Entry entry;
    /// The deck's entry that was made from this one. The player may have changed or removed it since.
    EntryId became = EntryId::None;

    bool operator==(const ReadEntry&) const = default;
};

/// Where a deck was last read from, and what was found there. It is empty for a deck made in the editor.
struct Provenance {
    QStringList paths;
    /// How the player chose to read a list or a sheet.
    ReadOptions readOptions;
    /// Set if the source is a shared file.
    Edition edition;
    DeckAbout about;
    /// Any difference between these and the deck is the player's edit. Their media files are not kept.
    QList<ReadEntry> entries;

    [[nodiscard]] QList<Entry> asRead() const;
    [[nodiscard]] bool hasCardsOf(const Provenance& other) const;

    bool operator==(const Provenance&) const = default;
};

/// A unit or a lesson within a deck. The part with an empty name holds the entries that are in no other.
struct DeckPart {
    QString name;
    qsizetype entries = 0;

    /// The name to show and say.
    [[nodiscard]] QString title() const;

    bool operator==(const DeckPart&) const = default;
};

/// The game that a shared file opens into.
struct Opening {
    /// "classic" or "practice". Empty if the sender has chosen none.
    QString kind;
    /// The size of a Classic board, or 0 for the usual one.
    int groups = 0;

    /// Any number in a file gives a size that can be played.
    [[nodiscard]] int groupsOrUsual() const;

    bool operator==(const Opening&) const = default;
};

struct Deck {
    static constexpr int minEntries = 2;
    /// The limit on picture files in one import.
    static constexpr int maxPictures = 2000;
    static constexpr int maxRows = 20'000;
    static constexpr int maxTextLength = 200;
    /// Also the limit on a part's name.
    static constexpr int maxTitleLength = 80;
    static constexpr int maxParts = 500;

    DeckId id;
    QString title;
    QList<Entry> entries;
    DeckAbout about;
    /// Saving sets this. A deck that isAsReceived() is shared under its source's edition instead.
    Edition edition;
    Provenance source;
    /// The id of the person who owns the deck, or empty if it is for everyone.
    QString owner;
    /// A hash of the file that the deck was loaded from, so that saving can tell if the file has changed.
    QByteArray revision;
    /// Set only for a deck on its way into or out of a shared file.
    Opening opening;

    /// Whether any pair has two different sides. Such a deck deals pairs only.
    [[nodiscard]] bool isTwoSided() const;
    /// Whether at least half of its entries have a picture.
    [[nodiscard]] bool isOfPictures() const;
    /// Whether the deck came from a shared file and has not been edited since.
    [[nodiscard]] bool isAsReceived() const;
    /// The keys of all its pictures and sounds, to be read or changed.
    [[nodiscard]] QList<MediaKey*> media();
    [[nodiscard]] bool canPairWithNames() const;
    /// The deck with each pair of like pictures or emoji turned into the picture and its name.
    [[nodiscard]] Deck pairedWithNames() const;
    /// The deck with nothing on each front but its sound, or else Side::voice. Where the fronts are silent
    /// pictures, it is their words that are heard.
    [[nodiscard]] Deck withFrontsHeard() const;

    /// Empty unless there are two or more. Numbered parts are sorted, and others keep the deck's order.
    [[nodiscard]] QList<DeckPart> parts() const;
    /// The deck with these parts alone, and named for them, or all of it if it has none of them. It has an
    /// origin of its own, so that a file of it never replaces the whole.
    [[nodiscard]] Deck excerpt(const QStringList& names) const;

    /// Up to `count` entries, taken in `order`. An entry is passed over if it looks or sounds like one
    /// already taken, so that cards which seem the same always match. Two photos of one name are told apart
    /// by a number.
    [[nodiscard]] QList<Entry> draw(const std::vector<int>& order, int count) const;
    /// How many entries draw() can be expected to find, up to the largest board's.
    [[nodiscard]] int mostPairs() const;
};

struct FoundParts {
    QStringList names;
    /// A sentence, set if one was not found.
    QString problem;
};

/// Finds parts as they were typed: in any letter case, and "Unit 3" also by its number.
[[nodiscard]] FoundParts findParts(const Deck& deck, const QStringList& typed);

/// Puts the text on one line, and cuts it to the limit.
[[nodiscard]] QString partName(const QString& text);
/// The chosen parts' titles as one text, such as "Unit 3, Unit 4".
[[nodiscard]] QString partTitles(const QStringList& names);

/// The Edition::origin of a deck that is made in a library.
[[nodiscard]] QString originOf(const DeckId& id);
/// The Edition::origin of a deck that is shared straight from its source files. Empty if it has none.
[[nodiscard]] QString originOfPaths(const Provenance& source);

/// Whether a side's text or name is within the limit.
[[nodiscard]] bool fitsOnACard(const QString& text);

/// Puts the text on one line, and cuts it so that it still fits on a card with a number added.
[[nodiscard]] QString shortName(const QString& text);

/// The texts, names and files by which a player could mistake this entry's cards for another's.
[[nodiscard]] QSet<QString> appearancesOf(const Entry& entry);

/// Tells pairs of photos that have one name apart by a number.
void numberPhotosOfOneName(QList<Entry>& entries);

/// For each entry, the index of another that cannot be dealt with it, or -1.
[[nodiscard]] QList<qsizetype> clashesAmong(const QList<Entry>& entries);

/// Deck::mostPairs(), of a deck and of each of its parts. Zero means that it is not known.
struct DeckCapacity {
    int whole = 0;
    QHash<QString, int> ofPart;

    [[nodiscard]] static DeckCapacity of(const Deck& deck);
    /// The largest board that Deck::excerpt() can fill, unless these parts repeat each other.
    [[nodiscard]] int in(const QStringList& names) const;
};

/// What a list of decks shows of one deck, without holding all its cards.
struct DeckSummary {
    DeckId id;
    QString title;
    QString credits;
    qsizetype entries = 0;
    bool isTwoSided = false;
    bool canPairWithNames = false;
    /// Up to four sides from all over the deck, in whole pairs if it is two-sided.
    QList<Side> sample;
    QList<DeckPart> parts;
    /// When it was last changed, as in Edition.
    qint64 date = 0;

    /// Whether its cards are pictures that need no reading.
    [[nodiscard]] bool isOfPictures() const {
        return !sample.isEmpty() && std::ranges::all_of(sample, &Side::isPictorial);
    }

    [[nodiscard]] static DeckSummary of(const Deck& deck);
};

} // namespace memorygame
