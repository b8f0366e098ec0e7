#pragma once

#include "memorygame/decks/face.h"
#include "memorygame/decks/separated_rows.h"

#include <QList>
#include <QSet>

#include <optional>
#include <vector>

namespace memorygame {

/// The faces of one group of cards. They are equal unless the deck is two-faced.
struct Entry {
    Face front;
    Face back;

    [[nodiscard]] static Entry of(const Face& face) { return {face, face}; }
    bool operator==(const Entry&) const = default;
};

struct Deck {
    static constexpr int minEntries = 2;
    static constexpr int maxPictures = 2000;
    static constexpr int maxRows = 20'000;
    static constexpr int maxTextLength = 200;

    /// Stable: used in settings and stored games.
    QString id;
    QString title;
    QList<Entry> entries;
    /// For the player's own decks: the paths it was read from, and whether its cards have been changed since.
    QStringList sources;
    bool edited = false;
    /// For a word list whose separator the player chose.
    std::optional<Separator> separator;

    /// Whether any pair has two different faces. Such a deck deals pairs only.
    [[nodiscard]] bool isTwoFaced() const;
    [[nodiscard]] bool holds(Face::Kind kind) const;
    [[nodiscard]] bool canPairWithNames() const {
        return holds(Face::Kind::Emoji) || holds(Face::Kind::Picture);
    }
    /// The deck with each picture or emoji paired with its name.
    [[nodiscard]] Deck pairedWithNames() const;

    /// Up to `count` entries, taken in `order`. An entry is passed over if it looks or sounds like one
    /// already taken, so that cards which seem the same always match.
    [[nodiscard]] QList<Entry> draw(const std::vector<int>& order, int count) const;
};

/// Makes names distinct by numbering repeats: "cat", "cat 2".
class DistinctNames {
public:
    [[nodiscard]] QString take(const QString& wanted);

private:
    QSet<QString> m_taken;
};

} // namespace memorygame
