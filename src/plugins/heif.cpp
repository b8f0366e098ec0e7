#include "memorygame/media/heif_pictures.h"

#include <QColorSpace>
#include <QObject>

#include <libheif/heif.h>
#include <memory>

namespace memorygame {
namespace {

/// The main picture of a file, whose bytes must outlive it.
class HeifFile {
public:
    explicit HeifFile(const QByteArray& bytes) {
        heif_image_handle* handle = nullptr;
        if (heif_context_read_from_memory_without_copy(m_context.get(), bytes.constData(), bytes.size(),
                                                       nullptr)
                .code == heif_error_Ok)
            heif_context_get_primary_image_handle(m_context.get(), &handle);
        m_handle.reset(handle);
    }

    [[nodiscard]] QSize size() const {
        return m_handle ? QSize(heif_image_handle_get_width(m_handle.get()),
                                heif_image_handle_get_height(m_handle.get()))
                        : QSize();
    }

    [[nodiscard]] QImage decode() const {
        heif_image* image = nullptr;
        if (!m_handle || heif_decode_image(m_handle.get(), &image, heif_colorspace_RGB,
                                           heif_chroma_interleaved_RGBA, nullptr)
                                 .code != heif_error_Ok)
            return {};
        int stride = 0;
        uint8_t* pixels = heif_image_get_plane(image, heif_channel_interleaved, &stride);
        QImage decoded(
            pixels, heif_image_get_width(image, heif_channel_interleaved),
            heif_image_get_height(image, heif_channel_interleaved), stride, QImage::Format_RGBA8888,
            [](void* owner) { heif_image_release(static_cast<heif_image*>(owner)); }, image);
        decoded.setColorSpace(colourSpace());
        return decoded;
    }

private:
    [[nodiscard]] QColorSpace colourSpace() const {
        QByteArray profile(
            static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(m_handle.get())), 0);
        if (!profile.isEmpty() &&
            heif_image_handle_get_raw_color_profile(m_handle.get(), profile.data()).code == heif_error_Ok)
            return QColorSpace::fromIccProfile(profile);
        return {};
    }

    std::unique_ptr<heif_context, decltype(&heif_context_free)> m_context{heif_context_alloc(),
                                                                          heif_context_free};
    std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)> m_handle{
        nullptr, heif_image_handle_release};
};

} // namespace

class HeifPlugin : public QObject, public HeifPictures {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.HeifPictures/1")
    Q_INTERFACES(memorygame::HeifPictures)

public:
    // Never undone: by the time that a plugin is destroyed, libheif's own statics have gone.
    HeifPlugin() { heif_init(nullptr); }

    [[nodiscard]] QSize size(const QByteArray& bytes) const override { return HeifFile(bytes).size(); }
    [[nodiscard]] QImage read(const QByteArray& bytes) const override { return HeifFile(bytes).decode(); }
};

} // namespace memorygame

#include "heif.moc"
