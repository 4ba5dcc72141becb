#include "shared/formats/animation/sheet_packer.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "shared/base/error.hpp"
#include "shared/base/limits.hpp"

namespace ledge {

PackedLayout pack_sizes(const std::vector<Size>& sizes, int gap, const std::string& file_name) {
    std::int64_t area = 0;
    int widest = 1;
    for (const Size size : sizes) {
        area += Size{size.width + gap, size.height + gap}.area();
        widest = std::max(widest, size.width);
    }
    const int room = std::min(kMaxImageSide, static_cast<int>(std::sqrt(static_cast<double>(area))) + widest - 1);
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return sizes[a].height > sizes[b].height; });

    PackedLayout layout{{1, 1}, std::vector<PixelPos>(sizes.size())};
    PixelPos next;
    for (const std::size_t index : order) {
        const Size size = sizes[index];
        if (next.x > 0 && next.x + size.width > room) next = {0, layout.size.height + gap};
        layout.places[index] = next;
        layout.size = {std::max(layout.size.width, next.x + size.width),
                       std::max(layout.size.height, next.y + size.height)};
        next.x += size.width + gap;
        if (layout.size.height > kMaxImageSide || layout.size.area() > kMaxImagePixels) {
            throw Error({file_name},
                        fmt::format("the frames do not fit on a sheet of {} pixels; use fewer or smaller ones",
                                    kMaxImagePixels));
        }
    }
    return layout;
}

void copy_pixels(const Image& from, PixelRect region, Image& to, PixelPos place, bool mirrored) {
    if (region.empty()) return;
    for (int row = 0; row < region.height; ++row) {
        const Colour* first = &from.at(region.x, region.y + row);
        Colour* target = &to.at(place.x, place.y + row);
        if (mirrored) {
            std::reverse_copy(first, first + region.width, target);
        } else {
            std::copy(first, first + region.width, target);
        }
    }
}

}  // namespace ledge
