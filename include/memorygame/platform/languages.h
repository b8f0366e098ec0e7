#pragma once

#include <QLocale>

#include <span>

namespace memorygame {

/// One that the game speaks.
struct Language {
    /// As in settings, on the command line and in the name of its translation.
    const char* code;
    const char* ownName;
    /// Whose dates and numbers it has where the system's are in another language. All have the digits 0 to 9,
    /// as the cards do.
    const char* usualLocale;

    [[nodiscard]] QLocale locale() const;
    /// The file of its texts, for a QTranslator.
    [[nodiscard]] QString translation() const;
};

/// English is the first.
[[nodiscard]] std::span<const Language> languages();

/// By its language alone, so "es_MX" and "ES" both give Spanish. Null if the game does not speak it.
[[nodiscard]] const Language* findLanguage(const QString& code);

/// The first of the user's that the game speaks, or else English.
[[nodiscard]] const Language& systemLanguage();

[[nodiscard]] const Language& languageOrSystems(const QString& code);

[[nodiscard]] const Language& gameLanguage();

/// Sets the language of our texts and Qt's, and the direction of layouts. It leaves the default locale alone:
/// how a list is read, and the size of paper, do not depend on it.
void useLanguage(const Language& language);

/// Any language's name: in English if the game speaks that, and else its own.
[[nodiscard]] QString languageName(QLocale::Language language);

} // namespace memorygame
