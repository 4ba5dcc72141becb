#include "editor/ui/animation/workbench.hpp"

#include <cmath>

#include "editor/core/animation/binding_rows.hpp"
#include "editor/core/animation/set_edits.hpp"
#include "shared/base/text.hpp"
#include "shared/formats/animation/placeholder.hpp"
#include "shared/scene/actor_looks.hpp"

namespace ledge {

bool Workbench::edit(const std::string& label, const std::function<void(const EditedSet&)>& change, bool done) {
    if (!studio.fits(desk.history().committed())) return false;
    return desk.edit(label, [&](Project& project) { change(studio.in(project)); }, done);
}

void Workbench::change_chosen(const std::string& label, const std::function<void(Frame&)>& change, bool done) {
    edit(
        label, [&](const EditedSet& set) { change_frames(set, studio.sequence_index(), studio.chosen(), change); },
        done);
}

void Workbench::edit_and_choose(const std::string& label, const std::function<FrameChoice(const EditedSet&)>& change) {
    FrameChoice frames;
    if (!edit(label, [&](const EditedSet& set) { frames = change(set); }) || frames.empty()) return;
    studio.choose_frames(frames, frames.back());
}

void Workbench::insert(const std::string& label, std::size_t at, const std::vector<Frame>& frames) {
    edit_and_choose(label, [&](const EditedSet& set) {
        if (set.get().sequences.empty()) add_sequence(set, "sequence", 0);
        return insert_frames(set, studio.sequence_index(), at, frames);
    });
}

void Workbench::report_lost(int count) {
    if (count == 0) return;
    desk.toast(count == 1 ? "A jump or binding has lost its target. See Problems, or undo."
                          : std::to_string(count) + " jumps or bindings have lost their target. See Problems, or undo.",
               Severity::Warning);
}

void Workbench::review_when_still() {
    constexpr double kPause = 0.15;
    if (std::exchange(seen_revision_, desk.history().revision()) != desk.history().revision())
        review_at_ = desk.now + kPause;
    if (studio.set() == nullptr) {
        problems.clear();
        lost_bindings.clear();
        return reviewed_.reset();
    }
    const bool as_reviewed = reviewed_ && reviewed_->same(studio.shared_set()) &&
                             reviewed_bindings_.same(desk.project().bindings) &&
                             reviewed_images_ == desk.images.revision();
    if (as_reviewed) return;
    const bool same_set = reviewed_ && (*reviewed_)->name == studio.set()->name;
    if (same_set && desk.now < review_at_) return desk.redraw_in(review_at_ - desk.now);
    reviewed_ = studio.shared_set();
    problems = sequence_problems(studio.player());
    const auto missing = art_problems(*studio.set(), desk.assets(), image_sizes(desk.images, desk.assets()));
    problems.insert(problems.end(), missing.begin(), missing.end());
    reviewed_bindings_ = desk.project().bindings;
    lost_bindings = bindings_to_nowhere(desk.project(), *studio.set(), studio.player());
    reviewed_images_ = desk.images.revision();
}

void Workbench::focus_if_asked(std::string_view label) const {
    if (field_to_focus == label) ImGui::SetKeyboardFocusHere();
}

std::pair<std::shared_ptr<const Image>, FrameArt> Workbench::picture(const Frame& frame) const {
    constexpr std::size_t kMostPlaceholders = 2000;
    if (std::optional<FrameArt> found = art_of(*studio.set(), frame, desk.images, desk.assets())) {
        return {desk.images.get(desk.assets(), found->asset), *found};
    }
    if (placeholders_.size() > kMostPlaceholders) placeholders_.clear();
    std::shared_ptr<const Image>& card = placeholders_[frame.value];
    if (!card) card = std::make_shared<const Image>(placeholder_image(frame.value));
    const auto [width, height] = card->size;
    return {card, {"", {0, 0, width, height}, frame.pivot.value_or(PixelPos{width / 2, height})}};
}

PixelRect Workbench::extent(const Frame& frame, int facing) const {
    return picture(frame).second.placed(facing);
}

void Workbench::draw_standing(const Frame& frame, Vec2 feet, int facing, double zoom, ImU32 tint) const {
    const auto [image, shown] = picture(frame);
    const PixelRect placed = shown.placed(facing);
    const Vec2 min{std::round(feet.x + placed.x * zoom), std::round(feet.y + placed.y * zoom)};
    const Vec2 max = min + Vec2{placed.width * zoom, placed.height * zoom};
    draw_image(desk, image, shown.region, to_imgui(min), to_imgui(max), facing < 0 ? kFlipX : 0, tint);
    if (!shown.asset.empty() || facing > 0) return;
    // A placeholder's number is drawn again the right way round.
    const Vec2 inset{4 * zoom, 9 * zoom};
    const PixelRect number{4, 9, shown.region.width - 8, shown.region.height - 18};
    draw_image(desk, image, number, to_imgui(min + inset), to_imgui(max - inset), 0, tint);
}

void Workbench::draw_thumbnail(const Frame& frame, PixelRect bounds, Vec2 min, Vec2 max) const {
    bounds = bounds.united(extent(frame));
    double zoom = std::min((max.x - min.x) / bounds.width, (max.y - min.y) / bounds.height);
    if (zoom >= 2) zoom = std::floor(zoom);  // even pixels look better than a few more of them
    const Vec2 middle{bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0};
    draw_standing(frame, (min + max) * 0.5 - middle * zoom, 1, zoom);
}

}  // namespace ledge
