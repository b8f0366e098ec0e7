#pragma once

#include <QString>

namespace memorygame {

/// Says which deck is meant, and where it comes from.
class DeckId {
public:
    enum class Kind { None, BuiltIn, Own, Giphy };

    static constexpr int maxPhraseLength = 50;

    DeckId() = default;
    /// Reads the form that settings, stored games and the command line use. Empty text is Kind::None.
    explicit DeckId(QString text) : m_text(std::move(text)) {}

    /// Makes a new id for one of the player's decks.
    [[nodiscard]] static DeckId makeOwn();
    [[nodiscard]] static DeckId giphy(const QString& phrase);

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool isOwn() const { return kind() == Kind::Own; }
    [[nodiscard]] bool isGiphy() const { return kind() == Kind::Giphy; }
    /// What a GIPHY deck searches for.
    [[nodiscard]] QString phrase() const;
    /// The language in which a built-in deck names its pictures: "de" for "animals.de". Usually empty.
    [[nodiscard]] QString language() const;
    /// The id of this built-in deck in that language, or in none if `code` is empty.
    [[nodiscard]] DeckId inLanguage(const QString& code) const;
    /// For Kind::Own, the text is safe as the name of a folder.
    [[nodiscard]] const QString& text() const { return m_text; }

    bool operator==(const DeckId&) const = default;

private:
    QString m_text;
};

} // namespace memorygame
