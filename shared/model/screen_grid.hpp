// A sparse grid with a value for some screens. A copy takes no time, and an edit copies only the screen it touches.
#pragma once

#include <vector>

#include "shared/base/shared.hpp"
#include "shared/model/screen_tree.hpp"

namespace ledge {

constexpr ScreenRect kAllScreens{-(1 << 29), -(1 << 29), 1 << 30, 1 << 30};

template <class T>
class ScreenGrid {
public:
    const T* find(ScreenPos at) const {
        const auto* item = tree_.find(at);
        return item ? static_cast<const T*>(item->get()) : nullptr;
    }
    // A value is never changed while such a pointer holds it, so a cache can compare pointers.
    std::shared_ptr<const T> share(ScreenPos at) const {
        const auto* item = tree_.find(at);
        return item ? std::static_pointer_cast<const T>(*item) : nullptr;
    }
    bool contains(ScreenPos at) const { return tree_.find(at) != nullptr; }
    std::size_t size() const { return tree_.size(); }
    bool empty() const { return size() == 0; }

    // Makes the value if there is none. The reference is good until the grid is next copied.
    T& edit(ScreenPos at) {
        auto& item = tree_.slot(at);
        if (!item) {
            item = std::make_shared<T>();
        } else if (!sole_owner(item)) {
            item = std::make_shared<T>(*static_cast<const T*>(item.get()));
        }
        return *static_cast<T*>(item.get());
    }
    // Many screens can share one value. A null one erases.
    void put(ScreenPos at, const std::shared_ptr<const T>& value) {
        if (value) {
            tree_.slot(at) = std::const_pointer_cast<T>(value);
        } else {
            erase(at);
        }
    }
    void erase(ScreenPos at) { tree_.erase(at); }

    // Calls visit(ScreenPos, const T&), in an order that depends only on the positions. Its cost follows what it finds.
    template <class Visit>
    void for_each_in(ScreenRect area, Visit&& visit) const {
        sample_in(area, 1, visit);
    }
    // The same for one screen of each square of `spacing` screens a side, a power of two, so that its cost follows
    // the number of squares. Which one it is does not depend on the area, and may lie just outside it.
    template <class Visit>
    void sample_in(ScreenRect area, int spacing, Visit&& visit) const {
        tree_.visit(area, spacing,
                    [&](ScreenPos at, const auto& item) { visit(at, *static_cast<const T*>(item.get())); });
    }
    template <class Visit>
    void for_each(Visit&& visit) const {
        for_each_in(kAllScreens, visit);
    }
    // In reading order.
    std::vector<ScreenPos> positions(ScreenRect area = kAllScreens) const {
        std::vector<ScreenPos> found;
        for_each_in(area, [&](ScreenPos at, const T&) { found.push_back(at); });
        std::sort(found.begin(), found.end());
        return found;
    }

    bool same(const ScreenGrid& other) const { return tree_.same(other.tree_); }
    // Visits the screens whose value the two grids do not share. Its cost follows the number of those.
    void for_each_difference(const ScreenGrid& other, const std::function<void(ScreenPos)>& visit) const {
        tree_.visit_differences(other.tree_, visit);
    }
    bool operator==(const ScreenGrid& other) const {
        bool equal = size() == other.size();
        if (!equal) return false;
        for_each_difference(
            other, [&](ScreenPos at) { equal = equal && find(at) && other.find(at) && *find(at) == *other.find(at); });
        return equal;
    }

private:
    ScreenTree tree_;
};

}  // namespace ledge
