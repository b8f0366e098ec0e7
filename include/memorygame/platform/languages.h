#pragma once

#include <QLocale>

#include <span>

namespace memorygame {

/// A language that the game is translated into.
struct Language {
    /// The code used in settings, on the command line and in the translation's file name.
    const char* code;
    const char* ownName;
    /// Formats dates and numbers when the system has another language. It uses 0 to 9, as the cards do.
    const char* usualLocale;

    [[nodiscard]] QLocale locale() const;
    /// The file to load into a QTranslator.
    [[nodiscard]] QString translation() const;
};

/// English comes first.
[[nodiscard]] std::span<const Language> languages();

/// Ignores region and case, so "es_MX" and "ES" both give Spanish. Null if there is no translation.
[[nodiscard]] const Language* findLanguage(const QString& code);

/// The user's most preferred language that has a translation, or else English.
[[nodiscard]] const Language& systemLanguage();

[[nodiscard]] const Language& languageOrSystems(const QString& code);

[[nodiscard]] const Language& gameLanguage();

/// Translates our texts and Qt's, and sets the layout direction. The default locale is left alone, so that
/// importing and the paper size do not change with the language.
void useLanguage(const Language& language);

/// Names any language: in English while the game is in English, otherwise in the language itself.
[[nodiscard]] QString languageName(QLocale::Language language);

} // namespace memorygame
