// A value that copies share until one of them is edited.
#pragma once

#include <memory>
#include <utility>

namespace ledge {

// Whether no other pointer shares the object, so that it can be changed in place.
template <class T>
bool sole_owner(const std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1) return false;
    // use_count() does not synchronise. Dropping a copy does, with whichever thread read the object last.
    std::shared_ptr<T>(pointer).reset();
    return true;
}

template <class T>
class Shared {
public:
    Shared() : value_(std::make_shared<T>()) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    // The reference is good until this Shared is next copied.
    T& edit() {
        if (!sole_owner(value_)) value_ = std::make_shared<T>(*value_);
        return *value_;
    }
    // Caches keep a copy and ask this: it takes no time, and true means that nothing has changed.
    bool same(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return same(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

}  // namespace ledge
