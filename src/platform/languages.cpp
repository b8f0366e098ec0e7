#include "memorygame/platform/languages.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

constexpr std::array allLanguages{
    Language{"en", "English", "en_GB"},      Language{"de", "Deutsch", "de_DE"},
    Language{"es", "Español", "es_ES"},      Language{"fr", "Français", "fr_FR"},
    Language{"pt_BR", "Português", "pt_BR"}, Language{"uk", "Українська", "uk_UA"},
    Language{"ar", "العربية", "ar_AE"},      Language{"zh_CN", "简体中文", "zh_CN"},
};

void installTranslation(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QLocale Language::locale() const {
    const QLocale usual(usualLocale);
    const QLocale system;
    return system.language() == usual.language() && system.zeroDigit() == "0" ? system : usual;
}

QString Language::translation() const {
    return QString(":/translations/memory-game_%1.qm").arg(code);
}

std::span<const Language> languages() {
    return allLanguages;
}

const Language* findLanguage(const QString& code) {
    const auto languageOf = [](QString text) { return text.replace('-', '_').section('_', 0, 0).toLower(); };
    const auto found = std::ranges::find(languages(), languageOf(code),
                                         [&](const Language& language) { return languageOf(language.code); });
    return found == languages().end() ? nullptr : &*found;
}

const Language& systemLanguage() {
    for (const QString& code : QLocale::system().uiLanguages()) {
        if (const Language* language = findLanguage(code))
            return *language;
    }
    return languages().front();
}

const Language& languageOrSystems(const QString& code) {
    const Language* language = findLanguage(code);
    return language ? *language : systemLanguage();
}

const Language& gameLanguage() {
    //: The code of the language of this translation, as in the name of its file.
    const Language* language = findLanguage(QCoreApplication::translate("Language", "en"));
    return language ? *language : languages().front();
}

void useLanguage(const Language& language) {
    const auto installed =
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
    if (!installed.isEmpty() && &language == &gameLanguage())
        return;
    for (QTranslator* translator : installed) {
        QCoreApplication::removeTranslator(translator);
        delete translator;
    }
    installTranslation(language.translation());
    if (&language != &languages().front())
        installTranslation(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language.code +
                           ".qm");
    QGuiApplication::setApplicationDisplayName(QCoreApplication::translate("Language", "Memory Game"));
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        QGuiApplication::setLayoutDirection(language.locale().textDirection());
}

QString languageName(QLocale::Language language) {
    const QLocale locale(language);
    if (&gameLanguage() == &languages().front() || locale.language() != language)
        return QLocale::languageToString(language);
    if (const Language* ours = findLanguage(locale.name()))
        return ours->ownName;
    const QString name = locale.nativeLanguageName();
    return name.isEmpty() ? QLocale::languageToString(language) : locale.toUpper(name.left(1)) + name.mid(1);
}

} // namespace memorygame
