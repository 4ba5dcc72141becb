#include "shared/formats/animation/sequence_table.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "shared/base/text.hpp"
#include "shared/formats/animation/set_builder.hpp"
#include "shared/formats/animation/table_listing.hpp"

namespace ledge {
namespace {

// Moves, taps and events gather on the frame or command that follows them. A label in between keeps them apart, as a
// jump to it must not repeat them.
class TableTranslator {
public:
    TableTranslator(TableListing listing, const std::string& file_name)
        : items_(std::move(listing.items)),
          entry_points_(listing.entry_points.begin(), listing.entry_points.end()),
          file_name_(file_name),
          builder_(file_name) {}

    AnimationSet translate(AnimationLines* lines) {
        while (next_ < items_.size()) {
            const TableItem& item = items_[next_++];
            line_ = item.line;
            if (item.kind == TableItem::Kind::Label) {
                add_label(item.name);
            } else if (item.kind == TableItem::Kind::Address) {
                fail("this address follows no goto or ifwtless; add one before it");
            } else {
                add_byte(item);
            }
        }
        flush();
        if (frames_added_ == 0)
            throw Error({file_name_}, "there are no `db` lines in it; check that it is a sequence table");
        return builder_.finish(lines);
    }

private:
    static constexpr int kFrameMilliseconds = 83;  // a twelfth of a second
    static constexpr double kTicksPerFrame = 5;

    [[noreturn]] void fail(const std::string& message) const { throw Error({file_name_, line_}, message); }

    void emit(FrameType type) {
        if (builder_.set().sequences.empty()) builder_.add_sequence("start", line_);
        gathered_.type = type;
        builder_.add_frame(std::exchange(gathered_, {}), line_);
        ++frames_added_;
        falls_through_ = type != FrameType::Goto;
    }

    void flush() {
        if (gathered_ != Frame()) emit(FrameType::Move);
    }

    void add_label(const std::string& name) {
        if (!labels_.insert(name).second) fail(fmt::format("the label \"{}\" is used twice; rename one", name));
        const bool local = name.find(':') != std::string::npos;
        const bool runs_into_it = falls_through_ || gathered_ != Frame();
        if (local || (runs_into_it && !entry_points_.contains(name))) {
            flush();
            gathered_.label = name;
            return;
        }
        if (runs_into_it) {
            gathered_.parameter = name;
            emit(FrameType::Goto);
        }
        builder_.add_sequence(name, line_);
        falls_through_ = true;
    }

    const TableItem& operand(TableWord word, TableItem::Kind kind) {
        if (next_ < items_.size() && items_[next_].kind == kind) return items_[next_++];
        fail(fmt::format("{} needs {} after it", kTableWords[static_cast<int>(word)],
                         kind == TableItem::Kind::Address ? "a dw with a label" : "a number"));
    }

    int number(TableWord word) { return static_cast<std::int8_t>(operand(word, TableItem::Kind::Byte).value); }

    void add_byte(const TableItem& item) {
        if (item.word >= 0) return add_word(static_cast<TableWord>(item.word));
        if (item.value > 240) fail(fmt::format("{} is no frame and no command; frames run from 0 to 240", item.value));
        gathered_.value = std::to_string(item.value);
        gathered_.duration = kFrameMilliseconds;
        emit(FrameType::Sprite);
    }

    void add_word(TableWord word) {
        if (std::max(std::abs(gathered_.offset.x), std::abs(gathered_.offset.y)) > kMaxFrameOffset - 128) flush();
        switch (word) {
            case TableWord::Goto:
            case TableWord::IfWeightless:
                gathered_.parameter = operand(word, TableItem::Kind::Address).name;
                if (word == TableWord::IfWeightless) gathered_.condition = "weightless";
                return emit(word == TableWord::Goto ? FrameType::Goto : FrameType::GotoIf);
            case TableWord::AboutFace: return emit(FrameType::Flip);
            case TableWord::Chx: gathered_.offset.x += number(word); return;
            case TableWord::Chy: gathered_.offset.y += number(word); return;
            case TableWord::Act: gathered_.parameter = std::to_string(number(word)); return emit(FrameType::SetAction);
            case TableWord::SetFall:
                gathered_.parameter = number_text(number(word) / kTicksPerFrame) + ",";
                gathered_.parameter += number_text(number(word) / kTicksPerFrame);
                return emit(FrameType::SetVelocity);
            case TableWord::Tap: return add_tap(number(word));
            case TableWord::Effect: gathered_.events.push_back(fmt::format("effect-{}", number(word))); return;
            default: gathered_.events.emplace_back(kTableWords[static_cast<int>(word)]);
        }
    }

    void add_tap(int kind) {
        if (kind != 1 && kind != 2) return gathered_.events.push_back(fmt::format("tap-{}", kind));
        if (!gathered_.sound.empty()) flush();
        gathered_.sound = kind == 1 ? "footstep" : "smack";
    }

    std::vector<TableItem> items_;
    std::set<std::string> entry_points_;
    const std::string& file_name_;
    SetBuilder builder_;
    std::set<std::string> labels_;
    Frame gathered_;
    std::size_t next_ = 0;
    int frames_added_ = 0;
    int line_ = 0;
    bool falls_through_ = false;
};

}  // namespace

AnimationSet read_sequence_table(std::string_view text, const std::string& file_name, AnimationLines* lines) {
    return TableTranslator(read_table_listing(text, file_name), file_name).translate(lines);
}

}  // namespace ledge
