// Ledge's pictures of real maps, against those of Tiled's own tmxrasterizer.
#include <cstring>

#include "shared/formats/tiled/tiled.hpp"
#include "shared/scene/png_export.hpp"
#include "tests/support/conversion.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/process.hpp"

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
            most = std::max({most, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        }
        return most;
    }
};

TEST_F(RasterizerCorpus, PicturesAgree) {
    for (const Path& map : corpus_files("maps", ".tmx")) {
        if (read_text(map).find("orientation=\"orthogonal\"") == std::string::npos) continue;
        if (map.filename() == "forest.tmx") continue;  // its tiles are parts of images, which Tiled 1.8 cannot draw
        EXPECT_EQ(difference(map), 0) << map;
    }
}

}  // namespace
}  // namespace ledge
