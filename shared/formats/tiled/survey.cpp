#include "shared/formats/tiled/survey.hpp"

#include <array>
#include <utility>

#include "shared/base/text.hpp"
#include "shared/formats/json/json_survey.hpp"
#include "shared/formats/tiled/json_syntax.hpp"
#include "shared/formats/tiled/kept.hpp"
#include "shared/formats/tiled/tally.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {
namespace {

// A side that is missing is `otherwise`'s, and one that is no number is left to the reader.
Size surveyed_size(std::string_view width, std::string_view height, Size otherwise = {}) {
    const auto side = [](std::string_view text, int usual) {
        const double value = trim(text).empty() ? usual : parse_number(text).value_or(0);
        return static_cast<int>(std::clamp<double>(value, 0, kMaxPixelCoordinate));
    };
    return {side(width, otherwise.width), side(height, otherwise.height)};
}

class TiledXmlSurvey {
public:
    TiledXmlSurvey(Scanner& text, TiledTally& tally)
        : text_(text), tally_(tally), xml_(text, kMaxNesting, tally.values()) {}

    void run() {
        while (const std::optional<XmlTag> tag = xml_.next()) see_tag(*tag);
    }

private:
    using Named = NamedFiles::Kind;
    // What an open element is.
    enum class Part : std::uint8_t { Other, Map, World, Group, Layer, Data, Image };

    void see_tag(const XmlTag& tag) {
        const Part outer = tag.depth == 0 ? Part::Other : open_[tag.depth - 1];
        Part& part = open_[tag.depth] = Part::Other;
        const std::string_view name = tag.name();
        const auto size = [&] { return surveyed_size(tag.attribute("width"), tag.attribute("height"), map_size_); };
        if (name == "object") {
            tally_.count_file(tag.attribute("template"), Named::Template);
        } else if (name == "image" || name == "tileset") {
            tally_.count_file(tag.attribute("source"), name == "tileset" ? Named::Tileset : Named::Image);
            if (name == "tileset" && outer == Part::Map) tally_.count(TiledLimit::Tilesets, 1);
            if (name == "image") part = Part::Image;
        } else if (tag.depth == 0) {
            part = name == "world" ? Part::World : Part::Map;
            map_size_ = surveyed_size(tag.attribute("width"), tag.attribute("height"));
            tally_.count_map(map_size_, tag.attribute("infinite"), text_.line());
        } else if (outer == Part::World && name == "map") {
            tally_.count(TiledLimit::Maps, 1);
        } else if ((outer == Part::Map || outer == Part::Group) &&
                   is_one_of(name, {"layer", "objectgroup", "imagelayer", "group"})) {
            tally_.count(TiledLimit::Layers, 1);
            part = name == "layer" ? Part::Layer : name == "group" ? Part::Group : Part::Other;
            layer_size_ = size();
        } else if (outer == Part::Layer && name == "data" && tag.has_content()) {
            part = Part::Data;
            packed_ = !tag.attribute("compression").empty() && !equal_ignoring_case(tag.attribute("encoding"), "csv");
            see_cells(layer_size_);
        } else if (outer == Part::Data && name == "chunk" && tag.has_content()) {
            see_cells(size());
        } else if (outer == Part::Image && name == "data" && tag.has_content()) {
            const int line = text_.line();
            tally_.count(TiledLimit::ImageBytes, pass_text(enter_text()), line);
        }
    }

    bool starts_with(std::string_view word) { return text_.ahead(word.size()).starts_with(word); }

    // Goes to the first thing in an element that is not blank or a comment. Returns whether that is in character data.
    bool enter_text() {
        for (; text_.skip_until(is_not_blank) && starts_with("<!--"); tally_.values().add(text_, 2))
            text_.skip_past<"-->">();
        constexpr std::string_view kCharacterData = "<![CDATA[";
        if (!starts_with(kCharacterData)) return false;
        text_.step(kCharacterData.size());
        text_.skip_until(is_not_blank);
        return true;
    }

    // Returns its length.
    std::int64_t pass_text(bool character_data) {
        const std::int64_t from = text_.offset();
        character_data ? text_.skip_past<"]]>">() : text_.skip_until(is_any_of<'<'>);
        return text_.offset() - from;
    }

    void see_cells(Size size) {
        const int line = text_.line();
        const bool character_data = enter_text();
        const bool elements = !character_data && starts_with("<tile");
        const bool blank = text_.ahead().empty() || starts_with(character_data ? "]]>" : "<");
        if (elements || !blank) tally_.count_cells(size, line);
        const std::int64_t from = text_.offset();
        const std::int64_t length = pass_text(character_data);
        if (packed_ && !blank) tally_.add_block(from, length, size, line);
        if (elements) pass_cell_elements(size.area());
    }

    // Those that the layer has room for count only by their length.
    void pass_cell_elements(std::int64_t cells_left) {
        std::int64_t from = text_.offset();
        xml_.pass_content([&](std::int64_t seen) {
            tally_.values().add_bytes(text_, text_.offset() - std::exchange(from, text_.offset()));
            tally_.values().add(text_, std::max<std::int64_t>(0, seen - cells_left));
            cells_left = std::max<std::int64_t>(0, cells_left - seen);
        });
    }

    Scanner& text_;
    TiledTally& tally_;
    XmlSurvey xml_;
    std::array<Part, kMaxNesting + 1> open_{};  // by depth
    Size map_size_;
    Size layer_size_;
    bool packed_ = false;
};

class TiledJsonSurvey {
public:
    TiledJsonSurvey(Scanner& text, TiledTally& tally)
        : text_(text), tally_(tally), settled_blocks_(tally.block_count()) {}

    void run() {
        constexpr std::string_view kKeys[] = {"layers",   "width",    "height",   "data",       "chunks",
                                              "tilesets", "tiles",    "maps",     "image",      "source",
                                              "objects",  "template", "infinite", "compression"};
        const auto see_data = [&](std::int64_t from) {
            data_offset_ = from;
            data_length_ = text_.offset() - from;
        };
        survey_json(text_, {kKeys, kTiledBulkKeys, std::bind_front(&TiledJsonSurvey::see_object, this), see_data},
                    tally_.values());
    }

private:
    using Named = NamedFiles::Kind;

    void see_object(const Json& object, std::string_view path) {
        for (const Json& member : object.items) {
            if (member.type != Json::Type::Text) continue;
            if (member.key == "template") tally_.count_file(member.text, Named::Template);
            if (member.key == "source") tally_.count_file(member.text, Named::Tileset);
            if (member.key == "image") tally_.count_file(member.text, Named::Image);
        }
        if (path.ends_with("/objects")) return;
        if (path == "/tilesets") tally_.count(TiledLimit::Tilesets, 1, object.line);
        if (path == "/maps") tally_.count(TiledLimit::Maps, 1, object.line);
        if (path.ends_with("/layers")) tally_.count(TiledLimit::Layers, 1, object.line);
        const auto size = [&] { return surveyed_size(object["width"].text, object["height"].text); };
        if (path.empty()) tally_.count_map(size(), object["infinite"].text, object.line);
        const bool layer = path.ends_with("/layers");
        const Json& data = object["data"];
        if (!data.null() && data.text != "0" && (layer || path.ends_with("/chunks"))) {
            tally_.count_cells(size(), object.line);
            if (data.type == Json::Type::Text) tally_.add_block(data_offset_, data_length_, size(), object.line);
        }
        if (!layer) return;
        // Only now is it known whether the strings of the layer and its chunks are compressed.
        if (object["compression"].text.empty()) tally_.keep_blocks(settled_blocks_);
        settled_blocks_ = tally_.block_count();
    }

    Scanner& text_;
    TiledTally& tally_;
    std::size_t settled_blocks_;
    // Of the last "data" that was a string:
    std::int64_t data_offset_ = 0;
    std::int64_t data_length_ = 0;
};

void survey_tiled_file(TiledTally& tally, std::size_t file) {
    Scanner text(tally.files()[file]);
    text.skip_until(is_not_blank);
    const bool json = is_tiled_json(tally.files()[file], text.ahead());
    tally.enter(file, text, json);
    json ? TiledJsonSurvey(text, tally).run() : TiledXmlSurvey(text, tally).run();
}

}  // namespace

void survey_tiled_files(std::span<const Path> files) {
    TiledTally tally(files);
    std::size_t file = 0;
    for (; file < files.size(); ++file) survey_tiled_file(tally, file);
    // The reader finds the rest too, but by then it holds the files, and the layers that came before.
    constexpr std::int64_t kAffordableBytes = 100 << 20;
    if (tally.bytes_to_read() <= kAffordableBytes) return;
    for (; file < tally.files().size(); ++file) survey_tiled_file(tally, file);
    tally.check_blocks();
}

}  // namespace ledge
