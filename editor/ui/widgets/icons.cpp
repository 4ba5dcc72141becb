#include "editor/ui/widgets/icons.hpp"

#include <map>
#include <stdexcept>
#include <vector>

namespace ledge {
namespace {

// Only these are drawn into the font atlas, which keeps the start quick.
const std::map<std::string_view, ImWchar>& icon_characters() {
    static const std::map<std::string_view, ImWchar> characters{
        // clang-format off
        {"accessibility", 0xe84e},
        {"add", 0xe145},
        {"add_box", 0xe146},
        {"add_location_alt", 0xef3a},
        {"alt_route", 0xf184},
        {"animation", 0xe71c},
        {"apps", 0xe5c3},
        {"archive", 0xe149},
        {"arrow_back", 0xe5c4},
        {"arrow_downward", 0xe5db},
        {"arrow_forward", 0xe5c8},
        {"arrow_upward", 0xe5d8},
        {"auto_fix_high", 0xe663},
        {"bolt", 0xea0b},
        {"bookmark_add", 0xe598},
        {"border_all", 0xe228},
        {"brush", 0xe3ae},
        {"call_split", 0xe0b6},
        {"cancel", 0xe5c9},
        {"casino", 0xeb40},
        {"category", 0xe574},
        {"check", 0xe5ca},
        {"check_box", 0xe834},
        {"check_box_outline_blank", 0xe835},
        {"check_circle", 0xe86c},
        {"chevron_left", 0xe5cb},
        {"chevron_right", 0xe5cc},
        {"cleaning_services", 0xf0ff},
        {"close", 0xe5cd},
        {"collections", 0xe3b6},
        {"colorize", 0xe3b8},
        {"compare_arrows", 0xe915},
        {"computer", 0xe30a},
        {"content_copy", 0xe14d},
        {"content_cut", 0xe14e},
        {"content_paste", 0xe14f},
        {"contrast", 0xeb37},
        {"control_point_duplicate", 0xe3bb},
        {"create_new_folder", 0xe2cc},
        {"crop_free", 0xe3c2},
        {"crop_landscape", 0xe3c3},
        {"crop_square", 0xe3c6},
        {"dashboard", 0xe871},
        {"delete", 0xe872},
        {"description", 0xe873},
        {"desktop_windows", 0xe30c},
        {"directions_run", 0xe566},
        {"download", 0xf090},
        {"edit", 0xe3c9},
        {"error", 0xe000},
        {"expand_more", 0xe5cf},
        {"explore", 0xe87a},
        {"fact_check", 0xf0c5},
        {"fast_rewind", 0xe020},
        {"file_download", 0xe2c4},
        {"file_upload", 0xe2c6},
        {"find_replace", 0xe881},
        {"first_page", 0xe5dc},
        {"fit_screen", 0xea10},
        {"flag", 0xe153},
        {"flip", 0xe3e8},
        {"flip_to_back", 0xe882},
        {"flip_to_front", 0xe883},
        {"folder", 0xe2c7},
        {"folder_open", 0xe2c8},
        {"format_color_fill", 0xe23a},
        {"gps_fixed", 0xe1b3},
        {"grid_on", 0xe3ec},
        {"grid_view", 0xe9b0},
        {"healing", 0xe3f3},
        {"help", 0xe887},
        {"highlight_alt", 0xef52},
        {"history", 0xe889},
        {"home", 0xe88a},
        {"hourglass_empty", 0xe88b},
        {"image", 0xe3f4},
        {"indeterminate_check_box", 0xe909},
        {"info", 0xe88e},
        {"insert_drive_file", 0xe24d},
        {"inventory_2", 0xe1a1},
        {"keyboard", 0xe312},
        {"label", 0xe892},
        {"landscape", 0xe3f7},
        {"last_page", 0xe5dd},
        {"layers", 0xe53b},
        {"layers_clear", 0xe53c},
        {"library_add", 0xe02e},
        {"link", 0xe157},
        {"link_off", 0xe16f},
        {"list", 0xe896},
        {"lock", 0xe897},
        {"lock_open", 0xe898},
        {"login", 0xea77},
        {"logout", 0xe9ba},
        {"looks", 0xe3fc},
        {"loop", 0xe028},
        {"map", 0xe55b},
        {"meeting_room", 0xeb4f},
        {"more_vert", 0xe5d4},
        {"movie", 0xe02c},
        {"my_location", 0xe55c},
        {"near_me", 0xe569},
        {"note", 0xe06f},
        {"notes", 0xe26c},
        {"ondemand_video", 0xe63a},
        {"open_with", 0xe89f},
        {"pause", 0xe034},
        {"pin_drop", 0xe55e},
        {"place", 0xe55f},
        {"play_arrow", 0xe037},
        {"playlist_add", 0xe03b},
        {"preview", 0xf1c5},
        {"public", 0xe80b},
        {"radio_button_unchecked", 0xe836},
        {"rectangle", 0xeb54},
        {"redo", 0xe15a},
        {"refresh", 0xe5d5},
        {"remove", 0xe15b},
        {"replay", 0xe042},
        {"restore", 0xe8b3},
        {"rotate_left", 0xe419},
        {"rotate_right", 0xe41a},
        {"route", 0xeacd},
        {"save", 0xe161},
        {"save_alt", 0xe171},
        {"search", 0xe8b6},
        {"select_all", 0xe162},
        {"settings", 0xe8b8},
        {"settings_backup_restore", 0xe8ba},
        {"share", 0xe80d},
        {"skip_next", 0xe044},
        {"skip_previous", 0xe045},
        {"slow_motion_video", 0xe068},
        {"speed", 0xe9e4},
        {"star", 0xe838},
        {"start", 0xe089},
        {"stop", 0xe047},
        {"swap_horiz", 0xe8d4},
        {"swap_vert", 0xe8d5},
        {"sync", 0xe627},
        {"tab", 0xe8d8},
        {"table_rows", 0xf101},
        {"terminal", 0xeb8e},
        {"terrain", 0xe564},
        {"timeline", 0xe922},
        {"timer", 0xe425},
        {"tune", 0xe429},
        {"undo", 0xe166},
        {"videogame_asset", 0xe338},
        {"visibility", 0xe8f4},
        {"visibility_off", 0xe8f5},
        {"volume_off", 0xe04f},
        {"volume_up", 0xe050},
        {"vpn_key", 0xe0da},
        {"warning", 0xe002},
        {"workspaces", 0xe1a0},
        {"zoom_in", 0xe8ff},
        {"zoom_out", 0xe900},
        {"zoom_out_map", 0xe56b},
        // clang-format on
    };
    return characters;
}

}  // namespace

std::string icon(std::string_view name) {
    if (name.empty()) return "";
    const auto found = icon_characters().find(name);
    if (found == icon_characters().end()) throw std::logic_error("icons.cpp does not list " + std::string(name));
    const ImWchar c = found->second;  // all take three bytes in UTF-8
    return {static_cast<char>(0xE0 | c >> 12), static_cast<char>(0x80 | (c >> 6 & 63)),
            static_cast<char>(0x80 | (c & 63))};
}

const ImWchar* icon_ranges() {
    static const std::vector<ImWchar> ranges = [] {
        std::vector<ImWchar> pairs;
        for (const auto& entry : icon_characters()) pairs.insert(pairs.end(), 2, entry.second);
        pairs.push_back(0);
        return pairs;
    }();
    return ranges.data();
}

}  // namespace ledge
