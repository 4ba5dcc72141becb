#include <fmt/core.h>

#include <array>
#include <cmath>
#include <set>
#include <sstream>
#include <utility>

#include "shared/base/enum_names.hpp"
#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/animation/loose_xml.hpp"
#include "shared/formats/animation/popnet_xml.hpp"
#include "shared/formats/animation/set_builder.hpp"
#include "shared/formats/xml/property_xml.hpp"
#include "shared/formats/xml/xml_file.hpp"
#include "shared/formats/xml/xml_survey.hpp"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 10> kFrameTypeNames = {"Sprite",      "Goto", "Flip", "GotoIf", "SetAction",
                                                              "SetVelocity", "Emit", "End",  "Move",   "Unknown"};

bool element_is(pugi::xml_node node, std::string_view name) {
    return node.type() == pugi::node_element && equal_ignoring_case(node.name(), name);
}

class AnimationXmlReader {
public:
    explicit AnimationXmlReader(const XmlFile& file) : file_(file), builder_(file.name()) {}

    AnimationSet read(AnimationLines* lines) {
        const pugi::xml_node root = wrapping_element();
        Handwriting& handwriting = builder_.set().handwriting;
        if (root.empty()) {
            read_set_children(file_.document().root());
        } else {
            for (const pugi::xml_node node : file_.document().children()) {
                if (node != root) {
                    keep_other(node, handwriting);
                    continue;
                }
                handwriting = sort_attributes(root, {});
                read_set_children(root);
            }
        }
        handwriting.comments_at_end = std::move(comments_);
        if (builder_.set().sequences.empty() && !element_is(root, "animations")) {
            throw Error({file_.name()}, "there is no <animation> in this file; check that it is the right one");
        }
        return builder_.finish(lines);
    }

private:
    // The one element around everything, whatever its name; none in a file that is typed without one.
    pugi::xml_node wrapping_element() const {
        pugi::xml_node only;
        for (const pugi::xml_node node : file_.document().children()) {
            if (node.type() != pugi::node_element) continue;
            if (!only.empty() || element_is(node, "animation")) return {};
            only = node;
        }
        return only;
    }

    // Gives the known attributes their usual letter case. Returns the others, with the comments before the element.
    Handwriting sort_attributes(pugi::xml_node node, std::initializer_list<const char*> known) {
        Handwriting handwriting{std::exchange(comments_, {})};
        std::uint32_t known_seen = 0;
        std::set<std::string_view> others_seen;
        for (pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            const auto* found =
                std::find_if(known.begin(), known.end(), [&](const char* it) { return equal_ignoring_case(it, name); });
            const std::uint32_t bit = 1U << (found - known.begin());
            if (found == known.end() ? !others_seen.insert(name).second : (known_seen & bit) != 0) {
                file_.fail(node, fmt::format("<{}> has the attribute {} twice; remove one", node.name(), name));
            }
            known_seen |= bit;
            if (found == known.end()) {
                handwriting.attributes.push_back({std::string(name), attribute.value()});
            } else if (name != *found) {
                attribute.set_name(*found);
            }
        }
        return handwriting;
    }

    // Stray text is kept as a comment.
    void keep_other(pugi::xml_node node, Handwriting& parent) {
        if (element_is(node, "frame") || element_is(node, "animation")) {
            file_.fail(node, fmt::format("this <{}> is in the wrong place; frames go in an <animation>, and each must "
                                         "be closed before the next begins",
                                         node.name()));
        }
        if (node.type() == pugi::node_element) {
            std::ostringstream xml;
            node.print(xml, "", pugi::format_raw);
            parent.elements.push_back(xml.str());
        } else if (node.type() == pugi::node_comment) {
            comments_.emplace_back(node.value());
        } else if (!trim(node.value()).empty()) {
            if (std::string_view(node.value()).find("=======") != std::string_view::npos) {
                throw git_conflict_error(file_.where(node));
            }
            comments_.push_back(fmt::format(" {} ", trim(node.value())));
        }
    }

    // `read_child` says whether it knew the child.
    template <class ReadChild>
    void read_children(pugi::xml_node node, Handwriting& handwriting, ReadChild read_child) {
        for (const pugi::xml_node child : node.children()) {
            if (!read_child(child)) keep_other(child, handwriting);
        }
        handwriting.comments_at_end = std::exchange(comments_, {});
    }

    void keep_children(pugi::xml_node node, Handwriting& handwriting) {
        read_children(node, handwriting, [](pugi::xml_node) { return false; });
    }

    void read_set_children(pugi::xml_node parent) {
        for (const pugi::xml_node node : parent.children()) {
            if (element_is(node, "animation")) {
                read_sequence(node);
            } else if (element_is(node, "sheet")) {
                read_sheet(node);
            } else if (element_is(node, "sprite")) {
                read_sprite(node);
            } else if (element_is(node, "source") && !node.attribute("file").empty()) {
                read_source(node);
            } else {
                keep_other(node, builder_.set().handwriting);
            }
        }
    }

    int pixels(pugi::xml_node node, const char* attribute, int least = -kMaxFrameOffset) const {
        // A spreadsheet or a script may write 4 as 4.0.
        const double value = file_.number(node, attribute);
        if (value != std::floor(value) || value < least || value > kMaxFrameOffset) {
            file_.fail_attribute(node, attribute, fmt::format("a whole number from {} to {}", least, kMaxFrameOffset));
        }
        return static_cast<int>(value);
    }

    PixelRect rectangle(pugi::xml_node node) const {
        return {pixels(node, "x"), pixels(node, "y"), pixels(node, "width", 0), pixels(node, "height", 0)};
    }

    std::optional<PixelPos> pivot(pugi::xml_node node) const {
        if (node.attribute("pivotX").empty() != node.attribute("pivotY").empty()) {
            file_.fail(node, fmt::format("<{}> has half a pivot; give it both pivotX and pivotY", node.name()));
        }
        if (node.attribute("pivotX").empty()) return {};
        return PixelPos{pixels(node, "pivotX"), pixels(node, "pivotY")};
    }

    int duration(pugi::xml_node node) const {
        const double value = file_.number(node, "duration", Frame().duration);
        if (value < 0 || value > kMaxFrameDuration) {
            file_.fail_attribute(node, "duration", fmt::format("from 0 to {} milliseconds", kMaxFrameDuration));
        }
        return static_cast<int>(std::lround(value));
    }

    void read_sheet(pugi::xml_node node) {
        if (builder_.set().sheet) file_.fail(node, "a file has one <sheet>; make the other's frames <sprite>s");
        SpriteSheet sheet;
        sheet.handwriting =
            sort_attributes(node, {"image", "width", "height", "margin", "spacing", "columns", "pivotX", "pivotY"});
        sheet.image = node.attribute("image").value();
        sheet.frame = {pixels(node, "width", 0), pixels(node, "height", 0)};
        sheet.margin = pixels(node, "margin", 0);
        sheet.spacing = pixels(node, "spacing", 0);
        sheet.columns = pixels(node, "columns", 0);
        sheet.pivot = pivot(node);
        keep_children(node, sheet.handwriting);
        builder_.set().sheet = std::move(sheet);
    }

    void read_sprite(pugi::xml_node node) {
        NamedSprite sprite;
        sprite.handwriting = sort_attributes(node, {"name", "image", "x", "y", "width", "height", "pivotX", "pivotY"});
        sprite.name = node.attribute("name").value();
        sprite.image = node.attribute("image").value();
        sprite.region = rectangle(node);
        sprite.pivot = pivot(node);
        read_children(node, sprite.handwriting, [&](pugi::xml_node child) {
            if (!element_is(child, "untrimmed")) return false;
            sprite.untrimmed = rectangle(child);
            return true;
        });
        builder_.set().sprites.edit().push_back(std::move(sprite));
    }

    void read_source(pugi::xml_node node) {
        builder_.set().source = node.attribute("file").value();
        SourceRecord record;
        for (const pugi::xml_node picture : node.children("picture")) {
            const auto fingerprint = file_.wide_integer(picture, "fingerprint", 0, 0, UINT32_MAX);
            record.pictures.push_back({static_cast<std::uint32_t>(fingerprint), duration(picture)});
        }
        for (const pugi::xml_node tag : node.children("tag")) {
            record.tags.push_back({tag.attribute("name").value(), {}, file_.flag(tag, "loops", true)});
            for (const std::string_view word : split(tag.attribute("pictures").value(), ' ')) {
                if (word.empty()) continue;
                const auto index = parse_integer(word);
                if (!index || *index < 0 || std::cmp_greater_equal(*index, record.pictures.size())) {
                    file_.fail_attribute(tag, "pictures", "indexes of the <picture>s before it");
                }
                record.tags.back().pictures.push_back(static_cast<int>(*index));
            }
        }
        builder_.set().source_record = std::move(record);
    }

    void read_sequence(pugi::xml_node node) {
        Handwriting handwriting = sort_attributes(node, {"name", "tag"});
        Sequence& sequence = builder_.add_sequence(node.attribute("name").value(), file_.where(node).line);
        sequence.tag = node.attribute("tag").value();
        read_children(node, handwriting, [&](pugi::xml_node child) {
            if (!element_is(child, "frame")) return false;
            builder_.add_frame(read_frame(child), file_.where(child).line);
            return true;
        });
        sequence.handwriting = std::move(handwriting);
    }

    FrameType frame_type(pugi::xml_node node) const {
        const std::string_view type = trim(node.attribute("type").value());
        if (equal_ignoring_case(type, "Sprite")) return FrameType::Sprite;
        if (!type.empty() && !equal_ignoring_case(type, "Command"))
            file_.fail_attribute(node, "type", "Sprite or Command");
        const auto command = enum_named<FrameType>(kFrameTypeNames, trim(node.attribute("value").value()));
        if (command && command != FrameType::Sprite && command != FrameType::Unknown) return *command;
        return type.empty() ? FrameType::Sprite : FrameType::Unknown;
    }

    Frame read_frame(pugi::xml_node node) {
        Frame frame;
        frame.handwriting =
            sort_attributes(node, {"name", "value", "type", "stoppable", "parameter", "duration", "xOffSet", "yOffSet",
                                   "sound", "condition", "otherwise", "pivotX", "pivotY"});
        frame.type = frame_type(node);
        frame.label = node.attribute("name").value();
        if (frame.type == FrameType::Sprite || frame.type == FrameType::Unknown)
            frame.value = node.attribute("value").value();
        frame.parameter = node.attribute("parameter").value();
        frame.condition = node.attribute("condition").value();
        frame.otherwise = node.attribute("otherwise").value();
        frame.duration = duration(node);
        frame.stoppable = file_.flag(node, "stoppable", true);
        frame.offset = {pixels(node, "xOffSet"), pixels(node, "yOffSet")};
        frame.sound = node.attribute("sound").value();
        frame.pivot = pivot(node);
        read_children(node, frame.handwriting, [&](pugi::xml_node child) {
            if (element_is(child, "box")) {
                frame.boxes.push_back({child.attribute("name").value(), rectangle(child)});
            } else if (element_is(child, "event")) {
                frame.events.emplace_back(child.attribute("name").value());
            } else if (element_is(child, "property")) {
                frame.properties.push_back(read_property(file_, child));
            } else {
                return false;
            }
            return true;
        });
        return frame;
    }

    const XmlFile& file_;
    SetBuilder builder_;
    std::vector<std::string> comments_;  // they wait for the element that follows them
};

std::string quoted_and_surveyed(std::string_view text, const std::string& file_name) {
    check_animation_text_size(text, file_name);
    std::string quoted = quote_attribute_values(text);
    Scanner scanner(quoted, file_name);
    int frames = 0;
    ValueCount values;
    for (XmlSurvey survey(scanner, kMaxNesting, values); const std::optional<XmlTag> tag = survey.next();) {
        if (equal_ignoring_case(tag->name(), "frame") && ++frames > kMaxSetFrames)
            throw too_many_frames(scanner.where());
    }
    return quoted;
}

}  // namespace

std::string_view name_of(FrameType type) {
    return kFrameTypeNames[static_cast<std::size_t>(type)];
}

AnimationSet read_animation_xml(std::string_view text, const std::string& file_name, AnimationLines* lines) {
    const XmlFile file(quoted_and_surveyed(text, file_name), file_name,
                       pugi::parse_default | pugi::parse_comments | pugi::parse_fragment);
    if (element_is(file.document().document_element(), "ArrayOfSequence")) return read_popnet_xml(file, lines);
    return AnimationXmlReader(file).read(lines);
}

void survey_animation_xml(std::string_view text, const std::string& file_name) {
    quoted_and_surveyed(text, file_name);
}

}  // namespace ledge
