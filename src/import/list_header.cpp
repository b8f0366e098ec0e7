#include "memorygame/import/list_header.h"

#include "memorygame/import/column_guess.h"

#include <QHash>
#include <QLocale>
#include <QSet>

#include <algorithm>

namespace memorygame {
namespace {

QString folded(const QString& field) {
    constexpr qsizetype longestHeading = 40;
    return field.left(longestHeading).normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The languages that are most taught, each by its code, its long code, and its names in German, Spanish,
/// French, Italian, Portuguese, Ukrainian, Arabic and Chinese.
const QList<QStringList>& taughtLanguages() {
    static const QList<QStringList> languages = [] {
        const QString lines = R"(
en eng englisch inglés anglais inglese inglês англійська الإنجليزية إنجليزي 英语 英文
de deu ger alemán allemand tedesco alemão німецька الألمانية ألماني 德语
es spa spanisch español espagnol spagnolo espanhol іспанська الإسبانية إسباني 西班牙语
fr fra französisch francés français francese francês французька الفرنسية فرنسي 法语
pt por portugiesisch portugués portugais portoghese português португальська البرتغالية 葡萄牙语
uk ukr ukrainisch ucraniano ukrainien ucraino українська الأوكرانية 乌克兰语
ar ara arabisch árabe arabe arabo арабська العربية عربي 阿拉伯语
zh zho chinesisch chino chinois cinese chinês китайська الصينية 中文 汉语 mandarin
it ita italienisch italiano italien італійська الإيطالية 意大利语
ru rus russisch ruso russe russo російська الروسية 俄语
ja jpn japanisch japonés japonais giapponese japonês японська اليابانية 日语
la lat latein latín latino latim латина اللاتينية 拉丁语
tr tur türkisch turco turc турецька التركية 土耳其语
pl pol polnisch polaco polonais polacco polonês польська البولندية 波兰语
nl nld niederländisch neerlandés néerlandais olandese holandês
ko kor koreanisch coreano coréen 韩语
sv swe schwedisch
ro ron rumänisch
nb nor norwegian
fa fas farsi)";
        QList<QStringList> split;
        for (const QString& line : lines.trimmed().split('\n'))
            split.append(line.split(' '));
        return split;
    }();
    return languages;
}

bool isCode(const QString& field) {
    const auto isAscii = [](QChar letter) { return letter.unicode() < 0x80; };
    return field.size() <= 3 && std::ranges::all_of(field, isAscii) && !languageCodeOf(field).isEmpty();
}

/// Maps names to codes: those of taughtLanguages(), and every language's English and native name.
QHash<QString, QString> languageCodes() {
    QHash<QString, QString> codes;
    for (int number = QLocale::C + 1; number <= QLocale::LastLanguage; ++number) {
        const auto language = static_cast<QLocale::Language>(number);
        if (QLocale::languageToCode(language).size() != 2) // the rarest have names such as Fur
            continue;
        codes.insert(folded(QLocale::languageToString(language)), QLocale::languageToCode(language));
        if (const QLocale locale(language); locale.language() == language)
            codes.insert(folded(locale.nativeLanguageName()), QLocale::languageToCode(language));
    }
    for (const QStringList& names : taughtLanguages()) {
        for (const QString& name : names)
            codes.insert(name, names.first());
    }
    codes.remove(QString());
    return codes;
}

QHash<QString, Heading> knownHeadings() {
    const QList<std::pair<Heading, QString>> lists{
        {Heading::Front,
         "front,term,question,word,vorderseite,frage,begriff,pregunta,término,recto,pergunta"},
        {Heading::Back, "back,definition,answer,translation,meaning,rückseite,antwort,übersetzung,respuesta,"
                        "traducción,verso,"
                        "réponse,traduction,resposta,tradução,переклад"},
        {Heading::Part, "part,unit,lesson,chapter,week"},
        {Heading::Other, "country,capital,state,name,symbol,element,verb,phrase,source,target"}};
    QHash<QString, Heading> headings;
    for (const auto& [heading, words] : lists) {
        for (const QString& word : words.split(','))
            headings.insert(word, heading);
    }
    return headings;
}

qsizetype indexOf(const QStringList& fields, Heading heading, qsizetype from = 0) {
    const auto found = std::find_if(fields.begin() + from, fields.end(),
                                    [&](const QString& field) { return headingOf(field) == heading; });
    return found == fields.end() ? -1 : found - fields.begin();
}

/// "question, Frage" and "French, Französisch" are a word and its translation, and "it, es" may be.
HeaderOdds oddsByWords(const QStringList& fields) {
    QSet<QString> meanings;
    QSet<QString> codes;
    bool namesLanguage = false;
    for (const QString& field : fields) {
        const Heading heading = headingOf(field);
        if (isCode(field))
            codes.insert(languageCodeOf(field));
        else if (heading != Heading::Unknown)
            meanings.insert(heading == Heading::Other
                                ? folded(field)
                                : languageCodeOf(field) + QChar(static_cast<int>(heading)));
        namesLanguage |= heading == Heading::Language && !field.front().isLower();
    }
    const bool isTranslation =
        fields.size() == 2 && headingOf(fields[0]) == headingOf(fields[1]) && meanings.size() == 1;
    const bool codesAreSure = fields.size() > 2 || codes.contains("en") || fields.first().isUpper();
    const bool isOneEnough =
        fields.size() == 1 ? namesSide(fields.first()) : fields.size() > 2 && !meanings.isEmpty();
    if (!isTranslation &&
        (meanings.size() >= 2 || namesLanguage || isOneEnough || (codes.size() >= 2 && codesAreSure)))
        return HeaderOdds::Good;
    return codes.size() + meanings.size() > 0 ? HeaderOdds::Some : HeaderOdds::None;
}

/// Whether the heading is words above what has none, is in another script than all below, or stands above
/// a few values that it is not one of.
bool standsOut(const Column& column, bool isOneOfMany) {
    const quint64 own = scriptsOf(column.heading);
    quint64 inAny = 0;
    quint64 inAll = ~quint64{0};
    for (const QString& text : column.texts) {
        inAny |= scriptsOf(text);
        inAll &= scriptsOf(text);
    }
    const bool labelsFew = isOneOfMany && column.texts.size() == column.rows &&
                           column.distinct * 3 <= column.rows && !column.texts.contains(column.heading);
    return own != 0 && column.filled >= 2 &&
           (inAny == 0 || labelsFew || ((own & inAny) == 0 && inAll != 0 && column.filled >= 3));
}

/// Compares each cell of the first row with the column below it.
HeaderOdds oddsByShape(const Row& first, const QList<Column>& below) {
    qsizetype capitalised = 0;
    for (const Column& column : below) {
        const auto isSmall = [](const QString& text) { return text.front().isLower(); };
        if (!first.media.contains(column.index) && standsOut(column, below.size() > 2))
            return HeaderOdds::Good;
        if (column.heading.front().isUpper() && column.texts.size() >= 3 &&
            std::ranges::count_if(column.texts, isSmall) * 5 >= column.texts.size() * 4)
            ++capitalised;
    }
    if (capitalised == 0)
        return HeaderOdds::None;
    return capitalised == below.size() && below.size() > 1 ? HeaderOdds::Good : HeaderOdds::Some;
}

} // namespace

Heading headingOf(const QString& field) {
    static const QHash<QString, Heading> known = knownHeadings();
    const QString word = folded(field);
    if (known.contains(word))
        return known[word];
    return languageCodeOf(field).isEmpty() || isCode(field) ? Heading::Unknown : Heading::Language;
}

QString languageCodeOf(const QString& field) {
    static const QHash<QString, QString> codes = languageCodes();
    return codes.value(folded(field));
}

bool namesSide(const QString& heading) {
    return headingOf(heading) == Heading::Front || headingOf(heading) == Heading::Back ||
           !languageCodeOf(heading).isEmpty();
}

std::optional<Columns> headerColumns(const QStringList& fields) {
    Columns columns{indexOf(fields, Heading::Front), indexOf(fields, Heading::Back)};
    if (columns.front < 0 || columns.back < 0) {
        columns.front = indexOf(fields, Heading::Language);
        columns.back = indexOf(fields, Heading::Language, columns.front + 1);
        if (languageCodeOf(fields.value(columns.front)) == languageCodeOf(fields.value(columns.back)))
            return std::nullopt; // "French, Französisch" is a word and its translation
    }
    return columns.front >= 0 && columns.back >= 0 ? std::optional(columns) : std::nullopt;
}

HeaderOdds headerOdds(const QList<const Row*>& rows) {
    const Row& first = *rows.first();
    QList<const Row*> others = rows.mid(1);
    others.removeIf([&](const Row* row) { return row->fields == first.fields; }); // as on each printed page
    QList<Column> below;
    QStringList words;
    for (qsizetype index = 0; index < first.fields.size(); ++index) {
        if (!first.fields[index].isEmpty())
            words.append(below.emplace_back(Column::of(others, index, first.fields[index])).heading);
    }
    const auto comesAgain = [](const Column& column) {
        return column.texts.count(column.heading) * 4 > column.rows + 2;
    };
    if (words.isEmpty() || std::ranges::any_of(below, comesAgain))
        return HeaderOdds::None;
    if (headerColumns(words)) // in a list of the names of languages, it may yet be a card
        return !others.isEmpty() && headerColumns(others.first()->fields) ? HeaderOdds::Good
                                                                          : HeaderOdds::Sure;
    if (first.look != Row::Look::Plain && !others.isEmpty() && others.first()->look == Row::Look::Plain)
        return HeaderOdds::Good;
    return std::max(oddsByWords(words), oddsByShape(first, below));
}

} // namespace memorygame
