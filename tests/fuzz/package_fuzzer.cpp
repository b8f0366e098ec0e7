#include "fuzz/loose_archive.h"
#include "memorygame/import/anki_fields.h"
#include "memorygame/import/anki_media_index.h"
#include "memorygame/import/number_format.h"
#include "memorygame/import/package.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const ImportJob job;
    for (const Entry& entry : readPackage(LooseArchive(bytes), job).entries) {
        if (entry.front.isBlank() || entry.back.isBlank() || !fitsOnACard(entry.front.text))
            std::abort();
    }
    (void)ankiMediaFromProtobuf(bytes);
    const QString text = QString::fromUtf8(bytes.left(400));
    SourceRows notes{.rows = {{.fields = text.split('\f')}}, .headings = {"A", "B"}};
    readNoteFields(notes, {text, text});
    (void)formatText("a", text);
    for (const double value : {0.0, -1.5, 45000.75, 1e300})
        (void)formatNumber(value, text, false);
    return 0;
}
