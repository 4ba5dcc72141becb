#include "shared/formats/tiled/survey.hpp"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <thread>
#include <unordered_map>

#include "shared/base/parallel.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/packed_cells.hpp"
#include "shared/formats/xml/xml_survey.hpp"
#include "shared/model/cell.hpp"

namespace ledge {
namespace {

struct StatedTiledLimit {
    std::int64_t most;
    std::int64_t unit;
    const char* rest;
};
constexpr StatedTiledLimit kTiledLimits[] = {
    {kMaxCells, 1, "cells in all; split the map"},
    {kMaxLayers, 1, "layers; merge some"},
    {kMaxTilesets, 1, "tilesets; merge some"},
    {kMaxReferencedFiles, 1, "maps; split the world"},
    {kMaxReferencedFiles, 1, "files that it names; split the work"},
    {kMaxFileBytes, 1 << 20, "MB for the files that it names, with all their uses; split the work"},
};

constexpr std::string_view kTiledSurveyKeys[] = {"layers",   "width",    "height",  "data",  "chunks",
                                                 "tilesets", "tiles",    "maps",    "image", "source",
                                                 "objects",  "template", "infinite"};

// A side that is missing is `otherwise`'s, and one that is no number is left to the reader.
Size surveyed_size(std::string_view width, std::string_view height, Size otherwise = {}) {
    const auto side = [](std::string_view text, int usual) {
        const double value = trim(text).empty() ? usual : parse_number(text).value_or(0);
        return static_cast<int>(std::clamp<double>(value, 0, kMaxPixelCoordinate));
    };
    return {side(width, otherwise.width), side(height, otherwise.height)};
}

class TiledSurvey {
public:
    // `unpack` is asked, of each block of Base64 in turn, whether to measure it. It is given its number, from 0.
    explicit TiledSurvey(std::function<bool(int)> unpack = {}) : unpack_(std::move(unpack)) {}

    void add_file(const Path& file) {
        Scanner text(file);
        text_ = &text;
        for (const TiledLimit limit : {TiledLimit::Layers, TiledLimit::Tilesets, TiledLimit::Maps}) counted(limit) = 0;
        text.skip_until(is_not_blank);
        if (!is_tiled_json(file, text.ahead())) {
            return survey_xml(text, kMaxNesting, std::bind_front(&TiledSurvey::see_tag, this));
        }
        JsonOutline outline{kTiledSurveyKeys, kTiledBulkKeys, std::bind_front(&TiledSurvey::see_object, this)};
        outline.read_bulk_string = [&] {
            unpacked_ = measure(kMaxCells - counted(TiledLimit::Cells));
            return std::string();
        };
        survey_json(text, outline);
    }

    std::int64_t cells() { return counted(TiledLimit::Cells); }
    std::int64_t base64_bytes() const { return base64_bytes_; }
    // The tilesets and templates that the files name.
    const std::vector<Path>& parts() const { return parts_; }

private:
    enum class Named : std::uint8_t { Image, Tileset, Template };
    // What an open XML element is.
    enum class Part : std::uint8_t { Other, Map, World, Group, Layer, Data };

    std::int64_t& counted(TiledLimit limit) { return counts_[static_cast<int>(limit)]; }

    // With no line, it is the one that the survey has come to.
    void count(TiledLimit limit, std::int64_t more, int line = 0) {
        if (more == 0) return;
        const std::string excess = tiled_excess(limit, counted(limit) += more);
        if (!excess.empty()) throw Error({text_->file_name(), line > 0 ? line : text_->line()}, excess);
    }

    void count_cells(Size size, int line) {
        count(TiledLimit::Cells, cells_charged_for({0, 0, size.width, size.height}, Grid{}), line);
    }

    void count_map(Size size, std::string_view infinite, int line) {
        if (!parse_flag(infinite).value_or(false)) count(TiledLimit::Cells, cells_charged_for_map(size), line);
    }

    void count_file(std::string_view name, Named kind) {
        if (name.empty()) return;
        if (name != last_name_) {
            last_name_ = name;
            const auto [known, added] = sizes_.try_emplace(std::hash<std::string_view>()(name));
            if (added) count(TiledLimit::Files, 1);
            if (added && kind != Named::Image) known->second = add_part(name);
            last_size_ = known->second;
        }
        if (kind == Named::Template) count(TiledLimit::NamedBytes, kTemplateGrowth * last_size_);
    }

    // Returns its size. One that is not just where it is said to be is left to the reader, which looks harder.
    std::int64_t add_part(std::string_view name) {
        const Path path = Path(text_->file_name()).parent_path() / name;
        if (!is_file(path)) return 0;
        parts_.push_back(path);
        const std::int64_t size = stamp_of(path).size;
        count(TiledLimit::NamedBytes, size);
        return size;
    }

    std::optional<UnpackedCells> measure(std::int64_t most_cells) {
        if (unpack_ && unpack_(blocks_++)) return measure_packed_cells(*text_, most_cells);
        text_->skip_until(is_any_of<'<', '"'>, [&](std::string_view part) { base64_bytes_ += std::ssize(part); });
        return {};
    }

    void check_unpacked(const std::optional<UnpackedCells>& found, Size size, int line) const {
        const std::string fault = found && size.area() > 0 ? fault_of_cells(*found, size) : "";
        if (!fault.empty()) throw Error({text_->file_name(), line}, fault);
    }

    void see_tag(const XmlTag& tag) {
        const Part outer = tag.depth == 0 ? Part::Other : open_[tag.depth - 1];
        Part& part = open_[tag.depth] = Part::Other;
        const std::string_view name = tag.name();
        const auto size = [&] { return surveyed_size(tag.attribute("width"), tag.attribute("height"), map_size_); };
        if (name == "object") {
            count_file(tag.attribute("template"), Named::Template);
        } else if (name == "image" || name == "tileset") {
            count_file(tag.attribute("source"), name == "tileset" ? Named::Tileset : Named::Image);
            if (name == "tileset" && outer == Part::Map) count(TiledLimit::Tilesets, 1);
        } else if (tag.depth == 0) {
            part = name == "world" ? Part::World : Part::Map;
            map_size_ = surveyed_size(tag.attribute("width"), tag.attribute("height"));
            count_map(map_size_, tag.attribute("infinite"), text_->line());
        } else if (outer == Part::World && name == "map") {
            count(TiledLimit::Maps, 1);
        } else if ((outer == Part::Map || outer == Part::Group) &&
                   is_one_of(name, {"layer", "objectgroup", "imagelayer", "group"})) {
            count(TiledLimit::Layers, 1);
            part = name == "layer" ? Part::Layer : name == "group" ? Part::Group : Part::Other;
            layer_size_ = size();
        } else if (outer == Part::Layer && name == "data" && tag.has_content()) {
            part = Part::Data;
            packed_ = !tag.attribute("compression").empty();
            see_cells(layer_size_);
        } else if (outer == Part::Data && name == "chunk" && tag.has_content()) {
            see_cells(size());
        }
    }

    bool starts_with(std::string_view word) { return text_->ahead(word.size()).starts_with(word); }

    void see_cells(Size size) {
        const int line = text_->line();
        while (text_->skip_until(is_not_blank) && starts_with("<!--")) text_->skip_past<'-', '-', '>'>();
        constexpr std::string_view kCharacterData = "<![CDATA[";
        if (starts_with(kCharacterData)) text_->step(kCharacterData.size());
        if (!text_->skip_until(is_not_blank) || starts_with("]]>") || (starts_with("<") && !starts_with("<tile")))
            return;
        count_cells(size, line);
        if (packed_) check_unpacked(measure(size.area()), size, line);
    }

    void see_object(const Json& object, std::string_view path) {
        for (const Json& member : object.items) {
            if (member.type != Json::Type::Text) continue;
            if (member.key == "template") count_file(member.text, Named::Template);
            if (member.key == "source") count_file(member.text, Named::Tileset);
            if (member.key == "image") count_file(member.text, Named::Image);
        }
        if (path.ends_with("/objects")) return;
        if (path == "/tilesets") count(TiledLimit::Tilesets, 1, object.line);
        if (path == "/maps") count(TiledLimit::Maps, 1, object.line);
        if (path.ends_with("/layers")) count(TiledLimit::Layers, 1, object.line);
        const auto size = [&] { return surveyed_size(object["width"].text, object["height"].text); };
        if (path.empty()) count_map(size(), object["infinite"].text, object.line);
        const Json& data = object["data"];
        if (data.null() || data.text == "0" || !(path.ends_with("/layers") || path.ends_with("/chunks"))) return;
        count_cells(size(), object.line);
        if (data.type == Json::Type::Text) check_unpacked(unpacked_, size(), object.line);
    }

    std::function<bool(int)> unpack_;
    int blocks_ = 0;
    Scanner* text_ = nullptr;  // during add_file()
    std::array<std::int64_t, std::size(kTiledLimits)> counts_{};
    std::unordered_map<std::size_t, std::int64_t> sizes_;  // of the files named, by the hashes of their names
    std::string last_name_;
    std::int64_t last_size_ = 0;
    std::vector<Path> parts_;
    std::int64_t base64_bytes_ = 0;
    std::optional<UnpackedCells> unpacked_;  // of the last "data" string in JSON

    std::array<Part, kMaxNesting + 1> open_{};  // by depth
    Size map_size_;
    Size layer_size_;
    bool packed_ = false;
};

// Unpacking takes far longer than surveying, so each core surveys all, and unpacks the blocks that it comes to first.
void measure_all_packed_cells(std::span<const Path> files) {
    std::atomic<int> next_block = 0;
    parallel_for(std::max(1U, std::thread::hardware_concurrency()), [&](std::size_t) {
        TiledSurvey survey([&](int block) { return next_block.compare_exchange_strong(block, block + 1); });
        try {
            for (const Path& file : files) survey.add_file(file);
        } catch (const Error&) {
            next_block = -1;  // the others need unpack no more
            throw;
        }
    });
}

}  // namespace

void survey_tiled_files(std::span<const Path> files) {
    TiledSurvey survey;
    std::int64_t bytes = 0;
    for (const Path& file : files) {
        survey.add_file(file);
        bytes += stamp_of(file).size;
    }
    // The reader finds the rest too, but by then it holds the files, and the layers that came before.
    constexpr std::int64_t kAffordableBytes = 100 << 20;
    constexpr int kGrowthOfMarkup = 30;
    constexpr int kGrowthOfBase64 = 3;
    const std::int64_t packed = survey.base64_bytes();
    const std::int64_t held =
        survey.cells() * std::int64_t{sizeof(Cell)} + (bytes - packed) * kGrowthOfMarkup + packed * kGrowthOfBase64;
    if (held <= kAffordableBytes) return;
    for (const Path& part : survey.parts()) TiledSurvey().add_file(part);
    if (packed > 0) measure_all_packed_cells(files);
}

std::int64_t cells_charged_for(TileRect area, const Grid& grid) {
    return std::max(area.size().area(), grid.screens_over(area).size().area() * grid.cells_per_screen() / 4);
}

std::int64_t cells_charged_for_map(Size size) {
    return size.area() / 4;
}

std::string tiled_excess(TiledLimit limit, std::int64_t count) {
    const auto [most, unit, rest] = kTiledLimits[static_cast<int>(limit)];
    return count > most ? fmt::format("the limit is {} {}", most / unit, rest) : "";
}

}  // namespace ledge
