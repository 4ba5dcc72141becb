#include "runtime/play/particles.hpp"

#include <cmath>
#include <numbers>

namespace ledge {
namespace {

constexpr std::size_t kMostParticles = 400;

// Lengths are in tiles and times in ticks.
struct Burst {
    EventKind kind;
    int count;
    int life;
    double speed;
    double lift;
    double gravity;
    Colour colour;
    enum class Look { Spark, Dust, Debris } look = Look::Spark;
};

constexpr Colour kDustColour{235, 230, 220, 255};
constexpr Colour kRubbleColour{170, 120, 80, 255};
constexpr Colour kGlintColour{255, 232, 130, 255};
constexpr Burst kBursts[] = {
    {EventKind::Jump, 4, 12, 0.03, 0.01, 0, kDustColour, Burst::Look::Dust},
    {EventKind::Land, 6, 14, 0.04, 0.01, 0, kDustColour, Burst::Look::Dust},
    {EventKind::Break, 10, 40, 0.09, 0.1, 0.012, kRubbleColour, Burst::Look::Debris},
    {EventKind::Collapse, 8, 36, 0.03, 0, 0.012, kRubbleColour, Burst::Look::Debris},
    {EventKind::Hit, 4, 9, 0.08, 0, 0, kGlintColour},
    {EventKind::Gem, 8, 18, 0.06, 0.02, 0, kGlintColour},
    {EventKind::Key, 8, 18, 0.06, 0.02, 0, kGlintColour},
    {EventKind::Checkpoint, 12, 30, 0.07, 0.08, 0.005, {150, 230, 255, 255}},
    {EventKind::Die, 12, 26, 0.1, 0.03, 0.003, {255, 120, 120, 255}},
    {EventKind::Respawn, 10, 16, 0.07, 0, 0, kWhite},
};

// From 0 to 1, and the same whenever this moment is played.
double scatter(const Event& event, int index) {
    return static_cast<double>(mix(mix(1, pack(event.area.x, event.area.y)), index) >> 40) / (1 << 24);
}

}  // namespace

void Particles::go_to(int tick) {
    now_ = tick;
    std::erase_if(alive_, [&](const Particle& it) { return it.born > tick || it.born + it.life <= tick; });
}

void Particles::add(const Stage& stage, const Event& event) {
    const Burst* burst =
        std::find_if(std::begin(kBursts), std::end(kBursts), [&](const Burst& it) { return it.kind == event.kind; });
    if (burst == std::end(kBursts) || alive_.size() >= kMostParticles) return;
    const double tile = stage.grid().tile.height;
    const bool dust = burst->look == Burst::Look::Dust;
    const bool debris = burst->look == Burst::Look::Debris;
    const PixelRect area = event.area;
    const Vec2 centre{area.x + area.width / 2.0, dust ? area.bottom() - 1 : area.y + area.height / 2.0};
    for (int index = 0; index < burst->count; ++index) {
        const double angle = (index + scatter(event, index)) * 2 * std::numbers::pi / burst->count;
        const Vec2 outward{std::cos(angle), dust ? 0 : std::sin(angle)};
        const double speed = burst->speed * (0.5 + scatter(event, -1 - index)) * tile;
        const Vec2 from = centre + Vec2{outward.x * area.width, outward.y * area.height} * 0.3;
        alive_.push_back({now_, burst->life, from, outward * speed - Vec2{0, burst->lift * tile}, burst->gravity * tile,
                          std::max(1.0, std::round(tile / 8)), burst->colour, debris});
    }
}

}  // namespace ledge
