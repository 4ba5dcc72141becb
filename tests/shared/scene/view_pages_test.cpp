#include "shared/scene/view_pages.hpp"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/swatch_scene.hpp"

namespace ledge {
namespace {

// Keeps the wrapping picture that a renderer keeps in a texture.
struct PagedView : SwatchScene {
    using SwatchScene::SwatchScene;
    PaintCaches caches;
    ViewPages pages;
    Image picture;

    // Returns how many texels were painted.
    std::int64_t show(PixelRect wanted, int level = 0) {
        const auto& painted = pages.update({scene, caches, images, assets}, images.revision(), wanted, level);
        if (picture.size != pages.size()) picture = Image(pages.size());
        std::int64_t total = 0;
        for (const Surface& part : painted) {
            for (int y = part.area.y; y < part.area.bottom(); ++y) {
                std::copy_n(&part.at(part.area.x, y), part.area.width, &at(part.area.x, y));
            }
            total += part.area.size().area();
        }
        return total;
    }
    Colour& at(int x, int y) { return picture.at(floor_mod(x, picture.size.width), floor_mod(y, picture.size.height)); }

    bool is_as_if_fresh(PixelRect wanted, int level) {
        Image fresh(wanted.size());
        ScenePainter(scene, caches, images, assets).paint({fresh.pixels.data(), wanted, level});
        for (int y = 0; y < wanted.height; ++y) {
            for (int x = 0; x < wanted.width; ++x) {
                if (fresh.at(x, y) != at(wanted.x + x, wanted.y + y)) return false;
            }
        }
        return true;
    }
};

TEST(ViewPages, AnUnchangedViewPaintsNothing) {
    PagedView view({3, 3});
    view.fill(view.kRedTile);
    EXPECT_GT(view.show({0, 0, 640, 384}), 0);
    EXPECT_EQ(view.show({0, 0, 640, 384}), 0);
}

TEST(ViewPages, WorkFollowsTheViewAndNotTheWorld) {
    const auto work_in = [](Size screens) {
        PagedView view(screens);
        view.fill(view.kRedTile);
        const std::int64_t first = view.show({0, 0, 1280, 384});
        const std::int64_t pan = view.show({10, 0, 1280, 384});
        view.put({3, 3}, view.kGreenTile);
        return std::array{first, pan, view.show({10, 0, 1280, 384})};
    };
    const auto small = work_in({5, 2});
    EXPECT_EQ(small, work_in({100, 100}));
    EXPECT_LT(small[1], small[0] / 10);
    EXPECT_LE(small[2], 48 * 48);  // the tile and those around it
}

TEST(ViewPages, AnAnimatedTileIsPaintedAgainOnlyWhenItsFrameChanges) {
    PagedView view;
    view.put({0, 0}, view.kBlinkingTile);
    view.show({0, 0, 320, 192});
    EXPECT_EQ(view.pages.steady_until(), 100);
    view.scene.time = 0.05;
    EXPECT_EQ(view.show({0, 0, 320, 192}), 0);
    view.scene.time = 0.15;
    EXPECT_GT(view.show({0, 0, 320, 192}), 0);
    EXPECT_EQ(view.at(0, 0), view.kGreen);
    view.show({0, 128, 320, 64});
    EXPECT_EQ(view.pages.steady_until(), TimeSpan::kNever);
}

TEST(ViewPages, AFullWorldHasNoGapsAtAnyLevel) {
    PagedView view({40, 40});
    view.fill(view.kGreenTile);
    for (int level = 0; level <= 12; ++level) {
        const PixelRect inside = texels_of({0, 0, 12800, 7680}, level).clipped({0, 0, 200, 200});
        view.show(inside, level);
        for (int y = 0; y < inside.height; ++y) {
            for (int x = 0; x < inside.width; ++x) ASSERT_EQ(view.at(x, y), view.kGreen) << level;
        }
    }
}

TEST(ViewPages, AfterAnyEditsAndPansItShowsWhatAFreshViewWould) {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (const int level : {0, 2, 4, 5, 9, 11}) {
        PagedView view({4, 4});
        view.scene.screen_colour = {9, 9, 9, 255};
        view.scene.project.edit_tileset(1).offset = {-20, 9};
        PixelRect wanted{-30, -20, 400, 260};
        for (int round = 0; round < 150; ++round) {
            const Vec2 place{1.0 * below(700), 1.0 * below(500)};
            const EntityId id = 1 + below(4);
            const Cell tile = Cell::of(1, below(4));
            switch (below(8)) {
                case 0: view.put({below(45), below(30)}, tile); break;
                case 1:
                    view.world().put(
                        {.id = id, .layer = 2, .position = place, .size = {40, 20}, .rotation = place.x, .tile = tile});
                    break;
                case 2: view.scene.sprites = {{.tile = tile, .corner = place}}; break;
                case 3: view.scene.hidden_entities = {id}; break;
                case 4: view.scene.time += 0.07; break;
                case 5: add_loose_tile(view.tiles(), Grid{}, {below(700), below(500)}, tile, 0.5); break;
                case 6: view.world().screens.erase({below(3), below(3)}); break;
                default: wanted = {below(500) - 200, below(300) - 100, 400, 260};
            }
            view.show(wanted, level);
            ASSERT_TRUE(view.is_as_if_fresh(wanted, level)) << "level " << level << ", round " << round;
        }
    }
}

}  // namespace
}  // namespace ledge
