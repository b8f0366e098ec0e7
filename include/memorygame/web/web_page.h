#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/engine/types.h"

namespace memorygame {

inline constexpr QLatin1String pageSuffix(".html");

struct PageOptions {
    /// None for the whole deck.
    QStringList parts;
    Opening opening;
    /// The deal of the first game, or 0 for a random one.
    DealNumber deal = 0;
    bool smallPictures = false;
};

/// A deck as one HTML file that plays in any browser, in the game's language.
struct WebPage {
    /// What most mail services take.
    static constexpr qint64 mostBytesToMail = 25'000'000;

    QByteArray html;
    /// A sentence, set if there is no page.
    QString error;
    /// Whether the error is that the deck is too large.
    bool isTooLarge = false;
    /// What the page lacks, and why.
    QStringList notes;

    /// Slow, so call it in the background. A built-in deck must have been translated().
    [[nodiscard]] static WebPage of(const Deck& whole, const DeckLibrary& library, const PageOptions& options,
                                    const Progress& progress = unwatched);

    /// A sentence if the file is too large for most mail, or else nothing.
    [[nodiscard]] QString sizeWarning() const;
    /// Returns why it failed, as a sentence, or nothing.
    [[nodiscard]] QString write(const QString& path) const;
};

/// The page on which a device joins the room at this address and port. It holds nothing of any deck.
[[nodiscard]] QByteArray roomPage(const QString& host);

/// Why a file of this deck cannot open into this game, as a sentence, or nothing.
[[nodiscard]] QString openingProblem(const Deck& deck, const Opening& opening);

/// Tells the sender what tablets and phones do with such a file.
[[nodiscard]] QString attachmentAdvice();

} // namespace memorygame
