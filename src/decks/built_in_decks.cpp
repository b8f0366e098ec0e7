#include "memorygame/decks/built_in_decks.h"

#include "memorygame/decks/same_pair.h"
#include "memorygame/media/built_in_sounds.h"
#include "memorygame/platform/languages.h"

#include <QCoreApplication>
#include <QFile>
#include <QMap>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <numeric>

namespace memorygame {
namespace {

struct BuiltIn {
    const char* id;
    const char* title;
    Side::Style style;
    bool listed;
};

using enum Side::Style;

constexpr std::array allBuiltIns{
    BuiltIn{"classic", QT_TRANSLATE_NOOP("BuiltInDeck", "Classic"), Emoji, false},
    BuiltIn{"one-to-eighteen", QT_TRANSLATE_NOOP("BuiltInDeck", "1 to 18"), Plain, false},
    BuiltIn{"mixed", QT_TRANSLATE_NOOP("BuiltInDeck", "Mixed"), Emoji, false},
    BuiltIn{"animals", QT_TRANSLATE_NOOP("BuiltInDeck", "Animals"), Emoji, true},
    BuiltIn{"food", QT_TRANSLATE_NOOP("BuiltInDeck", "Food"), Emoji, true},
    BuiltIn{"nature", QT_TRANSLATE_NOOP("BuiltInDeck", "Nature"), Emoji, true},
    BuiltIn{"travel", QT_TRANSLATE_NOOP("BuiltInDeck", "Travel"), Emoji, true},
    BuiltIn{"numbers", QT_TRANSLATE_NOOP("BuiltInDeck", "Numbers"), Plain, true},
    BuiltIn{"letters", QT_TRANSLATE_NOOP("BuiltInDeck", "Letters"), Letter, true},
    BuiltIn{"sums", QT_TRANSLATE_NOOP("BuiltInDeck", "Sums"), Plain, true},
    BuiltIn{"sounds", QT_TRANSLATE_NOOP("BuiltInDeck", "Sounds"), Plain, true},
};

/// "text", "text|spoken name" or "text|spoken name|built-in sound".
Side readSide(const QByteArray& field, Side::Style style) {
    const QStringList parts = QString::fromUtf8(field).split('|');
    return {.text = parts.first(),
            .name = parts.value(1, parts.first()),
            .sound = parts.size() > 2 ? builtInSoundKey(parts[2]) : MediaKey(),
            .style = style};
}

/// A line is one side, or two with a tab between them. Deal numbers and ids depend on the order of the lines.
Deck load(const BuiltIn& builtIn) {
    Deck deck{.id = DeckId(builtIn.id), .title = QCoreApplication::translate("BuiltInDeck", builtIn.title)};
    QFile file(":/decks/" + deck.id.text() + ".txt");
    if (!file.open(QIODevice::ReadOnly))
        return deck;
    while (!file.atEnd()) {
        const QByteArrayList sides = file.readLine().trimmed().split('\t');
        deck.entries.append({readSide(sides.first(), builtIn.style), readSide(sides.last(), builtIn.style),
                             EntryId(deck.entries.size() + 1)});
    }
    return deck;
}

Deck withNamesIn(const Language& language, Deck deck) {
    QTranslator translator;
    (void)translator.load(language.translation());
    for (Entry& entry : deck.entries) {
        const QString name = translator.translate("CardName", entry.front.name.toUtf8());
        entry.back = Side::ofText(name.isEmpty() ? entry.front.name : name);
    }
    deck.id = deck.id.inLanguage(language.code);
    deck.title = builtInTitle(deck.id);
    deck.about.backLanguage = language.code;
    return deck;
}

const BuiltIn* findBuiltIn(const DeckId& id) {
    for (const BuiltIn& builtIn : allBuiltIns) {
        const bool hasLanguage =
            id.language().isEmpty() || (builtIn.style == Emoji && findLanguage(id.language()));
        if (hasLanguage && id.inLanguage({}).text() == QLatin1String(builtIn.id))
            return &builtIn;
    }
    return nullptr;
}

/// Each emoji, with its names as keyOf() folds them.
QList<std::pair<Side, QStringList>> namedPictures() {
    QList<std::pair<Side, QStringList>> pictures;
    Deck all;
    for (const BuiltIn& builtIn : allBuiltIns) {
        for (const Entry& entry : builtIn.style == Emoji ? load(builtIn).entries : QList<Entry>()) {
            if (std::ranges::count(all.entries, entry.front, &Entry::front) == 0)
                pictures.append({all.entries.emplace_back(entry).front, {}});
        }
    }
    for (const Language& language : languages()) {
        const Deck named = withNamesIn(language, all);
        for (qsizetype index = 0; index < pictures.size(); ++index)
            pictures[index].second.append(keyOf(named.entries[index].back));
    }
    return pictures;
}

/// Lower is better. "der Hund" fits "Hund", and "hun" is on its way there.
std::optional<int> distanceOf(const QString& name, const QString& typed) {
    const auto hasWords = [](const QString& text, const QString& words) {
        return (' ' + text + ' ').contains(' ' + words + ' ');
    };
    if (name == typed || typed.isEmpty())
        return 0;
    if (hasWords(name, typed) || hasWords(QString(typed).replace('\'', ' '), name))
        return 1;
    if ((' ' + name).contains(' ' + typed))
        return 2;
    return name.contains(typed) && typed.toUtf8().size() > 2 ? std::optional(3) : std::nullopt;
}

} // namespace

QList<Side> findBuiltInPictures(const QString& words) {
    static const QList<std::pair<Side, QStringList>> pictures = namedPictures();
    const QString typed = words.trimmed().isEmpty() ? QString() : keyOf(Side::ofText(words));
    QMap<int, QList<Side>> byDistance;
    for (const auto& [picture, names] : pictures) {
        std::optional<int> best;
        for (const QString& name : names) {
            if (const std::optional<int> distance = distanceOf(name, typed))
                best = std::min(*distance, best.value_or(*distance));
        }
        if (best)
            byDistance[*best].append(translated(picture, DeckId("mixed")));
    }
    return std::accumulate(byDistance.cbegin(), byDistance.cend(), QList<Side>());
}

QList<DeckSummary> listedBuiltInDecks() {
    QList<DeckSummary> decks;
    for (const BuiltIn& builtIn : allBuiltIns) {
        if (builtIn.listed)
            decks.append(DeckSummary::of(load(builtIn)));
    }
    return decks;
}

std::optional<Deck> builtInDeck(const DeckId& id) {
    const BuiltIn* builtIn = findBuiltIn(id);
    if (!builtIn)
        return std::nullopt;
    const Language* language = findLanguage(id.language());
    return language ? withNamesIn(*language, load(*builtIn)) : load(*builtIn);
}

QString builtInTitle(const DeckId& id) {
    const BuiltIn* builtIn = findBuiltIn(id);
    if (!builtIn)
        return {};
    const QString title = QCoreApplication::translate("BuiltInDeck", builtIn->title);
    const Language* language = findLanguage(id.language());
    //: A deck, and the language of its words: "Animals (Deutsch)".
    return language ? QCoreApplication::translate("BuiltInDeck", "%1 (%2)").arg(title, language->ownName)
                    : title;
}

Side translated(Side side, const DeckId& deck) {
    if (deck.kind() != DeckId::Kind::BuiltIn || (!deck.language().isEmpty() && !side.isPictorial()))
        return side;
    const bool showsItsName = side == Side::ofText(side.name);
    side.name = QCoreApplication::translate("CardName", side.name.toUtf8());
    return showsItsName ? Side::ofText(side.name) : side;
}

Deck translated(Deck deck) {
    for (Entry& entry : deck.entries) {
        entry.front = translated(entry.front, deck.id);
        entry.back = translated(entry.back, deck.id);
    }
    return deck;
}

} // namespace memorygame
