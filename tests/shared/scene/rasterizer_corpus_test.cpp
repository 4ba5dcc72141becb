// Ledge's pictures of real maps, against those of Tiled's own tmxrasterizer.
#include <cstring>

#include "shared/formats/tiled/tiled.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scratch.hpp"

namespace ledge {
namespace {

class RasterizerCorpus : public CorpusTest {
protected:
    // The most that any channel differs. Tiled draws the map as Ledge exports it, without the shapes that Ledge
    // leaves out of a picture.
    int difference(const Path& map) {
        Opened opened = imported_by(read_tiled, map);
        World& world = opened.project.worlds[0].edit();
        EntityStore(world.entities).for_each([&](const Entity& entity) {
            if (entity.tile.empty()) world.entities.erase(entity.id);
        });
        const Scratch scratch;
        exported_by(write_world_png, opened, scratch / "ledge.png");
        exported_by(write_tmx, opened, scratch / "map.tmx");
        output_of({"env", "QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", "tmxrasterizer", scratch / "map.tmx",
                   scratch / "tiled.png"});
        const Image ours = decode_image(read_file(scratch / "ledge.png"), "ledge.png");
        const Image theirs = decode_image(read_file(scratch / "tiled.png"), "tiled.png");
        if (ours.size != theirs.size) return 255;
        if (std::memcmp(ours.pixels.data(), theirs.pixels.data(), ours.pixels.size() * sizeof(Colour)) == 0) return 0;
        int most = 0;
        for (std::size_t index = 0; index < ours.pixels.size(); ++index) {
            const Colour a = ours.pixels[index];
            const Colour b = theirs.pixels[index];
            if (a.a == 0 && b.a == 0) continue;
            most = std::max({most, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        }
        return most;
    }
};

// Between them: flips, large tiles, offsets, opacity, tint, colour keys, image layers, and stretched and turned
// objects.
TEST_F(RasterizerCorpus, PicturesAgree) {
    for (const char* map :
         {"bevy_ecs_tiled/demo_platformer/demo.tmx", "pytiled_parser/layer_tests/all_layer_types/map.tmx",
          "pytiled_parser/layer_tests/infinite_map/map.tmx", "rs-tiled/tiled_flipped.tmx",
          "rs-tiled/tiled_image_layers.tmx", "rs-tiled/tiled_repeat.tmx", "rs-tiled/tiled_object_template.tmx",
          "tiled-examples/orthogonal-outside.tmx", "tiled-examples/perspective_walls.tmx",
          "tiled-examples/sewers.tmx"}) {
        EXPECT_EQ(difference(corpus("maps") / map), 0) << map;
    }
}

// Qt rounds a half either way, by the processor's estimate of a reciprocal.
TEST_F(RasterizerCorpus, LayeredTranslucentPixelsAreWithinOneLevel) {
    for (const char* map :
         {"tiled-examples/sticker-knight/map/sandbox.tmx", "tiled-examples/sticker-knight/map/sandbox2.tmx"}) {
        EXPECT_LE(difference(corpus("maps") / map), 1) << map;
    }
}

}  // namespace
}  // namespace ledge
