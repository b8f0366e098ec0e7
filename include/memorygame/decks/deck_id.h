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

    /// For a deck of the player's that has none yet.
    [[nodiscard]] static DeckId makeOwn();
    [[nodiscard]] static DeckId giphy(const QString& phrase);

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool isOwn() const { return kind() == Kind::Own; }
    [[nodiscard]] bool isGiphy() const { return kind() == Kind::Giphy; }
    /// What a GIPHY deck searches for.
    [[nodiscard]] QString phrase() const;
    /// For a built-in deck whose pictures are paired with their names in a language, its code: "animals.de".
    [[nodiscard]] QString language() const;
    /// The same built-in deck in that language, or with an empty `code`, in none.
    [[nodiscard]] DeckId inLanguage(const QString& code) const;
    /// For Kind::Own, it is safe as the name of a folder.
    [[nodiscard]] const QString& text() const { return m_text; }

    bool operator==(const DeckId&) const = default;

private:
    QString m_text;
};

} // namespace memorygame
