// An .ase or .aseprite file, taken apart but not yet drawn.
#pragma once

#include <map>
#include <memory>

#include "shared/base/files.hpp"
#include "shared/formats/aseprite/blend.hpp"
#include "shared/formats/aseprite/source_sheet.hpp"

namespace ledge {

struct AsepriteFile {
    using Palette = std::array<Colour, 256>;

    struct Layer {
        std::string name;
        int parent = -1;
        bool group = false;
        bool shown = true;  // it and its groups are visible, and it is no reference layer
        bool background = false;
        BlendMode blend = BlendMode::Normal;
        int opacity = 255;
        std::uint32_t tileset = 0;
    };
    // Pixels in the file's own colour mode, or 32-bit tiles.
    struct Content {
        Size size;
        std::string bytes;
        bool tiles = false;
        std::uint32_t id_mask = 0;
        std::uint32_t x_flip = 0;
        std::uint32_t y_flip = 0;
        std::uint32_t diagonal_flip = 0;
    };
    struct Cel {
        PixelPos position;
        int opacity = 255;
        int z_index = 0;
        std::shared_ptr<const Content> content;  // linked cels share it
    };
    struct Picture {
        int duration = 0;
        std::map<int, Cel> cels;  // by layer
        Shared<Palette> palette;
    };
    struct Tiles {
        Size tile;
        std::uint32_t count = 0;
        std::string bytes;  // the tiles, one below the other
    };

    Size size;
    int pixel_bytes = 4;  // 4 for RGBA, 2 for grey with alpha, 1 for indexed
    int transparent_index = 0;
    bool groups_blend = false;  // a group is drawn alone first, and then blended as one layer
    std::vector<Layer> layers;
    std::vector<Picture> pictures;
    std::map<std::uint32_t, Tiles> tilesets;
    std::vector<FrameTag> tags;
    std::vector<Slice> slices;
};

// These throw Error for a broken file, or one past the limits.
AsepriteFile read_aseprite(const Path& file);
// The size of its frames. It unpacks nothing.
Size survey_aseprite(const Path& file);
AsepriteFile parse_aseprite(std::string_view bytes, const std::string& file_name);

// Draws the visible layers of every frame, and lays the frames out on one sheet. Notes name what is not drawn.
SourceSheet draw_aseprite(const AsepriteFile& file, const std::string& file_name, Notes& notes);

}  // namespace ledge
