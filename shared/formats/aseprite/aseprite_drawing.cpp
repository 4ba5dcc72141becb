#include <fmt/core.h>

#include <cstring>
#include <set>
#include <tuple>

#include "shared/base/limits.hpp"
#include "shared/base/parallel.hpp"
#include "shared/formats/animation/sheet_packer.hpp"
#include "shared/formats/aseprite/aseprite_file.hpp"

namespace ledge {
namespace {

// What part of the canvas a cel covers. Nothing, for a tilemap whose tiles are not in the file.
PixelRect cel_area(const AsepriteFile& file, int layer, const AsepriteFile::Cel& cel) {
    Size unit{1, 1};
    if (cel.content->tiles) {
        const auto tiles = file.tilesets.find(file.layers[layer].tileset);
        unit = tiles == file.tilesets.end() ? Size{} : tiles->second.tile;
    }
    const auto side = [](std::int64_t count, int each) {
        return static_cast<int>(std::min<std::int64_t>(count * each, kMaxPixelCoordinate));
    };
    const PixelRect whole{cel.position.x, cel.position.y, side(cel.content->size.width, unit.width),
                          side(cel.content->size.height, unit.height)};
    return whole.clipped({0, 0, file.size.width, file.size.height});
}

class AsepritePainter {
public:
    AsepritePainter(const AsepriteFile& file, const AsepriteFile::Picture& picture) : file_(file), picture_(picture) {
        for (const auto& [layer, cel] : picture.cels) {
            // Each group that has something in it joins the one around it.
            for (int member = layer; member >= 0 && members_[group_of(member)].insert(order_of(member)).second;) {
                member = group_of(member);
            }
        }
    }

    Image paint(int group = -1) {
        Image canvas(file_.size);
        for (const auto& [order, z_index, index] : members_[group]) {
            const AsepriteFile::Layer& layer = file_.layers[index];
            if (!layer.group) {
                paint_cel(canvas, index, picture_.cels.at(index));
                continue;
            }
            const Image inside = paint(index);
            for (std::size_t at = 0; at < canvas.pixels.size(); ++at) {
                canvas.pixels[at] = blend_pixel(canvas.pixels[at], inside.pixels[at], layer.opacity, layer.blend);
            }
        }
        return canvas;
    }

    std::int64_t pixels_to_paint() const {
        std::int64_t count = file_.size.area() * static_cast<std::int64_t>(members_.size());
        for (const auto& [layer, cel] : picture_.cels) count += cel_area(file_, layer, cel).size().area();
        return count;
    }

private:
    using Order = std::tuple<int, int, int>;  // index + z-index, z-index, index

    int group_of(int layer) const { return file_.groups_blend ? file_.layers[layer].parent : -1; }

    Order order_of(int layer) const {
        const int z_index = file_.layers[layer].group ? 0 : picture_.cels.at(layer).z_index;
        return {layer + z_index, z_index, layer};
    }

    void paint_cel(Image& canvas, int index, const AsepriteFile::Cel& cel) const {
        const AsepriteFile::Layer& layer = file_.layers[index];
        const AsepriteFile::Content& content = *cel.content;
        const PixelRect area = cel_area(file_, index, cel);
        if (area.empty()) return;
        const AsepriteFile::Tiles* tiles = content.tiles ? &file_.tilesets.at(layer.tileset) : nullptr;
        const int opacity = scale_by(cel.opacity, layer.opacity);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const PixelPos at = PixelPos{x, y} - cel.position;
                const Colour source =
                    tiles != nullptr ? tile_colour(content, *tiles, at, layer)
                                     : colour_at(content.bytes, std::int64_t{at.y} * content.size.width + at.x, layer);
                canvas.at(x, y) = blend_pixel(canvas.at(x, y), source, opacity, layer.blend);
            }
        }
    }

    Colour tile_colour(const AsepriteFile::Content& map, const AsepriteFile::Tiles& tiles, PixelPos at,
                       const AsepriteFile::Layer& layer) const {
        const Size size = tiles.tile;
        std::uint32_t tile = 0;
        const std::int64_t cell = std::int64_t{at.y / size.height} * map.size.width + at.x / size.width;
        std::memcpy(&tile, map.bytes.data() + cell * sizeof tile, sizeof tile);
        const std::uint32_t id = tile & map.id_mask;
        int x = at.x % size.width;
        int y = at.y % size.height;
        if ((tile & map.x_flip) != 0) x = size.width - 1 - x;
        if ((tile & map.y_flip) != 0) y = size.height - 1 - y;
        if ((tile & map.diagonal_flip) != 0) std::swap(x, y);
        if (id >= tiles.count || x >= size.width || y >= size.height) return {};
        return colour_at(tiles.bytes, (std::int64_t{id} * size.height + y) * size.width + x, layer);
    }

    Colour colour_at(const std::string& bytes, std::int64_t index, const AsepriteFile::Layer& layer) const {
        const auto byte = [&](int offset) {
            return static_cast<std::uint8_t>(bytes[index * file_.pixel_bytes + offset]);
        };
        if (file_.pixel_bytes == 4) return {byte(0), byte(1), byte(2), byte(3)};
        if (file_.pixel_bytes == 2) return {byte(0), byte(0), byte(0), byte(1)};
        return byte(0) == file_.transparent_index && !layer.background ? Colour{} : (*picture_.palette)[byte(0)];
    }

    const AsepriteFile& file_;
    const AsepriteFile::Picture& picture_;
    std::map<int, std::set<Order>> members_;  // of each group that is drawn alone, and of the canvas as -1
};

void note_what_is_not_drawn(const AsepriteFile& file, const std::string& file_name, Notes& notes) {
    std::set<int> without_tiles;
    for (const AsepriteFile::Picture& picture : file.pictures) {
        for (const auto& [layer, cel] : picture.cels) {
            if (cel.content->tiles && !file.tilesets.contains(file.layers[layer].tileset)) without_tiles.insert(layer);
        }
    }
    for (const int layer : without_tiles) {
        notes.push_back(
            {Severity::Warning,
             {file_name},
             fmt::format("the tiles of the layer \"{}\" are in another file, so it is not drawn; embed them",
                         file.layers[layer].name)});
    }
    for (const AsepriteFile::Layer& layer : file.layers) {
        const std::string mode = undrawn_blend_name(layer.blend);
        if (!layer.shown || mode.empty()) continue;
        notes.push_back(
            {Severity::Warning,
             {file_name},
             fmt::format("the layer \"{}\" has the blend mode {}, which Ledge draws as Normal; merge it down",
                         layer.name, mode)});
    }
}

}  // namespace

SourceSheet draw_aseprite(const AsepriteFile& file, const std::string& file_name, Notes& notes) {
    constexpr std::int64_t kMostPainted = kMaxImagePixels * 8;  // linked cels cost the file nothing
    std::int64_t painted = 0;
    for (const AsepriteFile::Picture& picture : file.pictures)
        painted += AsepritePainter(file, picture).pixels_to_paint();
    if (painted > kMostPainted) {
        throw Error({file_name},
                    fmt::format("its layers pass the limit of {} pixels in all; merge some", kMostPainted));
    }
    note_what_is_not_drawn(file, file_name, notes);

    const PackedLayout layout = pack_sizes(std::vector<Size>(file.pictures.size(), file.size), 0, file_name);
    SourceSheet sheet{.image = Image(layout.size), .tags = file.tags, .slices = file.slices};
    const PixelRect canvas{0, 0, file.size.width, file.size.height};
    for (std::size_t index = 0; index < file.pictures.size(); ++index) {
        sheet.pictures.push_back({canvas.moved(layout.places[index]), canvas, file.pictures[index].duration});
    }
    parallel_for(file.pictures.size(), [&](std::size_t index) {
        copy_pixels(AsepritePainter(file, file.pictures[index]).paint(), canvas, sheet.image, layout.places[index]);
    });
    return sheet;
}

}  // namespace ledge
