#include "memorygame/decks/import/list_header.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

namespace memorygame {
namespace {

QString folded(const QString& field) {
    constexpr qsizetype longestHeading = 40;
    return field.left(longestHeading).normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isFrontHeading(const QString& field) {
    static const QStringList names{"front", "term", "question", "word"};
    return names.contains(folded(field));
}

bool isBackHeading(const QString& field) {
    static const QStringList names{"back", "definition", "answer", "translation"};
    return names.contains(folded(field));
}

/// Every language in English and in itself, and those most taught in German, French, Spanish and Italian.
QSet<QString> languageNames() {
    const QStringList taught =
        QString("englisch französisch spanisch italienisch latein russisch türkisch "
                "anglais allemand espagnol italien français español inglés alemán francés "
                "inglese tedesco francese spagnolo mandarin norwegian farsi")
            .split(' ');
    QSet<QString> names(taught.begin(), taught.end());
    for (int code = QLocale::C + 1; code <= QLocale::LastLanguage; ++code) {
        const auto language = static_cast<QLocale::Language>(code);
        names.insert(folded(QLocale::languageToString(language)));
        names.insert(folded(QLocale(language).nativeLanguageName()));
    }
    names.remove(QString());
    return names;
}

bool isLanguageName(const QString& field) {
    static const QSet<QString> names = languageNames();
    return names.contains(folded(field));
}

qsizetype indexOf(const QStringList& fields, bool (*matches)(const QString&), qsizetype from = 0) {
    const auto found = std::find_if(fields.begin() + from, fields.end(), matches);
    return found == fields.end() ? -1 : found - fields.begin();
}

} // namespace

bool isHeading(const QString& field) {
    return isFrontHeading(field) || isBackHeading(field);
}

std::optional<Columns> headerColumns(const QStringList& fields) {
    Columns columns{indexOf(fields, isFrontHeading), indexOf(fields, isBackHeading)};
    if (columns.front < 0 || columns.back < 0) {
        columns.front = indexOf(fields, isLanguageName);
        columns.back = indexOf(fields, isLanguageName, columns.front + 1);
    }
    return columns.front >= 0 && columns.back >= 0 ? std::optional(columns) : std::nullopt;
}

} // namespace memorygame
