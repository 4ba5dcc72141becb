#include "shared/model/screen_tree.hpp"

#include <bit>
#include <vector>

#include "shared/base/error.hpp"
#include "shared/base/shared.hpp"

namespace ledge {
namespace {

using Item = ScreenTree::Item;
constexpr int kDeepestTree = 10;

// Holds only the children that exist, so that scattered screens cost no more than packed ones.
struct Region {
    std::uint64_t present = 0;
    std::vector<Item> children;

    bool has(int place) const { return (present >> place & 1) != 0; }
    int rank(int place) const { return std::popcount(present & ((std::uint64_t{1} << place) - 1)); }
    const Item* child(int place) const { return has(place) ? &children[rank(place)] : nullptr; }
};

const Region& region_of(const Item& item) {
    return *static_cast<const Region*>(item.get());
}

Region& own_region(Item& item) {
    if (!item) {
        item = std::make_shared<Region>();
    } else if (!sole_owner(item)) {
        item = std::make_shared<Region>(region_of(item));
    }
    return *static_cast<Region*>(item.get());
}

// `at` counts from the tree's corner. A region of level 1 holds items.
int place_in_region(ScreenPos at, int level) {
    const int shift = 3 * (level - 1);
    return (at.y >> shift & 7) * 8 + (at.x >> shift & 7);
}

ScreenPos child_corner(ScreenPos corner, int place, int level) {
    const int shift = 3 * (level - 1);
    return corner + ScreenPos{place % 8 << shift, place / 8 << shift};
}

void erase_from_region(Item& item, ScreenPos at, int level) {
    Region& region = own_region(item);
    const int place = place_in_region(at, level);
    const auto child = region.children.begin() + region.rank(place);
    if (level > 1) erase_from_region(*child, at, level - 1);
    if (level > 1 && *child) return;
    region.children.erase(child);
    region.present &= ~(std::uint64_t{1} << place);
    if (region.present == 0) item.reset();
}

// The rectangle of a region's places from one at its top left to one at its bottom right, as bits.
std::uint64_t places_between(int first, int last) {
    constexpr std::uint64_t kEveryRow = 0x0101010101010101;
    const std::uint64_t columns = kEveryRow * ((2U << last % 8) - (1U << first % 8));
    return columns & ~std::uint64_t{0} << first & ~std::uint64_t{0} >> (63 - last);
}

// The area must touch the region.
std::uint64_t places_under(ScreenRect area, ScreenPos corner, int level) {
    const int side = 1 << (3 * level);
    const ScreenRect inside = area.clipped({corner.x, corner.y, side, side}).moved({-corner.x, -corner.y});
    return places_between(place_in_region(inside.origin(), level),
                          place_in_region({inside.right() - 1, inside.bottom() - 1}, level));
}

void visit_region(const Item& item, ScreenPos corner, int level, ScreenRect area, int spacing,
                  const ScreenTree::Visit& visitor) {
    const Region& region = region_of(item);
    const std::uint64_t wanted = region.present & places_under(area, corner, level);
    // A visitor of many screens would otherwise wait for memory at each in turn.
    if (level == 1 && spacing == 1 && wanted == region.present) {
        for (const Item& child : region.children) __builtin_prefetch(child.get());
    }
    // The bits in which the places of one square differ.
    const int within_square = (std::clamp(spacing >> (3 * (level - 1)), 1, 8) - 1) * (8 + 1);
    for (std::uint64_t left = wanted; left != 0;) {
        const int place = std::countr_zero(left);
        left &= within_square == 0 ? left - 1 : ~places_between(place & ~within_square, place | within_square);
        const Item& child = region.children[region.rank(place)];
        if (level > 1) {
            visit_region(child, child_corner(corner, place, level), level - 1, area, spacing, visitor);
        } else {
            visitor(child_corner(corner, place, level), child);
        }
    }
}

void compare_regions(const Item& a, const Item& b, ScreenPos corner, int level,
                     const std::function<void(ScreenPos)>& visitor) {
    if (a == b) return;
    if (level == 0) {
        visitor(corner);
        return;
    }
    const Region no_region;
    const Item no_item;
    const Region& first = a ? region_of(a) : no_region;
    const Region& second = b ? region_of(b) : no_region;
    for (std::uint64_t left = first.present | second.present; left != 0; left &= left - 1) {
        const int place = std::countr_zero(left);
        compare_regions(first.has(place) ? *first.child(place) : no_item,
                        second.has(place) ? *second.child(place) : no_item, child_corner(corner, place, level),
                        level - 1, visitor);
    }
}

}  // namespace

bool ScreenTree::covers(ScreenPos at) const {
    const int end = (1 << (3 * depth_)) - origin_;
    return at.x >= -origin_ && at.x < end && at.y >= -origin_ && at.y < end;
}

// The old root becomes the middle child of the new one, so the tree grows on every side.
void ScreenTree::deepen() {
    if (depth_ == kDeepestTree) throw Error("that place is too far from the world's origin");
    if (root_) root_ = std::make_shared<Region>(Region{std::uint64_t{1} << (4 * 8 + 4), {root_}});
    origin_ += 4 << (3 * depth_);
    ++depth_;
}

const Item* ScreenTree::find(ScreenPos at) const {
    if (!root_ || !covers(at)) return nullptr;
    at = at + ScreenPos{origin_, origin_};
    const Item* item = &root_;
    for (int level = depth_; level > 0 && item != nullptr; --level) {
        item = region_of(*item).child(place_in_region(at, level));
    }
    return item;
}

Item& ScreenTree::slot(ScreenPos at) {
    while (!covers(at)) deepen();
    at = at + ScreenPos{origin_, origin_};
    Item* item = &root_;
    for (int level = depth_; level > 0; --level) {
        Region& region = own_region(*item);
        const int place = place_in_region(at, level);
        if (!region.has(place)) {
            region.children.emplace(region.children.begin() + region.rank(place));
            region.present |= std::uint64_t{1} << place;
        }
        item = &region.children[region.rank(place)];
    }
    if (!*item) ++size_;
    return *item;
}

void ScreenTree::erase(ScreenPos at) {
    if (find(at) == nullptr) return;
    erase_from_region(root_, at + ScreenPos{origin_, origin_}, depth_);
    --size_;
}

void ScreenTree::visit(ScreenRect area, int spacing, const Visit& visitor) const {
    area = area.grown(spacing - 1);  // to hold the whole of each square that it touched
    const int side = 1 << (3 * depth_);
    if (root_ && area.overlaps({-origin_, -origin_, side, side})) {
        visit_region(root_, {-origin_, -origin_}, depth_, area, spacing, visitor);
    }
}

void ScreenTree::visit_differences(const ScreenTree& other, const std::function<void(ScreenPos)>& visitor) const {
    ScreenTree a = *this;
    ScreenTree b = other;
    while (a.depth_ < b.depth_) a.deepen();
    while (b.depth_ < a.depth_) b.deepen();
    compare_regions(a.root_, b.root_, {-a.origin_, -a.origin_}, a.depth_, visitor);
}

}  // namespace ledge
