#include "import/libraries.h"

#include <QRandomGenerator>

// Three people edit, update, share and reopen at random. The model knows nothing of how decks are matched:
// each pair's words spell out which pair it is, and which list it was first written for.

namespace memorygame {
namespace {

/// Each letter four times, so that no two numbers are a slip apart.
QString spelt(int number) {
    QString letters;
    for (int place = 0; place < 3; ++place, number /= 26)
        letters += QString(4, QChar('a' + number % 26));
    return letters;
}

/// A side is its language, its pair, and one last letter in which slips are made.
Entry pairNumbered(int number) {
    return words("en" + spelt(number) + 'z', "deutsch" + spelt(number) + 'z');
}

QString pairOf(const Entry& entry) {
    EXPECT_EQ(entry.front.text.chopped(1).right(12), entry.back.text.chopped(1).right(12));
    return entry.front.text.chopped(1).right(12);
}

class Exchange : public Libraries, public testing::WithParamInterface<int> {
protected:
    struct DeckModel {
        int list = -1;
        QHash<EntryId, QString> everyPairWithId;
        /// By pair: texts that this player typed, and has not typed over or removed.
        QHash<QString, QStringList> typed;
        /// By the deck that sent them, the latest of its files that this has been made or updated from.
        QHash<QString, int> newestFile;
    };
    struct Home {
        DeckLibrary library;
        QString path;
        QList<Entry> rows;
        QHash<QString, DeckModel> decks;
    };
    struct File {
        QByteArray bytes;
        /// Empty if it may have been passed on unchanged.
        QString sender;
    };

    Entry newPair(int list) {
        listOfPair.insert(spelt(pairs), list);
        return pairNumbered(pairs++);
    }

    [[nodiscard]] int listOf(const Entry& entry) const { return listOfPair.value(pairOf(entry)); }
    int below(qsizetype end) { return random.bounded(static_cast<int>(end)); }
    void slip(Side& side) { side.name = side.text = side.text.chopped(1) + QChar(0x4E00 + slips++); }

    void changeList(Home& home) {
        QList<Entry>& rows = home.rows;
        const int change = rows.isEmpty() ? 0 : below(6);
        if (change == 0) {
            const int list = pairs;
            rows = {newPair(list), newPair(list), newPair(list), newPair(list), newPair(list)};
        } else if (change == 1) {
            rows.insert(below(rows.size()), newPair(listOf(rows.first())));
        } else if (change == 2 && rows.size() > 2) {
            rows.removeAt(below(rows.size()));
        } else if (change == 3) {
            std::ranges::transform(rows, rows.begin(), &Entry::swapped);
        } else {
            std::shuffle(rows.begin(), rows.end(), random);
            slip(below(2) == 0 ? rows.first().front : rows.first().back);
        }
        QString text;
        for (const Entry& row : std::as_const(rows))
            text += row.front.text + ',' + row.back.text + '\n';
        const DeckImport import = read(writeFile(home.path + ".csv", text.toUtf8()), home.library);
        const Deck saved = save(below(8) == 0 ? import.named("typed") : import.result(), home.library);
        if (below(8) == 0 && saved.id == import.stored.id && import.changesDeck()) {
            EXPECT_EQ(home.library.undo(saved).deck.entries, import.stored.entries);
        }
    }

    void edit(Home& home, Deck deck) {
        QHash<QString, QStringList>& typed = home.decks[deck.id.text()].typed;
        const int list = listOf(deck.entries.first());
        const int index = below(deck.entries.size());
        const int change = below(6);
        if (change == 0)
            deck.entries.insert(index, newPair(list));
        Entry& entry = deck.entries[index];
        typed.remove(pairOf(entry));
        if (change == 1) {
            const Entry other = newPair(list);
            entry = {other.front, other.back, entry.id};
        } else if (change == 2) {
            slip(entry.back);
        } else if (change == 3) {
            entry.front.name = QString("name %1").arg(slips++);
        }
        if (change < 4)
            typed[pairOf(entry)] = QStringList{change == 3 ? entry.front.name : entry.back.text};
        else if (change == 4 && deck.entries.size() > 2)
            deck.entries.removeAt(index);
        else
            entry = entry.swapped();
        save(deck, home.library);
    }

    /// Everything is downloaded to one path.
    void reopen(Home& home) {
        const int number = below(files.size());
        const DeckImport import =
            read(writeFile(home.path + ".memorydeck", files[number].bytes), home.library);
        const Deck saved = save(import.result(), home.library);
        const QString sender = files[number].sender;
        int& newest = home.decks[saved.id.text()].newestFile[sender];
        if (!sender.isEmpty() && (number < newest || sender == saved.id.text())) {
            EXPECT_EQ(saved.entries, import.stored.entries) << "an older file, or one's own";
        }
        newest = std::max(newest, number);
    }

    void step(Home& home) {
        const QList<Deck> decks = home.library.find([](const Deck&) { return true; });
        const int action = decks.isEmpty() ? 0 : below(files.isEmpty() ? 3 : 5);
        if (action == 0) {
            changeList(home);
        } else if (action > 2) {
            reopen(home);
        } else if (const Deck& deck = decks[below(std::min<qsizetype>(decks.size(), 3))]; action == 1) {
            edit(home, deck);
        } else {
            files.append({readFile(share(deck, "sent", home.library)),
                          deck.source.edition.origin.isEmpty() ? deck.id.text() : QString()});
        }
    }

    void check(const Deck& deck, DeckModel& model) const {
        QStringList texts;
        model.list = model.list < 0 ? listOf(deck.entries.first()) : model.list;
        for (const Entry& entry : deck.entries) {
            const QString pair = pairOf(entry);
            EXPECT_EQ(listOf(entry), model.list) << "unrelated decks have merged";
            EXPECT_EQ(model.everyPairWithId.value(entry.id, pair), pair) << "a record has moved";
            model.everyPairWithId.insert(entry.id, pair);
            texts << entry.front.name << entry.back.name << entry.front.text << entry.back.text;
        }
        for (const QStringList& typed : std::as_const(model.typed))
            EXPECT_THAT(texts, testing::IsSupersetOf(typed)) << "typed text is lost";
    }

    QRandomGenerator random{static_cast<quint32>(GetParam())};
    QHash<QString, int> listOfPair;
    QList<File> files;
    int pairs = 0;
    int slips = 0;
};

TEST_P(Exchange, LosesNoTypedTextMergesNoStrangersAndMovesNoRecord) {
    QList<Home> homes;
    for (const char* name : {"one", "two", "three"})
        homes.append({DeckLibrary(folder.filePath(name)), folder.filePath(name)});
    for (int number = 0; number < 150 && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        Home& home = homes[below(homes.size())];
        step(home);
        const QList<Deck> decks = home.library.find([](const Deck&) { return true; });
        for (const Deck& deck : decks)
            check(deck, home.decks[deck.id.text()]);
        EXPECT_EQ(decks.size(), home.decks.size()) << "a deck has gone";
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Exchange, testing::Range(1, 7));

} // namespace
} // namespace memorygame
