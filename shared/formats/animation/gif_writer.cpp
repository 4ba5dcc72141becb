#include "shared/formats/animation/gif_writer.hpp"

#include <cgif.h>
#include <fmt/core.h>

#include <bit>
#include <span>
#include <unordered_map>

#include "shared/base/limits.hpp"
#include "shared/formats/animation/sheet_packer.hpp"

namespace ledge {
namespace {

constexpr std::array<std::uint8_t Colour::*, 3> kGifChannels = {&Colour::r, &Colour::g, &Colour::b};

struct ColourGroup {
    std::span<Colour> colours;
    std::uint8_t Colour::* widest = &Colour::r;
    int spread = 0;  // in that channel

    explicit ColourGroup(std::span<Colour> members) : colours(members) {
        for (const auto channel : kGifChannels) {
            const auto [least, most] = std::minmax_element(colours.begin(), colours.end(),
                                                           [&](Colour a, Colour b) { return a.*channel < b.*channel; });
            if ((*most).*channel - (*least).*channel <= spread) continue;
            spread = (*most).*channel - (*least).*channel;
            widest = channel;
        }
    }
};

// Median cut. Up to 255 colours each get a group of their own.
std::vector<ColourGroup> group_colours(std::span<Colour> colours) {
    if (colours.empty()) return {};
    std::vector<ColourGroup> groups{ColourGroup(colours)};
    while (groups.size() < std::min<std::size_t>(colours.size(), 255)) {
        ColourGroup& loosest =
            *std::max_element(groups.begin(), groups.end(), [](auto& a, auto& b) { return a.spread < b.spread; });
        const std::span<Colour> members = loosest.colours;
        const std::size_t half = members.size() / 2;
        std::nth_element(members.begin(), members.begin() + static_cast<std::ptrdiff_t>(half), members.end(),
                         [channel = loosest.widest](Colour a, Colour b) { return a.*channel < b.*channel; });
        loosest = ColourGroup(members.first(half));
        groups.emplace_back(members.subspan(half));
    }
    return groups;
}

struct IndexedPicture {
    std::vector<std::uint8_t> palette{0, 0, 0};  // its first colour is transparent
    std::vector<std::uint8_t> pixels;
};

IndexedPicture indexed_for_gif(const Image& image) {
    const auto key = [](Colour colour) {
        return std::bit_cast<std::uint32_t>(Colour{colour.r, colour.g, colour.b, 255});
    };
    std::unordered_map<std::uint32_t, std::uint8_t> indexes;
    std::vector<Colour> colours;
    for (const Colour pixel : image.pixels) {
        if (pixel.a >= 128 && indexes.try_emplace(key(pixel)).second) colours.push_back(pixel);
    }
    IndexedPicture picture;
    for (const ColourGroup& group : group_colours(colours)) {
        for (const Colour colour : group.colours)
            indexes[key(colour)] = static_cast<std::uint8_t>(picture.palette.size() / 3);
        for (const auto channel : kGifChannels) {
            std::size_t sum = 0;
            for (const Colour colour : group.colours) sum += colour.*channel;
            picture.palette.push_back(static_cast<std::uint8_t>(sum / group.colours.size()));
        }
    }
    picture.pixels.reserve(image.pixels.size());
    for (const Colour pixel : image.pixels) picture.pixels.push_back(pixel.a >= 128 ? indexes[key(pixel)] : 0);
    return picture;
}

}  // namespace

std::string encode_gif(const std::vector<FramePicture>& pictures, bool loops, const std::string& file_name) {
    PixelRect stage;
    for (const FramePicture& picture : pictures) stage = stage.united(picture.extent());
    if (std::max(stage.width, stage.height) > kMaxImageSide ||
        stage.size().area() * std::ssize(pictures) > kMaxImagePixels * 4) {
        throw Error({file_name},
                    fmt::format("{} frames of {}x{} are too much for a GIF; export one sequence, or check the pivots",
                                pictures.size(), stage.width, stage.height));
    }
    std::string bytes;
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE | CGIF_ATTR_HAS_TRANSPARENCY |
                       (loops ? 0 : CGIF_ATTR_NO_LOOP);
    config.width = static_cast<std::uint16_t>(stage.width);
    config.height = static_cast<std::uint16_t>(stage.height);
    config.pContext = &bytes;
    config.pWriteFn = [](void* to, const std::uint8_t* data, std::size_t count) {
        static_cast<std::string*>(to)->append(data, data + count);
        return 0;
    };
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    int owed = 0;  // milliseconds
    for (const FramePicture& picture : pictures) {
        Image canvas(stage.size());
        copy_pixels(*picture.image, picture.art.region, canvas,
                    picture.art.placed(picture.facing).origin() - stage.origin(), picture.facing < 0);
        IndexedPicture indexed = indexed_for_gif(canvas);
        CGIF_FrameConfig frame{};
        frame.pLocalPalette = indexed.palette.data();
        frame.numLocalPaletteEntries = static_cast<std::uint16_t>(indexed.palette.size() / 3);
        frame.pImageData = indexed.pixels.data();
        frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
        frame.delay = static_cast<std::uint16_t>(std::clamp((owed + picture.duration + 5) / 10, 2, UINT16_MAX));
        owed = std::clamp(owed + picture.duration - frame.delay * 10, -20, 20);
        if (!gif || cgif_addframe(gif.get(), &frame) != CGIF_OK) break;
    }
    if (!gif || cgif_close(gif.release()) != CGIF_OK)
        throw Error({file_name}, "the GIF could not be made; export fewer frames");
    return bytes;
}

}  // namespace ledge
