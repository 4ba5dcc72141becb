#include "shared/formats/aseprite/aseprite_file.hpp"

#include <fmt/core.h>

#include "shared/base/limits.hpp"
#include "shared/formats/aseprite/aseprite_bytes.hpp"
#include "shared/formats/unpacker.hpp"

namespace ledge {
namespace {

constexpr std::int64_t kMaxAsepriteUnpackedBytes = std::int64_t{128} << 20;
constexpr std::size_t kMaxAsepriteLayers = 10'000;
constexpr int kMaxAsepriteCels = 500'000;

class AsepriteParser {
public:
    // A survey checks the limits, by the sizes that the file declares. It unpacks nothing and keeps next to nothing.
    enum class Pass : std::uint8_t { Survey, Read };
    AsepriteParser(Scanner&& bytes, Pass pass)
        : bytes_(bytes), file_name_(bytes.file_name()), surveying_(pass == Pass::Survey) {}

    AsepriteFile parse() {
        constexpr int kHeaderBytes = 128;
        AsepriteBytes in(bytes_);
        const std::string_view start = bytes_.ahead(kHeaderBytes);
        if (start.size() < 6 || start.substr(4, 2) != "\xE0\xA5") in.fail("this is not an Aseprite file");
        int frame_count = 0;
        in.read_part(kHeaderBytes, [&](AsepriteBytes& header) { frame_count = read_header(header); });
        for (; frame_count > 0; --frame_count) in.read_block([&](AsepriteBytes& frame) { read_frame(frame); });
        return std::move(file_);
    }

private:
    enum Chunk : std::uint16_t {
        OldPalette = 0x0004,
        OldestPalette = 0x0011,
        Layer = 0x2004,
        Cel = 0x2005,
        Tags = 0x2018,
        Palette = 0x2019,
        SliceKeys = 0x2022,
        Tileset = 0x2023,
    };
    enum CelKind : std::uint8_t { Raw, Linked, Compressed, Tilemap };

    int read_header(AsepriteBytes& in) {
        in.take(6);
        const int frame_count = in.word();
        file_.size = {in.word(), in.word()};
        const int depth = in.word();
        if (depth != 8 && depth != 16 && depth != 32) in.fail(fmt::format("{} bits a pixel is no colour mode", depth));
        if (file_.size.area() == 0) in.fail("its frames have no width or height");
        if (std::max(file_.size.width, file_.size.height) > kMaxImageSide ||
            file_.size.area() * frame_count > kMaxImagePixels) {
            throw Error({file_name_},
                        fmt::format("{} frames of {}x{} pass the limit of {} pixels a side and {} in all; "
                                    "crop the sprite or split it",
                                    frame_count, file_.size.width, file_.size.height, kMaxImageSide, kMaxImagePixels));
        }
        file_.pixel_bytes = depth / 8;
        const std::uint32_t flags = in.dword();
        layers_have_opacity_ = (flags & 1) != 0;
        file_.groups_blend = (flags & 2) != 0;
        speed_ = in.word();
        in.take(8);
        file_.transparent_index = in.byte();
        return frame_count;
    }

    void read_frame(AsepriteBytes& in) {
        if (in.word() != 0xF1FA) in.fail(fmt::format("frame {} is damaged", file_.pictures.size() + 1));
        const std::uint32_t old_count = in.word();
        const int duration = in.word();
        in.take(2);
        const std::uint32_t new_count = in.dword();
        file_.pictures.push_back({duration > 0 ? duration : speed_, {}, palette_});
        for (std::uint32_t left = new_count != 0 ? new_count : old_count; left > 0; --left) {
            if (++chunk_count_ > kMaxValues) in.fail(fmt::format("it passes the limit of {} chunks", kMaxValues));
            in.read_block([&](AsepriteBytes& chunk) { read_chunk(chunk); });
        }
        file_.pictures.back().palette = palette_;
    }

    void read_chunk(AsepriteBytes& in) {
        const int kind = in.word();
        if (surveying_ && kind != Layer && kind != Cel && kind != Tileset) return;
        switch (kind) {
            case OldPalette: return read_old_palette(in, 255);
            case OldestPalette: return read_old_palette(in, 63);
            case Layer: return read_layer(in);
            case Cel: return read_cel(in);
            case Tags: return read_tags(in);
            case Palette: return read_palette(in);
            case SliceKeys: return read_slice(in);
            case Tileset: return read_tileset(in);
            default: return;
        }
    }

    void read_old_palette(AsepriteBytes& in, int brightest) {
        if (has_new_palette_) return;
        const auto channel = [&] {
            return static_cast<std::uint8_t>(std::min(255, (in.byte() * 255 + brightest / 2) / brightest));
        };
        std::size_t index = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            index += in.byte();
            const int count = in.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
                const Colour colour{channel(), channel(), channel(), 255};
                if (index < palette_->size()) palette_.edit()[index] = colour;
            }
        }
    }

    void read_palette(AsepriteBytes& in) {
        has_new_palette_ = true;
        in.dword();
        const std::uint32_t first = in.dword();
        const std::uint32_t last = in.dword();
        in.take(8);
        for (std::size_t index = first; index <= last && index < palette_->size(); ++index) {
            const bool named = (in.word() & 1) != 0;
            palette_.edit()[index] = {in.byte(), in.byte(), in.byte(), in.byte()};
            if (named) in.text();
        }
    }

    void read_layer(AsepriteBytes& in) {
        constexpr int kVisible = 1;
        constexpr int kBackground = 8;
        constexpr int kReference = 64;
        const int flags = in.word();
        const int type = in.word();
        const std::size_t level = in.word();
        in.take(4);
        const int blend = in.word();
        const int opacity = in.byte();
        in.take(3);
        AsepriteFile::Layer layer{.name = in.text(), .group = type == 1, .background = (flags & kBackground) != 0};
        if (type == 2) layer.tileset = in.dword();
        if (layer.group ? file_.groups_blend : !layer.background) {
            layer.blend = static_cast<BlendMode>(blend);
            if (layers_have_opacity_) layer.opacity = opacity;
        }
        if (level > open_groups_.size())
            in.fail(fmt::format("the layer \"{}\" is in a group that is not there", layer.name));
        if (level > kMaxNesting || file_.layers.size() == kMaxAsepriteLayers) {
            throw Error({file_name_}, fmt::format("it passes the limit of {} layers, or of groups {} deep; merge some",
                                                  kMaxAsepriteLayers, kMaxNesting));
        }
        open_groups_.resize(level);
        layer.parent = level == 0 ? -1 : open_groups_.back();
        layer.shown = (flags & (kVisible | kReference)) == kVisible && (level == 0 || file_.layers[layer.parent].shown);
        if (layer.group) open_groups_.push_back(static_cast<int>(file_.layers.size()));
        if (surveying_) std::string().swap(layer.name);
        file_.layers.push_back(std::move(layer));
    }

    void read_cel(AsepriteBytes& in) {
        const int layer = in.word();
        AsepriteFile::Cel cel{.position = {in.signed_word(), in.signed_word()}, .opacity = in.byte()};
        const int kind = in.word();
        cel.z_index = in.signed_word();
        in.take(5);
        if (layer >= static_cast<int>(file_.layers.size())) in.fail("a cel is on a layer that is not there");
        if (!file_.layers[layer].shown || file_.layers[layer].group) return;
        if (++cel_count_ > kMaxAsepriteCels) {
            throw Error({file_name_},
                        fmt::format("it passes the limit of {} cels; merge some layers", kMaxAsepriteCels));
        }
        if (surveying_) {
            if (kind != Linked) read_content(in, kind);
            return;
        }
        if (kind == Linked) {
            const std::size_t frame = in.word();
            if (frame >= file_.pictures.size() || !file_.pictures[frame].cels.contains(layer)) {
                in.fail("a cel is linked to one that is not there");
            }
            cel.content = file_.pictures[frame].cels[layer].content;
        } else {
            cel.content = std::make_shared<const AsepriteFile::Content>(read_content(in, kind));
        }
        file_.pictures.back().cels[layer] = std::move(cel);
    }

    AsepriteFile::Content read_content(AsepriteBytes& in, int kind) {
        if (kind > Tilemap) in.fail(fmt::format("a cel is of the unknown kind {}", kind));
        AsepriteFile::Content content{.size = {in.word(), in.word()}, .tiles = kind == Tilemap};
        if (content.tiles) {
            if (in.word() != 32) in.fail("a tilemap's tiles are not of 32 bits");
            content.id_mask = in.dword();
            content.x_flip = in.dword();
            content.y_flip = in.dword();
            content.diagonal_flip = in.dword();
            in.take(10);
        }
        const std::int64_t length = content.size.area() * (content.tiles ? 4 : file_.pixel_bytes);
        content.bytes = read_pixels(in, length, kind != Raw);
        return content;
    }

    // Packed ones take all the rest of `in`.
    std::string read_pixels(AsepriteBytes& in, std::int64_t length, bool packed) {
        if (length == 0) return {};
        unpacked_bytes_ += length;
        if (unpacked_bytes_ > kMaxAsepriteUnpackedBytes) {
            throw Error({file_name_},
                        fmt::format("its visible cels unpack to more than the limit of {} MB; crop or split it",
                                    kMaxAsepriteUnpackedBytes >> 20));
        }
        std::string bytes;
        if (surveying_) return bytes;
        if (!packed) {
            bytes.reserve(length);
            while (std::ssize(bytes) < length) {
                bytes += in.take(std::min<std::size_t>(length - bytes.size(), Scanner::kPieceBytes));
            }
            return bytes;
        }
        bytes.resize(length);
        Unpacker unpacker(Packing::Zlib, [&] { return in.take_some(); });
        if (unpacker.read(bytes) < bytes.size() || unpacker.skip(0) > 0 || !unpacker.ended()) {
            in.fail(fmt::format("the pixels of frame {} are damaged", file_.pictures.size()));
        }
        return bytes;
    }

    void read_tags(AsepriteBytes& in) {
        const int count = in.word();
        in.take(8);
        for (int index = 0; index < count; ++index) {
            FrameTag tag{.from = in.word(), .to = in.word()};
            const std::size_t direction = in.byte();
            if (direction < kTagDirectionNames.size()) tag.direction = static_cast<TagDirection>(direction);
            tag.repeat = in.word();
            in.take(10);
            tag.name = in.text();
            file_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(AsepriteBytes& in) {
        const std::uint32_t count = in.dword();
        const std::uint32_t flags = in.dword();
        in.take(4);
        Slice slice{in.text()};
        if ((flags & 2) == 0) return;  // it has no pivot
        for (std::uint32_t index = 0; index < count; ++index) {
            Slice::Key key{std::max(0, in.pixels())};
            const PixelRect bounds{in.pixels(), in.pixels(), in.pixels(), in.pixels()};
            if ((flags & 1) != 0) in.take(16);  // the centre of a nine-patch
            const PixelPos pivot{in.pixels(), in.pixels()};
            if (!bounds.empty()) key.pivot = bounds.origin() + pivot;
            slice.keys.push_back(key);
        }
        file_.slices.push_back(std::move(slice));
    }

    void read_tileset(AsepriteBytes& in) {
        const std::uint32_t id = in.dword();
        const std::uint32_t flags = in.dword();
        AsepriteFile::Tiles tiles;
        tiles.count = in.dword();
        tiles.tile = {in.word(), in.word()};
        in.take(16);
        in.text();
        if ((flags & 1) != 0) in.take(8);  // names another file
        if ((flags & 2) == 0) return;
        if (tiles.tile.area() == 0 || tiles.tile.area() > kMaxImagePixels)
            in.fail("a tileset's tiles have no usable size");
        in.read_part(in.dword(), [&](AsepriteBytes& packed) {
            tiles.bytes = read_pixels(packed, tiles.tile.area() * tiles.count * file_.pixel_bytes, true);
        });
        if (!surveying_) file_.tilesets[id] = std::move(tiles);
    }

    Scanner& bytes_;
    const std::string& file_name_;
    bool surveying_;
    AsepriteFile file_;
    Shared<AsepriteFile::Palette> palette_;
    std::vector<int> open_groups_;
    std::int64_t unpacked_bytes_ = 0;
    int chunk_count_ = 0;
    int cel_count_ = 0;
    int speed_ = 0;
    bool layers_have_opacity_ = false;
    bool has_new_palette_ = false;
};

}  // namespace

AsepriteFile read_aseprite(const Path& file) {
    survey_aseprite(file);
    return AsepriteParser(Scanner(file, Scanner::As::Bytes), AsepriteParser::Pass::Read).parse();
}

Size survey_aseprite(const Path& file) {
    return AsepriteParser(Scanner(file, Scanner::As::Bytes), AsepriteParser::Pass::Survey).parse().size;
}

AsepriteFile parse_aseprite(std::string_view bytes, const std::string& file_name) {
    return AsepriteParser(Scanner(bytes, file_name), AsepriteParser::Pass::Read).parse();
}

}  // namespace ledge
