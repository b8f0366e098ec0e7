#include "memorygame/import/list_header.h"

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

bool isCode(const QString& word) {
    return word.size() <= 3 &&
           std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 0x80; }) &&
           std::ranges::any_of(taughtLanguages(),
                               [&](const QStringList& names) { return names.contains(word); });
}

/// Maps names to codes: those of taughtLanguages(), and every language's English and native name.
QHash<QString, QString> languageCodes() {
    QHash<QString, QString> codes;
    for (int number = QLocale::C + 1; number <= QLocale::LastLanguage; ++number) {
        const auto language = static_cast<QLocale::Language>(number);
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
        {Heading::Back,
         "back,definition,answer,translation,rückseite,antwort,übersetzung,respuesta,traducción,verso,"
         "réponse,traduction,resposta,tradução,переклад"},
        {Heading::Side,
         "country,capital,capital "
         "city,state,expression,meaning,meanings,phrase,sentence,vocabulary,vocab,name,"
         "symbol,element,kanji,kana,hiragana,katakana,hanzi,character,simplified,traditional,verb,infinitive,"
         "source,target,side 1,side 2,side a,side b,prompt,response,words,description"},
        {Heading::Aside,
         "id,#,no.,nr,nr.,number,index,rank,frequency,level,lesson,unit,chapter,week,category,topic,tag,tags,"
         "type,pos,part of speech,gender,article,plural,reading,pronunciation,pinyin,romaji,ipa,note,notes,"
         "example,hint,audio,sound,image,picture,guid"}};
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

/// "it" and "es" are also words, so small letters need "en" beside them.
bool namesLanguagesByCode(const QStringList& fields) {
    QSet<QString> codes;
    for (const QString& field : fields) {
        if (isCode(folded(field)) && (field.isUpper() || fields.contains("en") || fields.contains("eng")))
            codes.insert(languageCodeOf(field));
    }
    return codes.size() >= 2;
}

bool isWordAboveNumbers(const QList<Row>& rows, qsizetype column) {
    const auto isNumber = [column](const Row& row) {
        bool ok = false;
        (void)row.fields.value(column).toDouble(&ok);
        return ok;
    };
    const QString word = rows.first().fields[column];
    return rows.size() > 2 &&
           (word == "#" || std::ranges::any_of(word, [](QChar letter) { return letter.isLetter(); })) &&
           std::ranges::none_of(word, [](QChar letter) { return letter.isDigit(); }) &&
           std::all_of(rows.begin() + 1, rows.end(), isNumber);
}

} // namespace

Heading headingOf(const QString& field) {
    static const QHash<QString, Heading> known = knownHeadings();
    const QString word = folded(field);
    if (known.contains(word))
        return known[word];
    return languageCodeOf(field).isEmpty() || isCode(word) ? Heading::Unknown : Heading::Language;
}

QString languageCodeOf(const QString& field) {
    static const QHash<QString, QString> codes = languageCodes();
    return codes.value(folded(field));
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

bool seemsToBeHeader(const QList<Row>& rows) {
    const QStringList& fields = rows.first().fields;
    QSet<QString> headings;
    QSet<Heading> kinds;
    for (qsizetype column = 0; column < fields.size(); ++column) {
        if (isWordAboveNumbers(rows, column))
            return true;
        if (const Heading heading = headingOf(fields[column]); heading != Heading::Unknown) {
            headings.insert(heading == Heading::Language ? languageCodeOf(fields[column])
                                                         : folded(fields[column]));
            kinds.insert(heading);
        }
    }
    // "question, Frage" is a word and its translation.
    const bool isTranslation = kinds == QSet{Heading::Front} || kinds == QSet{Heading::Back};
    return (headings.size() >= 2 && !isTranslation) || namesLanguagesByCode(fields);
}

} // namespace memorygame
