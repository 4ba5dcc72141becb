#include "shared/formats/animation/animation_xml.hpp"
#include "shared/formats/xml/property_xml.hpp"
#include "shared/formats/xml/xml_writer.hpp"

namespace ledge {
namespace {

class AnimationXmlWriter {
public:
    std::string write(const AnimationSet& set) {
        open("animations", set.handwriting);
        keep_attributes(set.handwriting);
        if (set.sheet) write_sheet(*set.sheet);
        for (const NamedSprite& sprite : *set.sprites) write_sprite(sprite);
        for (const Shared<Sequence>& sequence : set.sequences) write_sequence(*sequence);
        if (!set.source.empty()) write_source(set.source, *set.source_record);
        close(set.handwriting);
        return std::move(out_);
    }

private:
    void write_comments(const std::vector<std::string>& comments) {
        for (std::string_view rest : comments) {
            xml_.content().append(depth_, ' ').append("<!--");
            while (!rest.empty()) {
                const std::size_t length = xml_character_length(rest);
                out_ += length == 0 ? " " : rest.substr(0, length);
                if (rest == "-" || rest.starts_with("--")) out_ += ' ';  // which a comment cannot hold
                rest.remove_prefix(std::max<std::size_t>(length, 1));
            }
            out_ += "-->\n";
        }
    }

    void open(std::string_view element, const Handwriting& handwriting) {
        write_comments(handwriting.comments_before);
        xml_.open(element);
        ++depth_;
    }

    void keep_attributes(const Handwriting& handwriting) {
        for (const Property& attribute : handwriting.attributes) xml_.attribute(attribute.name, attribute.value);
    }

    void close(const Handwriting& handwriting) {
        for (const std::string& element : handwriting.elements)
            xml_.content().append(depth_, ' ').append(element) += '\n';
        write_comments(handwriting.comments_at_end);
        --depth_;
        xml_.close();
    }

    void unless_empty(std::string_view name, const std::string& text) {
        if (!text.empty()) xml_.attribute(name, text);
    }

    void unless_zero(std::string_view name, int value) {
        if (value != 0) xml_.attribute(name, value);
    }

    void write_rectangle(PixelRect area) {
        xml_.attribute("x", area.x)
            .attribute("y", area.y)
            .attribute("width", area.width)
            .attribute("height", area.height);
    }

    void write_pivot(std::optional<PixelPos> pivot) {
        if (pivot) xml_.attribute("pivotX", pivot->x).attribute("pivotY", pivot->y);
    }

    void write_sheet(const SpriteSheet& sheet) {
        open("sheet", sheet.handwriting);
        xml_.attribute("image", sheet.image)
            .attribute("width", sheet.frame.width)
            .attribute("height", sheet.frame.height);
        unless_zero("margin", sheet.margin);
        unless_zero("spacing", sheet.spacing);
        unless_zero("columns", sheet.columns);
        write_pivot(sheet.pivot);
        keep_attributes(sheet.handwriting);
        close(sheet.handwriting);
    }

    void write_sprite(const NamedSprite& sprite) {
        open("sprite", sprite.handwriting);
        xml_.attribute("name", sprite.name).attribute("image", sprite.image);
        if (sprite.region != PixelRect{}) write_rectangle(sprite.region);
        write_pivot(sprite.pivot);
        keep_attributes(sprite.handwriting);
        if (!sprite.untrimmed.empty()) {
            xml_.open("untrimmed");
            write_rectangle(sprite.untrimmed);
            xml_.close();
        }
        close(sprite.handwriting);
    }

    void write_source(const std::string& file, const SourceRecord& record) {
        xml_.open("source").attribute("file", file);
        for (const SourceRecord::Picture& picture : record.pictures) {
            xml_.open("picture")
                .attribute("fingerprint", picture.fingerprint)
                .attribute("duration", picture.duration)
                .close();
        }
        for (const SourceRecord::Tag& tag : record.tags) {
            std::string pictures;
            for (const int picture : tag.pictures) pictures += (pictures.empty() ? "" : " ") + std::to_string(picture);
            xml_.open("tag").attribute("name", tag.name).attribute("pictures", pictures);
            if (!tag.loops) xml_.attribute("loops", "false");
            xml_.close();
        }
        xml_.close();
    }

    void write_sequence(const Sequence& sequence) {
        open("animation", sequence.handwriting);
        xml_.attribute("name", sequence.name);
        unless_empty("tag", sequence.tag);
        keep_attributes(sequence.handwriting);
        for (const Frame& frame : sequence.frames) write_frame(frame);
        close(sequence.handwriting);
    }

    void write_frame(const Frame& frame) {
        const bool has_value = frame.type == FrameType::Sprite || frame.type == FrameType::Unknown;
        open("frame", frame.handwriting);
        unless_empty("name", frame.label);
        xml_.attribute("value", has_value ? std::string_view(frame.value) : name_of(frame.type));
        xml_.attribute("type", frame.type == FrameType::Sprite ? "Sprite" : "Command");
        unless_empty("condition", frame.condition);
        unless_empty("parameter", frame.parameter);
        unless_empty("otherwise", frame.otherwise);
        xml_.attribute("stoppable", frame.stoppable ? "true" : "false");
        if (frame.duration != Frame().duration) xml_.attribute("duration", frame.duration);
        unless_zero("xOffSet", frame.offset.x);
        unless_zero("yOffSet", frame.offset.y);
        unless_empty("sound", frame.sound);
        write_pivot(frame.pivot);
        keep_attributes(frame.handwriting);
        for (const FrameBox& box : frame.boxes) {
            xml_.open("box").attribute("name", box.name);
            write_rectangle(box.area);
            xml_.close();
        }
        for (const std::string& event : frame.events) xml_.open("event").attribute("name", event).close();
        write_properties(xml_, frame.properties);
        close(frame.handwriting);
    }

    std::string out_{kXmlDeclaration};
    XmlWriter xml_{out_};
    std::size_t depth_ = 0;
};

}  // namespace

std::string write_animation_xml(const AnimationSet& set) {
    return AnimationXmlWriter().write(set);
}

}  // namespace ledge
