#include "shared/formats/ldtk/survey.hpp"

#include <fmt/core.h>

#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/ldtk/definitions.hpp"

namespace ledge {
namespace {

constexpr std::string_view kLdtkSurveyKeys[] = {"defs",           "layers",     "__type",    "gridSize",
                                                "worlds",         "levels",     "pxWid",     "pxHei",
                                                "layerInstances", "intGridCsv", "worldDepth"};

class LdtkSurvey {
public:
    void see(const Json& object, std::string_view path) {
        if (path == "/defs/layers") {
            layers_.push_back(object);
            if (layers_.size() > kMaxLayers / 2)  // an IntGrid can become two
                throw Error(object.where(), fmt::format("the limit is {} layers; merge some", kMaxLayers / 2));
        } else if (path == "/defs") {
            tile_pixels_ = static_cast<double>(finest_ldtk_grid(layers_).area());
        } else if (path == "/levels" || path == "/worlds/levels") {
            add_level(object);
        } else if (path == "/worlds") {
            levels_ = 0;
            cells_.clear();
        } else if (const Json& values = object["intGridCsv"]; values.nested() && values.number() > kMaxValues) {
            throw Error(object.where(), fmt::format("the limit is {} values in a layer; split the level", kMaxValues));
        }
    }

private:
    void add_level(const Json& level) {
        if (++levels_ > kMaxReferencedFiles)
            throw Error(level.where(), fmt::format("the limit is {} levels; split the world", kMaxReferencedFiles));
        if (tile_pixels_ == 0) return;
        const double pixels = std::max(0.0, level["pxWid"].number()) * std::max(0.0, level["pxHei"].number());
        const Json& own = level["layerInstances"];  // a level in a file of its own has every layer
        const double layers = own.nested() ? own.number() : static_cast<double>(layers_.size());
        check_ldtk_cells(cells_[level["worldDepth"].text] += pixels / tile_pixels_ * layers, level);
    }

    std::vector<Json> layers_;
    double tile_pixels_ = 0;  // once the definitions are known
    // In this world:
    int levels_ = 0;
    std::map<std::string, double> cells_;  // by depth
};

}  // namespace

void check_ldtk_cells(double cells, const Json& level) {
    if (cells <= kMaxCells) return;
    throw Error(level.where(), fmt::format("the limit is {} cells in a world; split this one", kMaxCells));
}

void survey_ldtk_file(const Path& file) {
    Scanner scanner(file);
    LdtkSurvey survey;
    ValueCount values;
    survey_json(scanner, {kLdtkSurveyKeys, kLdtkBulkKeys, std::bind_front(&LdtkSurvey::see, &survey)}, values);
}

}  // namespace ledge
