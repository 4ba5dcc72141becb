#include "editor/core/transfer/repeated_exports.hpp"

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

std::string repeat_key(const Path& project_folder, std::size_t index, const char* field) {
    return fmt::format("export.repeat.{}.{}.{}", index, field, project_folder.string());
}

// A screen is "x,y", and an area "x,y,width,height".
std::string exported_part_text(const ExportRequest& request) {
    if (request.screen) return fmt::format("{},{}", request.screen->x, request.screen->y);
    if (!request.area) return "";
    return fmt::format("{},{},{},{}", request.area->x, request.area->y, request.area->width, request.area->height);
}

void store_repeated_exports(Preferences& preferences, const Path& folder, const std::vector<ExportRequest>& requests) {
    for (std::size_t index = 0; index < requests.size(); ++index) {
        preferences.set(repeat_key(folder, index, "target"), requests[index].target);
        preferences.set(repeat_key(folder, index, "format"), requests[index].format);
        preferences.set(repeat_key(folder, index, "world"), requests[index].world);
        preferences.set(repeat_key(folder, index, "part"), exported_part_text(requests[index]));
    }
    for (const char* field : {"target", "format", "world", "part"})
        preferences.erase(repeat_key(folder, requests.size(), field));
}

}  // namespace

std::vector<ExportRequest> repeated_exports(const Preferences& preferences, const Path& project_folder) {
    std::vector<ExportRequest> requests;
    const auto field = [&](const char* name) {
        return preferences.text(repeat_key(project_folder, requests.size(), name));
    };
    while (!field("target").empty()) {
        ExportRequest request{field("target"), field("format"), field("world")};
        const std::string part = field("part");
        std::vector<int> numbers;
        for (const std::string_view word : split(part, ','))
            numbers.push_back(static_cast<int>(parse_integer(word).value_or(0)));
        if (numbers.size() == 2) request.screen = ScreenPos{numbers[0], numbers[1]};
        if (numbers.size() == 4) request.area = TileRect{numbers[0], numbers[1], numbers[2], numbers[3]};
        requests.push_back(std::move(request));
    }
    return requests;
}

void repeat_export(Preferences& preferences, const Path& project_folder, const ExportRequest& request) {
    stop_repeating_export(preferences, project_folder, request.target);
    std::vector<ExportRequest> requests = repeated_exports(preferences, project_folder);
    requests.push_back(request);
    store_repeated_exports(preferences, project_folder, requests);
}

void stop_repeating_export(Preferences& preferences, const Path& project_folder, const Path& target) {
    std::vector<ExportRequest> requests = repeated_exports(preferences, project_folder);
    std::erase_if(requests, [&](const ExportRequest& request) { return request.target == target; });
    store_repeated_exports(preferences, project_folder, requests);
}

}  // namespace ledge
