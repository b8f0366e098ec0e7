#include "memorygame/import/row.h"

#include "memorygame/decks/deck.h"
#include "memorygame/platform/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

/// The first of Unicode's noncharacters, which are set aside for a program's own use.
constexpr char16_t firstFlag = 0xFDD0;

bool isFlag(QChar sign) {
    return sign >= flagOf(Fault::Error) && sign <= flagOf(Fault::MissingFile);
}

} // namespace

QChar flagOf(Fault fault) {
    return QChar(firstFlag + static_cast<int>(fault));
}

QString noteOnFault(const QString& text) {
    const auto* flag = std::ranges::find_if(text, isFlag);
    if (flag == text.end())
        return {};
    switch (static_cast<Fault>(flag->unicode() - firstFlag)) {
    case Fault::Error:
        return Text::tr("Line %1 was skipped: a cell shows an error.");
    case Fault::NoResult:
        return Text::tr("Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a "
                        "spreadsheet and save it again.");
    case Fault::NumberFormat:
        return Text::tr("Line %1 was skipped: the game does not know a cell's number format. Copy the rows "
                        "and paste them into the game instead.");
    case Fault::Formula:
        return Text::tr("Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out "
                        "text that a card cannot show.");
    case Fault::Occlusion:
        return Text::tr("Line %1 was skipped: it is an image occlusion, which a card cannot show.");
    case Fault::MissingFile:
        break;
    }
    return Text::tr("Line %1 was skipped: its file is not in or below the list's folder.");
}

QString withoutFlags(QString text) {
    return text.removeIf(isFlag);
}

bool isErrorValue(const QString& text) {
    static const QRegularExpression error(
        R"(\A(#[¡¿]?[\p{Lu}/\d.]+[!?]|#\p{Lu}/\p{Lu}|#NV|#{3,}|Err:\d{3})\z)");
    return (text.startsWith('#') || text.startsWith("Err:")) && text.contains(error);
}

QString shifted(const QString& text, Shift shift) {
    const QStringView usual = u"0123456789+-−=()aehijklmnoprstuvxbcdfgwyz";
    const QStringView forms = shift == Shift::Raised ? u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛˣᵇᶜᵈᶠᵍʷʸᶻ"
                                                     : u"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
    if (shift == Shift::None || text.trimmed().isEmpty())
        return text;
    if (shift == Shift::Unshowable)
        return flagOf(Fault::Formula) + text;
    QString result;
    for (const QChar sign : text) {
        const qsizetype index = usual.first(forms.size()).indexOf(sign);
        if (index < 0 && !sign.isSpace() && !forms.contains(sign))
            return flagOf(Fault::Formula) + text;
        result += index < 0 ? sign : forms[index];
    }
    return result;
}

qsizetype Row::filledFields() const {
    qsizetype count = 0;
    for (qsizetype column = 0; column < fields.size(); ++column)
        count += has(column) ? 1 : 0;
    return count;
}

QString Row::key() const {
    return twinsAbove == 0 ? text() : text() + '\n' + QString::number(twinsAbove + 1);
}

QString Row::text() const {
    return withoutFlags(fields.join('\t')).trimmed().left(Deck::maxTextLength * qsizetype{2});
}

void Row::setText(qsizetype column, const QString& text) {
    // A sheet can have a million cells, and nearly all are clean already.
    const auto isUsual = [](QChar sign) { return sign.unicode() >= u' ' && sign.unicode() < 0x7F; };
    QString plain = text;
    if (!std::ranges::all_of(text, isUsual))
        plain = withPlainSpaces(text).removeIf(
            [](QChar sign) { return sign.unicode() < u' ' && !sign.isSpace(); });
    plain = plain.trimmed();
    if (column < 0 || column >= ReadOptions::maxColumns || plain.isEmpty())
        return;
    fields.resize(std::max(fields.size(), column + 1));
    fields[column] = plain;
}

void Row::setMedia(qsizetype column, const CellMedia& cell) {
    if (column < 0 || column >= ReadOptions::maxColumns || cell.isEmpty())
        return;
    fields.resize(std::max(fields.size(), column + 1));
    media.insert(column, cell);
}

QString withPlainSpaces(QString text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .remove(QChar::ByteOrderMark)
        .remove(u'\u200B');
}

} // namespace memorygame
