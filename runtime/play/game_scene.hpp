// Puts a moment of play into a scene: the player, the things as they now are, broken tiles and particles.
#pragma once

#include "runtime/play/play_session.hpp"
#include "shared/scene/actor_looks.hpp"
#include "shared/sim/figures.hpp"

namespace ledge {

// The part of a view in which things are drawn as they are in play. It is all of any view but a very distant one.
PixelRect lively_area(const Stage& stage, const Camera& camera);

class GameScene {
public:
    // The scene has its camera, and its project is the stage's or a later one. Its own sprites stay on top.
    void dress(Scene& scene, const PlaySession& session, ImageCache& images, const Assets& assets);

private:
    std::vector<Sprite> sprites_of(const Stage& stage, const Figure& figure, ImageCache& images, const Assets& assets);

    Sprite placeholder_sprite(const Figure& figure);

    ActorLooks looks_;
    std::map<std::string, std::shared_ptr<const Image>> placeholders_;  // by the value of a frame that has no art
};

}  // namespace ledge
