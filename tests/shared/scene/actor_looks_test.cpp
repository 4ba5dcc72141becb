#include "shared/scene/actor_looks.hpp"

#include <gtest/gtest.h>

#include "shared/formats/kit/kit.hpp"
#include "shared/scene/image_cache.hpp"

namespace ledge {
namespace {

TEST(ActorLooks, AThingThatIsTurnedHasTheSameArtTurnedWithIt) {
    const Opened opened = project_from_template(Movement::Classic);
    ImageCache images;
    ActorLooks looks;
    looks.prepare(opened.project, Grid{}, images, opened.assets);
    for (const char* type : {"elevator", "exit"}) {
        Entity thing{.type = type, .position = {64, 32}, .size = {48, 8}};
        std::vector<Sprite> expected;
        looks.add_at_rest(expected, opened.project, thing);
        ASSERT_FALSE(expected.empty());
        for (Sprite& sprite : expected) sprite.rotation = thing.rotation = 270;
        std::vector<Sprite> turned;
        looks.add_at_rest(turned, opened.project, thing);
        EXPECT_TRUE(turned == expected) << type;
    }
}

}  // namespace
}  // namespace ledge
