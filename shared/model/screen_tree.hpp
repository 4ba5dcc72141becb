// The storage behind ScreenGrid: a tree of regions of 8 by 8, in which a copy shares every region until it edits it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "shared/base/geometry.hpp"

namespace ledge {

class ScreenTree {
public:
    using Item = std::shared_ptr<void>;
    using Visit = std::function<void(ScreenPos, const Item&)>;

    const Item* find(ScreenPos at) const;
    // The place of the item at `at`, in regions that no copy shares. The caller fills it if it is empty.
    Item& slot(ScreenPos at);
    void erase(ScreenPos at);

    std::size_t size() const { return size_; }
    bool same(const ScreenTree& other) const { return root_ == other.root_; }
    // Only the first item in each square of `spacing` screens a side, which is a power of two.
    void visit(ScreenRect area, int spacing, const Visit& visitor) const;
    void visit_differences(const ScreenTree& other, const std::function<void(ScreenPos)>& visitor) const;

private:
    bool covers(ScreenPos at) const;
    void deepen();

    Item root_;
    int depth_ = 1;   // levels of regions; the tree is 8^depth screens wide
    int origin_ = 4;  // where position 0 lies within that width
    std::size_t size_ = 0;
};

}  // namespace ledge
