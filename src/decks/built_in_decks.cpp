#include "memorygame/decks/built_in_decks.h"

#include <QCoreApplication>
#include <QFile>

#include <array>

namespace memorygame {
namespace {

struct BuiltIn {
    const char* id;
    const char* title;
    Face::Kind kind;
    bool listed;
};

using enum Face::Kind;

constexpr std::array table{
    BuiltIn{"classic", QT_TRANSLATE_NOOP("BuiltInDeck", "Classic"), Emoji, false},
    BuiltIn{"one-to-eighteen", QT_TRANSLATE_NOOP("BuiltInDeck", "1 to 18"), Text, false},
    BuiltIn{"mixed", QT_TRANSLATE_NOOP("BuiltInDeck", "Mixed"), Emoji, false},
    BuiltIn{"animals", QT_TRANSLATE_NOOP("BuiltInDeck", "Animals"), Emoji, true},
    BuiltIn{"food", QT_TRANSLATE_NOOP("BuiltInDeck", "Food"), Emoji, true},
    BuiltIn{"nature", QT_TRANSLATE_NOOP("BuiltInDeck", "Nature"), Emoji, true},
    BuiltIn{"travel", QT_TRANSLATE_NOOP("BuiltInDeck", "Travel"), Emoji, true},
    BuiltIn{"numbers", QT_TRANSLATE_NOOP("BuiltInDeck", "Numbers"), Text, true},
    BuiltIn{"letters", QT_TRANSLATE_NOOP("BuiltInDeck", "Letters"), Letter, true},
    BuiltIn{"sums", QT_TRANSLATE_NOOP("BuiltInDeck", "Sums"), Text, true},
};

/// "content" or "content|spoken name".
Face readFace(const QByteArray& field, Face::Kind kind) {
    const QByteArrayList parts = field.split('|');
    return {kind, QString::fromUtf8(parts.first()), QCoreApplication::translate("CardName", parts.last())};
}

/// A line is one face, or two with a tab between them. Deal numbers depend on the order of the lines.
Deck load(const BuiltIn& builtIn) {
    Deck deck{.id = builtIn.id, .title = QCoreApplication::translate("BuiltInDeck", builtIn.title)};
    QFile file(":/decks/" + deck.id + ".txt");
    if (!file.open(QIODevice::ReadOnly))
        return deck;
    while (!file.atEnd()) {
        const QByteArrayList faces = file.readLine().trimmed().split('\t');
        deck.entries.append({readFace(faces.first(), builtIn.kind), readFace(faces.last(), builtIn.kind)});
    }
    return deck;
}

} // namespace

QList<Deck> listedBuiltInDecks() {
    QList<Deck> decks;
    for (const BuiltIn& builtIn : table) {
        if (builtIn.listed)
            decks.append(load(builtIn));
    }
    return decks;
}

std::optional<Deck> builtInDeck(const QString& id) {
    for (const BuiltIn& builtIn : table) {
        if (id == QLatin1String(builtIn.id))
            return load(builtIn);
    }
    return std::nullopt;
}

} // namespace memorygame
