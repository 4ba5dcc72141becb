// Stitches LDtk levels into one world.
#pragma once

#include <set>

#include "shared/formats/ldtk/definitions.hpp"

namespace ledge {

class LdtkWorldBuilder {
public:
    LdtkWorldBuilder(Opened& into, LdtkDefinitions& definitions, LdtkPictures& pictures, const Json& root, Path file,
                     std::string name);

    // `position` is in pixels.
    void add_level(const Json& level, Vec2 position);
    // Once the backgrounds are drawn. It links the entities; a reference to one in another world keeps its iid, as
    // text.
    World finish();

private:
    // What one of LDtk's layers becomes; 0 where it has no such part.
    struct Parts {
        LayerId main = 0;
        LayerId values = 0;
        PixelPos offset;  // the definition's, which the layers here have
    };
    void add_layers(const Json& definition);
    void add_background(const Json& level, PixelPos corner);
    void add_values(const Json& instance, Layer& layer, PixelPos corner);
    void add_tiles(const Json& instance, Layer& layer, PixelPos corner);
    void add_entities(const Json& instance, LayerId layer, PixelPos corner);
    void link(Properties& properties);
    Layer& layer_of(LayerId id) { return *world_.find_layer(id); }

    Opened& into_;
    LdtkDefinitions& definitions_;
    LdtkPictures& pictures_;
    Path file_;
    World world_;
    std::map<int, Parts> parts_;  // by the uid of the definition
    std::map<LayerId, const LdtkPictures::Background*> backgrounds_;
    std::set<LayerId> shown_;
    std::vector<Entity> entities_;
    std::map<std::string, EntityId> ids_;
    std::int64_t cells_ = 0;
    int outside_links_ = 0;
};

}  // namespace ledge
