#include "memorygame/import/word_list.h"

#include <QTemporaryDir>

#include <array>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    static const QTemporaryDir folder;
    static const std::array choices{
        ReadOptions(), ReadOptions{.encoding = "GBK", .partColumn = 2},
        ReadOptions{.separator = Separator{Separator::Text, "//"}, .removesHtml = true}, ReadOptions(),
        ReadOptions{.separator = Separator{Separator::Line}, .header = true, .columns = Columns{1, 0}}};
    const DeckSource source{.paths = size % 3 == 0 ? QStringList{folder.filePath("list.md")} : QStringList(),
                            .readOptions = choices.at(size % choices.size())};
    const Reading reading = readWordList(QByteArray(data, static_cast<qsizetype>(size)), {.source = source});
    for (const Entry& entry : reading.entries) {
        for (const QString& side : {entry.front.text, entry.back.text}) {
            if (side.isEmpty() || side.contains('\t') || side.toUcs4().size() > Deck::maxTextLength)
                std::abort();
        }
    }
    return 0;
}
