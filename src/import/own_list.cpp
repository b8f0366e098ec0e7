#include "memorygame/import/own_list.h"

#include "memorygame/import/row_media.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

bool needsGuard(const QString& text) {
    static const QRegularExpression special(R"(\A'*(\s*[=+@＝＋＠－-]|Front( \(.*\))?\z))");
    static const QRegularExpression guards("\\A'+");
    return text.contains(special) || looksLikeMediaFile(text) || isErrorValue(QString(text).remove(guards));
}

QString csvLine(QStringList fields) {
    for (QString& field : fields)
        field = '"' + field.replace('"', "\"\"") + '"';
    return fields.join(',') + "\r\n";
}

QString guarded(const QString& text) {
    return needsGuard(text) ? '\'' + text : text;
}

} // namespace

QByteArray deckToCsv(const Deck& deck) {
    const auto heading = [](const QString& side, const QString& language) {
        return language.isEmpty() ? side : side + " (" + language + ')';
    };
    const qsizetype width = deck.parts().isEmpty() ? 2 : 3;
    // Excel needs the byte order mark to tell UTF-8.
    QString text =
        QChar(QChar::ByteOrderMark) + csvLine(QStringList{heading("Front", deck.about.frontLanguage),
                                                          heading("Back", deck.about.backLanguage), "Part"}
                                                  .first(width));
    for (const Entry& entry : deck.entries)
        text += csvLine(
            QStringList{guarded(entry.front.words()), guarded(entry.back.words()), guarded(entry.part)}.first(
                width));
    return text.toUtf8();
}

SharingResult writeOwnList(const Deck& deck, const QString& path) {
    SharingResult result{disk::cannotWrite(path, disk::write(path, deckToCsv(deck)))};
    if (std::ranges::any_of(deck.entries, &Entry::hasMedia))
        result.notes.append(
            Text::tr("A list holds no pictures or sounds, so it has their names. A shared deck keeps them."));
    return result;
}

std::optional<OwnHeader> OwnHeader::of(const QString& text) {
    static const QRegularExpression header(
        R"re(\A"?Front(?: \(([\w-]+)\))?"?([,;\t])"?Back(?: \(([\w-]+)\))?"?(?:\2"?Part"?)?[\r\n])re");
    const QRegularExpressionMatch match = header.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return OwnHeader{separatorFromOption(match.captured(2)), {match.captured(1), match.captured(3)}};
}

QString withoutGuard(const QString& text) {
    return text.startsWith('\'') && needsGuard(text.sliced(1)) ? text.sliced(1) : text;
}

QString overwritingProblem(const Deck& deck, const QString& path) {
    const auto isIt = [file = QFileInfo(path)](const QString& source) {
        return file.exists() && QFileInfo(source) == file;
    };
    return std::ranges::any_of(deck.source.paths, isIt)
               ? Text::tr("The deck was made from this file, which may hold more. Choose another name.")
               : QString();
}

} // namespace memorygame
