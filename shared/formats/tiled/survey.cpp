#include "shared/formats/tiled/survey.hpp"

#include <fmt/core.h>

#include <array>

#include "shared/base/text.hpp"
#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/named_files.hpp"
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
// What takes a survey as long as a value does.
constexpr int kValuesForAFile = 200;  // to open it, or to follow a new path to it
constexpr int kUtf16BytesToAValue = 8;

constexpr std::int64_t kMostPackedBytes = 192 << 20;  // of Base64
constexpr StatedTiledLimit kTiledLimits[] = {
    {kMaxCells, 1, "cells in all; split the map"},
    {kMaxLayers, 1, "layers; merge some"},
    {kMaxTilesets, 1, "tilesets; merge some"},
    {kMaxReferencedFiles, 1, "maps; split the world"},
    {kMaxReferencedFiles, 1, "files that it names; split the work"},
    {kMaxFileBytes, 1 << 20, "MB for it and the files that it names, with all their uses; split the work"},
    {96 << 20, 1 << 20, "MB for a compressed layer; save it as CSV, or split the map"},
    {kMostPackedBytes, 1 << 20, "MB of compressed layers, and less beside many objects; save them as CSV"},
    {32 << 20, 1 << 20, "MB of embedded images; keep them in files of their own"},
};

constexpr std::string_view kTiledSurveyKeys[] = {"layers",   "width",    "height",   "data",       "chunks",
                                                 "tilesets", "tiles",    "maps",     "image",      "source",
                                                 "objects",  "template", "infinite", "compression"};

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
    explicit TiledSurvey(std::span<const Path> files) : files_(files.begin(), files.end()) {}

    void run() {
        for (const std::size_t given = files_.size(); file_ < given; ++file_) {
            const std::int64_t size = stamp_of(files_[file_]).size;
            bytes_ += size;
            survey_file(size);
        }
        // The reader finds the rest too, but by then it holds the files, and the layers that came before.
        constexpr std::int64_t kAffordableBytes = 100 << 20;
        constexpr int kGrowthOfMarkup = 30;
        constexpr int kGrowthOfBase64 = 3;
        std::int64_t packed = 0;
        for (const PackedBlock& block : blocks_) packed += block.length;
        const std::int64_t held = counted(TiledLimit::Cells) * std::int64_t{sizeof(Cell)} +
                                  (bytes_ - packed) * kGrowthOfMarkup + packed * kGrowthOfBase64;
        if (held <= kAffordableBytes) return;
        for (; file_ < files_.size(); ++file_) survey_file(0);
        check_packed_size();
        check_packed_blocks(files_, blocks_);
    }

private:
    using Named = NamedFiles::Kind;
    // What an open XML element is.
    enum class Part : std::uint8_t { Other, Map, World, Group, Layer, Data, Image };

    void survey_file(std::int64_t uncounted_bytes) {
        Scanner text(files_[file_]);
        text_ = &text;
        for (const TiledLimit limit : {TiledLimit::Layers, TiledLimit::Tilesets, TiledLimit::Maps}) counted(limit) = 0;
        count(TiledLimit::Bytes, uncounted_bytes);
        values_.add(text, kValuesForAFile + (text.converts() ? stamp_of(files_[file_]).size / kUtf16BytesToAValue : 0));
        settled_blocks_ = blocks_.size();
        text.skip_until(is_not_blank);
        const bool json = is_tiled_json(files_[file_], text.ahead());
        named_.enter(files_[file_], json);
        if (json) {
            const auto see_string = [&](std::int64_t from) { string_ = {from, text.offset() - from}; };
            return survey_json(
                text, {kTiledSurveyKeys, kTiledBulkKeys, std::bind_front(&TiledSurvey::see_object, this), see_string},
                values_);
        }
        XmlSurvey xml(text, kMaxNesting, values_);
        while (const std::optional<XmlTag> tag = xml.next()) see_tag(xml, *tag);
    }

    std::int64_t& counted(TiledLimit limit) { return counts_[static_cast<int>(limit)]; }

    // With no line, it is the one that the survey has come to.
    void count(TiledLimit limit, std::int64_t more, int line = 0) {
        if (more == 0) return;
        const std::string excess = tiled_excess(limit, counted(limit) += more);
        if (!excess.empty()) throw Error({text_->file_name(), line > 0 ? line : text_->line()}, excess);
    }

    void count_cells(Size size, int line) {
        count(TiledLimit::Cells, cells_charged_for({0, 0, std::max(1, size.width), std::max(1, size.height)}, Grid{}),
              line);
    }

    void count_map(Size size, std::string_view infinite, int line) {
        if (!parse_flag(infinite).value_or(false)) count(TiledLimit::Cells, cells_charged_for_map(size), line);
    }

    void count_file(std::string_view name, Named kind) {
        if (name.empty()) return;
        const NamedFiles::Named named = named_.add(name, kind, files_);
        if (named.new_spelling) values_.add(*text_, kValuesForAFile + std::ssize(name));
        if (named.new_file) {
            bytes_ += named.bytes;
            count(TiledLimit::Files, 1);
            count(TiledLimit::Bytes, named.bytes);
        }
        if (kind == Named::Template) count(TiledLimit::Bytes, kTemplateGrowth * named.bytes);
    }

    void add_block(std::int64_t offset, std::int64_t length, Size size, int line) {
        if (size.area() > 0)
            blocks_.push_back(
                {static_cast<int>(file_), line, static_cast<int>(offset), static_cast<int>(length), size});
    }

    // Unpacking shares the time that a refusal may take with the survey of values.
    void check_packed_size() const {
        std::int64_t total = values_.values() * kMostPackedBytes / kMaxValues;
        for (const PackedBlock& block : blocks_) {
            if (!block.large()) continue;
            for (const std::string& excess : {tiled_excess(TiledLimit::PackedLayer, block.length),
                                              tiled_excess(TiledLimit::PackedLayers, total += block.length)}) {
                if (!excess.empty()) throw Error({files_[block.file], block.line}, excess);
            }
        }
    }

    void see_tag(XmlSurvey& xml, const XmlTag& tag) {
        const Part outer = tag.depth == 0 ? Part::Other : open_[tag.depth - 1];
        Part& part = open_[tag.depth] = Part::Other;
        const std::string_view name = tag.name();
        const auto size = [&] { return surveyed_size(tag.attribute("width"), tag.attribute("height"), map_size_); };
        if (name == "object") {
            count_file(tag.attribute("template"), Named::Template);
        } else if (name == "image" || name == "tileset") {
            count_file(tag.attribute("source"), name == "tileset" ? Named::Tileset : Named::Image);
            if (name == "tileset" && outer == Part::Map) count(TiledLimit::Tilesets, 1);
            if (name == "image") part = Part::Image;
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
            see_cells(xml, layer_size_);
        } else if (outer == Part::Data && name == "chunk" && tag.has_content()) {
            see_cells(xml, size());
        } else if (outer == Part::Image && name == "data" && tag.has_content()) {
            const int line = text_->line();
            count(TiledLimit::ImageBytes, pass_text(enter_text()), line);
        }
    }

    bool starts_with(std::string_view word) { return text_->ahead(word.size()).starts_with(word); }

    // Goes to the first thing in an element that is not blank or a comment. Returns whether that is in character data.
    bool enter_text() {
        for (; text_->skip_until(is_not_blank) && starts_with("<!--"); values_.add(*text_)) text_->skip_past<"-->">();
        constexpr std::string_view kCharacterData = "<![CDATA[";
        if (!starts_with(kCharacterData)) return false;
        text_->step(kCharacterData.size());
        text_->skip_until(is_not_blank);
        return true;
    }

    // Returns its length.
    std::int64_t pass_text(bool character_data) {
        const std::int64_t from = text_->offset();
        character_data ? text_->skip_past<"]]>">() : text_->skip_until(is_any_of<'<'>);
        return text_->offset() - from;
    }

    void see_cells(XmlSurvey& xml, Size size) {
        const int line = text_->line();
        const bool character_data = enter_text();
        const bool elements = !character_data && starts_with("<tile");
        const bool blank = text_->ahead().empty() || starts_with(character_data ? "]]>" : "<");
        if (elements || !blank) count_cells(size, line);
        const std::int64_t from = text_->offset();
        const std::int64_t length = pass_text(character_data);
        if (packed_ && !blank) add_block(from, length, size, line);
        if (elements) pass_cell_elements(xml, size.area());
    }

    // Those that the layer has room for count only by their length.
    void pass_cell_elements(XmlSurvey& xml, std::int64_t cells_left) {
        std::int64_t from = text_->offset();
        xml.pass_content([&](std::int64_t seen) {
            values_.add_bytes(*text_, text_->offset() - std::exchange(from, text_->offset()));
            values_.add(*text_, std::max<std::int64_t>(0, seen - cells_left));
            cells_left = std::max<std::int64_t>(0, cells_left - seen);
        });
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
        const bool layer = path.ends_with("/layers");
        const Json& data = object["data"];
        if (!data.null() && data.text != "0" && (layer || path.ends_with("/chunks"))) {
            count_cells(size(), object.line);
            if (data.type == Json::Type::Text) add_block(string_.offset, string_.length, size(), object.line);
        }
        if (!layer) return;
        // Only now is it known whether the strings of the layer and its chunks are compressed.
        if (object["compression"].text.empty()) blocks_.resize(settled_blocks_);
        settled_blocks_ = blocks_.size();
    }

    std::vector<Path> files_;  // those given, then the tilesets and templates that they name
    std::int64_t bytes_ = 0;   // of those
    std::size_t file_ = 0;
    Scanner* text_ = nullptr;  // during survey_file()
    ValueCount values_;
    std::array<std::int64_t, std::size(kTiledLimits)> counts_{};
    NamedFiles named_;
    std::deque<PackedBlock> blocks_;

    struct {
        std::int64_t offset = 0;
        std::int64_t length = 0;
    } string_;  // the last "data" in JSON
    std::size_t settled_blocks_ = 0;

    std::array<Part, kMaxNesting + 1> open_{};  // by depth
    Size map_size_;
    Size layer_size_;
    bool packed_ = false;
};

}  // namespace

void survey_tiled_files(std::span<const Path> files) {
    TiledSurvey(files).run();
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
