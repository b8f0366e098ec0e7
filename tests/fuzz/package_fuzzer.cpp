#include "memorygame/import/anki_media_index.h"
#include "memorygame/import/field_markup.h"
#include "memorygame/import/number_format.h"
#include "memorygame/import/package.h"

namespace {

using namespace memorygame;

/// Names and contents by turns, each ended by a form feed, so that mutations reach the parsers and not a
/// checksum.
class LooseArchive : public Archive {
public:
    explicit LooseArchive(const QByteArray& bytes) : m_parts(bytes.split('\f')) {}

    [[nodiscard]] qint64 fileCount() const override { return m_parts.size() / 2; }
    [[nodiscard]] File file(qint64 index) const override {
        return {m_parts[index * 2], m_parts[index * 2 + 1].size()};
    }

    [[nodiscard]] QString unpack(qint64 index, const ByteSink& sink) const override {
        sink(m_parts[index * 2 + 1]);
        return {};
    }

private:
    QByteArrayList m_parts;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const ImportJob job;
    for (const Entry& entry : readPackage(LooseArchive(bytes), job).entries) {
        if (entry.front.isBlank() || entry.back.isBlank() || !fitsOnACard(entry.front.text))
            std::abort();
    }
    (void)ankiMediaFromProtobuf(bytes);
    const QString text = QString::fromUtf8(bytes.left(400));
    (void)FieldMedia::of(text);
    for (const double value : {0.0, -1.5, 45000.75, 1e300})
        (void)formatNumber(value, text, false);
    return 0;
}
