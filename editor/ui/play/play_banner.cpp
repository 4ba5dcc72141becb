#include "editor/ui/play/play_banner.hpp"

#include "editor/ui/widgets/widgets.hpp"
#include "runtime/play/game_camera.hpp"
#include "runtime/play/tally.hpp"

namespace ledge {
namespace {

// `anchor` is the point of the plate, from 0,0 to 1,1, that lies at `at`.
void draw_play_plate(ImVec2 at, ImVec2 anchor, const std::string& words, ImU32 colour) {
    const ImVec2 padding{scaled(10), scaled(5)};
    const ImVec2 text_size = ImGui::CalcTextSize(words.c_str());
    const ImVec2 size{text_size.x + 2 * padding.x, text_size.y + 2 * padding.y};
    const ImVec2 min{at.x - static_cast<float>(static_cast<int>(size.x * anchor.x)), at.y - size.y * anchor.y};
    const ImVec2 max{min.x + size.x, min.y + size.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, faded(theme().bar, 0.88F), scaled(5));
    list.AddText({min.x + padding.x, min.y + padding.y}, colour, words.c_str());
    mark(words, min, max);
}

// A game that flips shows one screen, and the canvas has room for more.
void dim_other_screens(const Canvas& canvas, PixelRect screen) {
    constexpr ImU32 kShade = IM_COL32(0, 0, 0, 130);
    const PixelRect all = canvas.scene.camera.visible();
    for (const PixelRect side : {PixelRect{all.x, all.y, all.width, screen.y - all.y},
                                 {all.x, screen.bottom(), all.width, all.bottom() - screen.bottom()},
                                 {all.x, screen.y, screen.x - all.x, screen.height},
                                 {screen.right(), screen.y, all.right() - screen.right(), screen.height}}) {
        if (!side.empty()) canvas.shade(side, kShade);
    }
}

}  // namespace

void draw_play_banner(const Canvas& canvas, const PlaySession& session, bool paused, bool rewinding) {
    const State& state = session.state();
    if (session.stage().world().camera == CameraMode::Flip)
        dim_other_screens(canvas, screen_of_player(session.stage(), state));

    const float margin = scaled(10);
    std::string tally;
    for (const std::string& part : tally_of(session.stage(), state)) tally += (tally.empty() ? "" : "     ") + part;
    draw_play_plate({canvas.corner.x + margin, canvas.corner.y + margin}, {0, 0}, tally, theme().text);

    const char* mode = rewinding ? "Rewinding" : paused ? "Paused" : session.replaying() ? "Replaying" : "";
    if (*mode != '\0') {
        draw_play_plate({canvas.corner.x + canvas.size.x - margin, canvas.corner.y + margin}, {1, 0}, mode,
                        theme().accent);
    }
    if (state.outcome == Outcome::Playing) return;
    const bool won = state.outcome == Outcome::Exited;
    const std::string words = std::string(won ? "Exit reached." : "Time is up.") +
                              "  Backspace rewinds, F5 plays again, Escape goes back to editing.";
    const ImVec2 at{canvas.corner.x + static_cast<float>(static_cast<int>(canvas.size.x / 2)),
                    canvas.corner.y + scaled(56)};
    draw_play_plate(at, {0.5F, 0}, words, won ? theme().good : theme().warning);
}

}  // namespace ledge
