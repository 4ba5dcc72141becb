#include "shared/sim/record.hpp"

namespace ledge {
namespace {

std::uint64_t change_key_hash(Change::Kind kind, std::uint64_t key) {
    return mix(mix(static_cast<std::uint64_t>(kind), 0), key);
}

// 8 by 8 around the origin, which is one region of the tree.
ScreenPos change_bucket(Change::Kind kind, std::uint64_t key) {
    const std::uint64_t hash = change_key_hash(kind, key);
    return {static_cast<int>(hash >> 61) - 4, static_cast<int>(hash >> 58 & 7) - 4};
}

}  // namespace

const Change* Record::look_up(Change::Kind kind, std::uint64_t key) const {
    const std::vector<Change>* bucket = buckets_.find(change_bucket(kind, key));
    if (bucket == nullptr) return nullptr;
    for (const Change& change : *bucket) {
        if (change.key == key && change.kind == kind) return &change;
    }
    return nullptr;
}

void Record::tally(const Change& change, int count) {
    const std::uint64_t key = change_key_hash(change.kind, change.key);
    counts_[static_cast<int>(change.kind)] += count;
    key_hashes_[static_cast<int>(change.kind)] ^= key;
    hash_ ^= mix(mix(key, change.since), pack(change.value.x, change.value.y));
}

void Record::put(const Change& change) {
    erase(change.kind, change.key);
    buckets_.edit(change_bucket(change.kind, change.key)).push_back(change);
    tally(change, 1);
}

void Record::erase(Change::Kind kind, std::uint64_t key) {
    const Change* old = find(kind, key);
    if (old == nullptr) return;
    tally(*old, -1);
    std::erase_if(buckets_.edit(change_bucket(kind, key)),
                  [&](const Change& change) { return change.key == key && change.kind == kind; });
}

std::vector<Change> Record::all(Change::Kind kind) const {
    std::vector<Change> found;
    if (count(kind) == 0) return found;
    buckets_.for_each([&](ScreenPos, const std::vector<Change>& bucket) {
        std::ranges::copy_if(bucket, std::back_inserter(found),
                             [&](const Change& other) { return other.kind == kind; });
    });
    return found;
}

}  // namespace ledge
