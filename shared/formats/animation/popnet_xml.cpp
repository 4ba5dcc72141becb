#include "shared/formats/animation/popnet_xml.hpp"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <utility>

#include "shared/base/limits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/set_builder.hpp"
#include "shared/formats/xml/xml_file.hpp"

namespace ledge {
namespace {

// The child elements of a <Sequence> or a <Frame>, which stand where Ledge has attributes.
class PopnetFields {
public:
    PopnetFields(const XmlFile& file, pugi::xml_node parent) : file_(file), parent_(parent) {}

    pugi::xml_node element(std::string_view name) const {
        return parent_.find_child([&](pugi::xml_node child) { return equal_ignoring_case(child.name(), name); });
    }

    std::string text(std::string_view name) const { return std::string(trim(element(name).text().get())); }

    double number(std::string_view name, double least, double most) const {
        const std::string written = text(name);
        const auto value = written.empty() ? 0.0 : parse_number(written);
        if (!value || *value < least || *value > most) fail(name, fmt::format("a number from {} to {}", least, most));
        return *value;
    }

    int pixels(std::string_view name) const {
        const double value = number(name, -kMaxFrameOffset, kMaxFrameOffset);
        if (value != std::floor(value)) fail(name, "a whole number");
        return static_cast<int>(value);
    }

    bool flag(std::string_view name) const {
        const std::string written = text(name);
        const auto value = written.empty() ? false : parse_flag(written);
        if (!value) fail(name, "true or false");
        return *value;
    }

    // Comments inside the parent, and the fields that are not `known`. `reserved` are Ledge's own attributes.
    void keep_others(Handwriting& handwriting, std::initializer_list<std::string_view> known,
                     std::initializer_list<std::string_view> reserved) const {
        constexpr std::size_t kMostKept = 100;
        for (const pugi::xml_node child : parent_.children()) {
            if (child.type() == pugi::node_comment) handwriting.comments_before.emplace_back(child.value());
            const auto names_it = [&](std::string_view name) { return equal_ignoring_case(name, child.name()); };
            if (child.type() != pugi::node_element || std::any_of(known.begin(), known.end(), names_it)) continue;
            if (handwriting.attributes.size() == kMostKept) file_.fail(child, "this has too many fields; remove some");
            const std::string prefix = std::any_of(reserved.begin(), reserved.end(), names_it) ? "popnet-" : "";
            set_property(handwriting.attributes, {prefix + child.name(), std::string(trim(child.text().get()))});
        }
    }

    [[noreturn]] void fail(std::string_view name, const std::string& wanted) const {
        file_.fail(element(name), fmt::format("<{}> holds \"{}\"; make it {}", name, text(name).substr(0, 60), wanted));
    }

private:
    const XmlFile& file_;
    pugi::xml_node parent_;
};

// Turns "ABOUTFACE|GOTOSEQUENCE|GOTOFRAME" with "|STARTRUN|RUNCYC7" into Ledge's commands.
class PopnetChain {
public:
    explicit PopnetChain(const PopnetFields& fields) : fields_(fields) {
        const std::string written = fields.text("parameter");
        for (const std::string_view part : split(written, '|')) parameters_.emplace_back(trim(part));
    }

    std::vector<Frame> commands() {
        const std::string written = fields_.text("name");
        if (std::count(written.begin(), written.end(), '|') >= kMaxNesting) fields_.fail("name", "a shorter chain");
        for (const std::string_view command : split(written, '|')) add(trim(command));
        if (jump_) frames_.push_back(std::move(*jump_));
        if (frames_.empty()) frames_.push_back({.type = FrameType::Move});
        return std::move(frames_);
    }

private:
    std::string take() {
        if (parameters_.empty()) return "";
        std::string first = std::move(parameters_.front());
        parameters_.pop_front();
        return first;
    }

    // A command with no parameter holds its place in the chain with an empty one, if the author remembered to.
    void skip_unused_parameter() {
        if (!parameters_.empty() && (parameters_.front().empty() || parse_number(parameters_.front()))) take();
    }

    // Every command of a chain runs, so its jump comes last.
    void add(std::string_view command) {
        if (equal_ignoring_case(command, "GOTOSEQUENCE")) {
            go_to_sequence(take());
        } else if (equal_ignoring_case(command, "GOTOFRAME")) {
            if (!jump_ || !jump_->parameter.ends_with('|')) jump_ = {.type = FrameType::Goto, .parameter = "|"};
            jump_->parameter += take();
        } else if (equal_ignoring_case(command, "IFGOTOSEQUENCE")) {
            branch("if");
        } else if (equal_ignoring_case(command, "FUNCTION_BOOL")) {
            branch(take());
        } else if (equal_ignoring_case(command, "ABOUTFACE")) {
            skip_unused_parameter();
            frames_.push_back({.type = FrameType::Flip});
        } else if (equal_ignoring_case(command, "DELETE")) {
            skip_unused_parameter();
            jump_ = {.type = FrameType::End, .events = {"delete"}};
        } else if (command.empty()) {
            skip_unused_parameter();
        } else {
            frames_.push_back({.type = FrameType::Unknown, .value = std::string(command), .parameter = take()});
        }
    }

    void go_to_sequence(const std::string& parameter) {
        const std::size_t colon = parameter.find(':');
        jump_ = {.type = FrameType::Goto, .parameter = std::string(trim(parameter.substr(0, colon))) + "|"};
        if (colon == std::string::npos) return;
        const auto parts = split(std::string_view(parameter).substr(colon + 1), ',');
        const auto along = [&](std::size_t axis) {
            const auto value = parts.size() == 2 ? parse_number(parts[axis]) : std::nullopt;
            if (!value || *value != std::floor(*value) || std::abs(*value) > kMaxFrameOffset) {
                fields_.fail("parameter", "SEQUENCE or SEQUENCE:dx,dy with two whole numbers");
            }
            return static_cast<int>(*value);
        };
        jump_->offset = {along(0), along(1)};
    }

    void branch(std::string condition) {
        const std::string when_true = take();
        const std::string when_false = take();
        jump_ = {.type = FrameType::GotoIf,
                 .parameter = when_true + "|",
                 .condition = std::move(condition),
                 .otherwise = when_false.empty() ? "" : when_false + "|"};
    }

    const PopnetFields& fields_;
    std::deque<std::string> parameters_;
    std::vector<Frame> frames_;
    std::optional<Frame> jump_;
};

std::vector<Frame> popnet_frames(const PopnetFields& fields, std::vector<std::string> comments) {
    constexpr double kSeconds = 0.09;  // of every frame, before its delay
    const std::string type = fields.text("type");
    std::vector<Frame> frames;
    if (equal_ignoring_case(type, "COMMAND")) {
        frames = PopnetChain(fields).commands();
        // The frame's own offsets come before its first command, and apart from that one's.
        const bool moves = fields.pixels("xOffSet") != 0 || fields.pixels("yOffSet") != 0;
        if (moves && frames[0].offset != PixelPos{}) frames.insert(frames.begin(), {.type = FrameType::Move});
    } else if (type.empty() || equal_ignoring_case(type, "SPRITE")) {
        const double seconds = kSeconds + fields.number("delay", -kSeconds, kMaxFrameDuration / 1000.0 - 1);
        frames.push_back({.label = fields.text("name"),
                          .value = fields.text("value"),
                          .parameter = fields.text("parameter"),
                          .duration = static_cast<int>(std::lround(seconds * 1000))});
    } else {
        fields.fail("type", "SPRITE or COMMAND");
    }
    for (Frame& frame : frames) frame.stoppable = fields.flag("stoppable");
    Frame& first = frames[0];
    first.offset = first.offset + PixelPos{fields.pixels("xOffSet"), fields.pixels("yOffSet")};
    first.sound = fields.text("sound");
    first.handwriting.comments_before = std::move(comments);
    fields.keep_others(first.handwriting,
                       {"name", "type", "value", "parameter", "stoppable", "xOffSet", "yOffSet", "sound", "delay"},
                       {"duration", "condition", "otherwise", "pivotX", "pivotY"});
    return frames;
}

// Calls `read(element, comments before it)` for each child of that name, and returns the comments after the last.
template <class Read>
std::vector<std::string> for_each_popnet_child(pugi::xml_node parent, std::string_view name, Read read) {
    std::vector<std::string> comments;
    for (const pugi::xml_node child : parent.children()) {
        if (child.type() == pugi::node_comment) comments.emplace_back(child.value());
        if (equal_ignoring_case(child.name(), name)) read(child, std::exchange(comments, {}));
    }
    return comments;
}

}  // namespace

AnimationSet read_popnet_xml(const XmlFile& file, AnimationLines* lines) {
    SetBuilder builder(file.name());
    const auto read_frame = [&](pugi::xml_node node, std::vector<std::string> comments) {
        for (Frame& frame : popnet_frames({file, node}, std::move(comments))) {
            builder.add_frame(std::move(frame), file.where(node).line);
        }
    };
    const auto read_sequence = [&](pugi::xml_node node, std::vector<std::string> comments) {
        const PopnetFields fields(file, node);
        Handwriting& handwriting = builder.add_sequence(fields.text("name"), file.where(node).line).handwriting;
        handwriting.comments_before = std::move(comments);
        fields.keep_others(handwriting, {"name", "frames"}, {"tag"});
        handwriting.comments_at_end = for_each_popnet_child(fields.element("frames"), "Frame", read_frame);
    };
    builder.set().handwriting.comments_at_end =
        for_each_popnet_child(file.document().document_element(), "Sequence", read_sequence);
    builder.shorten_jumps();
    return builder.finish(lines);
}

}  // namespace ledge
