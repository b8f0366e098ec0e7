#include "memorygame/import/other_formats.h"

#include "memorygame/platform/text.h"

#include <QRegularExpression>

#include <array>

namespace memorygame {
namespace {

struct OtherFormat {
    const char* name;
    const char* suffixes;
    /// Matches the start of such a file, and of no list.
    const char* start;
};

constexpr std::array otherFormats{
    OtherFormat{"HTML", "html htm xhtml", R"((?i)<!doctype html|<html[^>]*>\s*<|<table[^>]*>\s*<t)"},
    OtherFormat{"XML", "xml kvtml tmx xliff plist fods", R"(<\?xml|<\w[^<>]*>\s*\n\s*<\w)"},
    OtherFormat{"JSON", "json jsonl ndjson", R"((\[\s*)*\{\s*"[^"\n]*"\s*:|(\[\s*)+"[^"\n]*"\s*[,\]])"},
    OtherFormat{"YAML", "yaml yml", R"(%YAML)"},
    OtherFormat{"TOML", "toml", nullptr},
    OtherFormat{"SQL", "sql sqlite db", R"(SQLite format)"},
    OtherFormat{"JavaScript", "js", nullptr},
    OtherFormat{"LaTeX", "tex", R"(\\documentclass)"},
    OtherFormat{"PDF", "pdf", R"(%PDF-)"},
    OtherFormat{"RTF", "rtf", R"(\{\\rtf)"},
};

} // namespace

QString otherFormatProblem(const QByteArray& bytes, const QString& suffix) {
    constexpr qsizetype enoughToTell = 1000;
    const QString start = QString::fromUtf8(bytes.left(enoughToTell)).trimmed();
    // A download gives a web page when the site wants the user to sign in.
    const QString forWebPage =
        Text::tr("This file holds a web page in HTML. Copy its table and paste that into the game, or "
                 "download the file again, after signing in if the site asks.");
    for (const OtherFormat& format : otherFormats) {
        if (QString(format.suffixes).split(' ').contains(suffix) ||
            (format.start && start.contains(QRegularExpression(QString("\\A(?:%1)").arg(format.start)))))
            return &format == otherFormats.data()
                       ? forWebPage
                       : Text::tr(
                             "This is %1, and not a word list. Save the list as CSV UTF-8 and open that.")
                             .arg(format.name);
    }
    return {};
}

} // namespace memorygame
