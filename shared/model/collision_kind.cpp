#include "shared/model/collision_kind.hpp"

namespace ledge {
namespace {

std::optional<TileKind> mirrored_slope(TileKind kind) {
    switch (kind) {
        case TileKind::SlopeUp: return TileKind::SlopeDown;
        case TileKind::SlopeDown: return TileKind::SlopeUp;
        case TileKind::SlopeUpLow: return TileKind::SlopeDownLow;
        case TileKind::SlopeDownLow: return TileKind::SlopeUpLow;
        case TileKind::SlopeUpHigh: return TileKind::SlopeDownHigh;
        case TileKind::SlopeDownHigh: return TileKind::SlopeUpHigh;
        default: return {};
    }
}

}  // namespace

TileKind collision_kind(const Project& project, const Layer& layer, Cell cell) {
    if (cell.empty() || layer.collision == LayerCollision::Scenery) return TileKind::Decoration;
    if (layer.collision == LayerCollision::Solid) return TileKind::Solid;
    const Tileset* tileset = project.find_tileset(cell.tileset());
    const TileKind kind = tileset ? tileset->kind_of(cell.tile()) : TileKind::Decoration;
    const std::optional<TileKind> mirrored = mirrored_slope(kind);
    if (!mirrored || cell.flips() == 0) return kind;
    return cell.flips() == kFlipX ? *mirrored : TileKind::Solid;
}

}  // namespace ledge
