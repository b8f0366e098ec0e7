#pragma once

#include "decks/entries.h"
#include "memorygame/decks/shared_deck.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/platform/plugins.h"
#include "support/pictures.h"
#include "support/text.h"

#include <QTemporaryDir>

namespace memorygame {

/// Two people's libraries, and the files that go between them.
class Libraries : public testing::Test {
protected:
    void SetUp() override {
        if (!loadPlugin(PluginId::Zip).object)
            GTEST_SKIP() << "built without libzip";
    }

    [[nodiscard]] QString share(const Deck& deck, const QString& name) const {
        return share(deck, name, teacher);
    }

    [[nodiscard]] QString share(const Deck& deck, const QString& name, const DeckLibrary& from) const {
        EXPECT_EQ(writeSharedDeck(deck, from, folder.filePath(name + ".memorydeck")).error, "");
        return folder.filePath(name + ".memorydeck");
    }

    [[nodiscard]] static DeckImport read(const QString& path, const DeckLibrary& library,
                                         const std::optional<ReadOptions>& readOptions = {}) {
        DeckImport import =
            DeckImport::read(library, {.paths = {path}, .readOptions = readOptions}, unwatched);
        EXPECT_EQ(import.reading.error, "");
        return import;
    }

    static Deck save(const Deck& deck, const DeckLibrary& library) {
        const DeckLibrary::Saved saved = library.save(deck);
        EXPECT_EQ(saved.error + saved.note, "");
        return saved.deck;
    }

    /// With the default answers.
    static Deck open(const QString& path, const DeckLibrary& library) {
        return save(read(path, library).result(), library);
    }

    QTemporaryDir folder;
    DeckLibrary teacher{folder.filePath("teacher")};
    DeckLibrary pupil{folder.filePath("pupil")};
};

} // namespace memorygame
