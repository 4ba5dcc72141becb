#include "editor/core/safety/recovery.hpp"

namespace ledge {
namespace {

void remove_recovery_folder(const Path& folder) {
    std::error_code ignored;
    // Without its base the rest is never read, so a kill in between brings back no older state.
    std::filesystem::remove(folder / "base", ignored);
    std::filesystem::remove_all(folder, ignored);
}

Pack read_pack_file(const Path& file) {
    return read_pack(read_file(file), file);
}

}  // namespace

void RecoveryWriter::record(const Opened& work, const WorkOrigin& origin) {
    if (folder_.empty() || !is_taken(folder_)) {
        folder_ = store_ / id_text(new_entity_id());
        make_folders(folder_);
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
        presence_.emplace(folder_);
        base_.reset();
    }
    const Pack about{
        {"title", origin.title}, {origin.has_home ? "home" : "source", origin.place}, {"stamps", origin.stamps}};
    write_file(folder_ / "origin", pack_bytes(about));
    if (base_) {
        Pack changes = pack_project(work, *base_);
        changes["base"] = base_id_;
        const std::string bytes = pack_bytes(changes);
        // Past this, a new base is cheaper than writing the same changes over and over.
        constexpr std::size_t kAlwaysSmall = 1 << 20;
        if (bytes.size() < kAlwaysSmall + base_size_ / 4) return write_file(folder_ / "changes", bytes);
    }
    base_.reset();
    Pack whole = pack_project(work, {});
    whole["id"] = base_id_ = id_text(new_entity_id());
    const std::string bytes = pack_bytes(whole);
    write_file(folder_ / "base", bytes);
    base_ = work;
    base_size_ = bytes.size();
}

void RecoveryWriter::clear() {
    if (!folder_.empty()) remove_recovery_folder(std::exchange(folder_, {}));
    presence_.reset();
    base_.reset();
}

void RecoveryWriter::adopt(const Path& folder) {
    clear();
    folder_ = folder;
    presence_.emplace(folder_);
}

std::vector<Orphan> find_orphans(const Path& store) {
    std::multimap<std::int64_t, Orphan, std::greater<>> by_time;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(store, ignored)) {
        const Path& folder = entry.path();
        if (!is_file(folder / "origin") || Presence(folder).others_present()) continue;
        if (!is_file(folder / "base")) {
            remove_recovery_folder(folder);
            continue;
        }
        Orphan orphan{folder};
        try {
            Pack about = read_pack_file(folder / "origin");
            const bool has_home = about.contains("home");
            orphan.origin = {about["title"], about[has_home ? "home" : "source"], has_home, about["stamps"]};
        } catch (const Error&) {
            orphan.origin.title = "Untitled";  // the work itself may still be whole
        }
        by_time.emplace(stamp_of(folder / "origin").modified, std::move(orphan));
    }
    std::vector<Orphan> orphans;
    for (auto& [time, orphan] : by_time) orphans.push_back(std::move(orphan));
    return orphans;
}

Opened read_orphan(const Orphan& orphan) {
    Pack whole = read_pack_file(orphan.folder / "base");
    Opened base = unpack_project(whole, {});
    if (!is_file(orphan.folder / "changes")) return base;
    Pack changes = read_pack_file(orphan.folder / "changes");
    return changes["base"] == whole["id"] ? unpack_project(changes, base) : base;
}

}  // namespace ledge
