#pragma once

#include "memorygame/decks/shared_deck.h"

// The word list that the game writes, and reads back unchanged.

namespace memorygame {

/// CSV in UTF-8, with a header. A side without text is written as its name. A spreadsheet would take some
/// texts for formulas, and the game some for files or errors, so those get an apostrophe in front.
[[nodiscard]] QByteArray deckToCsv(const Deck& deck);

/// Writes deckToCsv(), with a note if pictures or sounds are left out.
[[nodiscard]] SharingResult writeOwnList(const Deck& deck, const QString& path);

/// What the header of such a list says, also after a spreadsheet has saved it again.
struct OwnHeader {
    Separator separator;
    DeckAbout about;

    /// Empty if the text does not begin with one.
    [[nodiscard]] static std::optional<OwnHeader> of(const QString& text);
};

/// Takes off the apostrophe that deckToCsv() may have put before the text.
[[nodiscard]] QString withoutGuard(const QString& text);

/// A sentence if the path is the deck's own source, which nothing may be written over. Otherwise empty.
[[nodiscard]] QString overwritingProblem(const Deck& deck, const QString& path);

} // namespace memorygame
