// Animation sequences, the sprites that they show, and which sequence an actor plays in which state.
#pragma once

#include "shared/base/shared.hpp"
#include "shared/model/property.hpp"

namespace ledge {

// What a frame does. Commands take no time; `parameter` is their operand.
enum class FrameType : std::uint8_t {
    Sprite,       // shows `value` for `duration`
    Goto,         // a frame label or a sequence; "SEQUENCE|LABEL" names a label within a sequence
    Flip,         // turns the character round; the parameter is kept and ignored
    GotoIf,       // goes to `parameter` if `condition` holds, else to `otherwise` or, if that is empty, onward
    SetAction,    // a number or a word for the game
    SetVelocity,  // "x,y" in pixels a tick; x follows the facing
    Emit,         // an event for the game
    End,          // stops; the last sprite holds
    Move,         // only its offsets, sound and events
    Unknown,      // a command that Ledge does not know, named in `value`: kept, and passed over but for its offsets
};

struct FrameBox {
    std::string name;  // "hit", "hurt"...
    PixelRect area;    // from the pivot, facing right

    bool operator==(const FrameBox&) const = default;
};

// What a hand-written element has beyond Ledge's own data, so that a save keeps it.
struct Handwriting {
    std::vector<std::string> comments_before;
    std::vector<std::string> comments_at_end;  // after its last child
    Properties attributes;                     // unknown ones, in order
    std::vector<std::string> elements;         // unknown children, as XML

    bool operator==(const Handwriting&) const = default;
};

struct Frame {
    FrameType type = FrameType::Sprite;
    std::string label;
    std::string value;  // a sprite's name or its index on the sheet
    std::string parameter;
    std::string condition;
    std::string otherwise;
    int duration = 100;             // milliseconds
    bool stoppable = true;          // else a transition, which input cannot end
    PixelPos offset;                // movement on entering the frame; x follows the facing
    std::string sound;              // a file, from the set's own folder
    std::optional<PixelPos> pivot;  // overrides the sprite's
    std::vector<FrameBox> boxes;
    std::vector<std::string> events;
    Properties properties;
    Handwriting handwriting;

    bool operator==(const Frame&) const = default;
};

inline bool is_jump(const Frame& frame) {
    return frame.type == FrameType::Goto || frame.type == FrameType::GotoIf;
}

struct Sequence {
    std::string name;
    std::vector<Frame> frames;
    Handwriting handwriting;
    std::string tag;  // the part of the set's source that it came from, if any; renaming leaves this alone

    bool operator==(const Sequence&) const = default;
};

// An image cut by a grid. Its sprites are numbered from 0, row by row.
struct SpriteSheet {
    std::string image;  // a file, from the set's own folder
    Size frame;
    int margin = 0;
    int spacing = 0;
    int columns = 0;  // fixed when it is sliced, so that widening the image moves nothing; 0 is all that fit
    std::optional<PixelPos> pivot;  // the point of a frame that stands at the feet; by default its bottom middle
    Handwriting handwriting;

    bool operator==(const SpriteSheet&) const = default;
};

// A sprite with a name of its own: a whole image, or a part of a packed one.
struct NamedSprite {
    std::string name;
    std::string image;  // a file, from the set's own folder
    PixelRect region;   // empty for the whole image
    // From the region's top left, which allows for trimming; by default its bottom middle.
    std::optional<PixelPos> pivot;
    Handwriting handwriting;
    PixelRect untrimmed;  // the frame that it was trimmed from, from the region's top left; empty if it was not

    bool operator==(const NamedSprite&) const = default;
};

// A set's source as it was last read. A reload compares with it, to tell the artist's changes from the designer's.
struct SourceRecord {
    struct Picture {
        std::uint32_t fingerprint = 0;  // of its pixels
        int duration = 0;

        bool operator==(const Picture&) const = default;
    };
    struct Tag {
        std::string name;
        std::vector<int> pictures;  // in the order that they play
        bool loops = true;

        bool operator==(const Tag&) const = default;
    };
    std::vector<Picture> pictures;  // each is the sprite named by its index
    std::vector<Tag> tags;

    bool operator==(const SourceRecord&) const = default;
};

// One animation file.
struct AnimationSet {
    std::string name;  // in a project it is stored as animations/NAME.xml
    std::optional<SpriteSheet> sheet;
    Shared<std::vector<NamedSprite>> sprites;
    std::vector<Shared<Sequence>> sequences;
    std::string source;  // the Aseprite file that it reloads from, if any, from the set's own folder
    Handwriting handwriting;
    Shared<SourceRecord> source_record;

    bool operator==(const AnimationSet&) const = default;
};

struct Binding {
    std::string actor;  // "player", "shot", "debris", or the name of an entity type or a role
    std::string state;  // "stand", "run", "idle"...
    std::string set;
    std::string sequence;

    bool operator==(const Binding&) const = default;
};

}  // namespace ledge
