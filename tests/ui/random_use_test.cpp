// Seeded runs of random clicks, drags, keys, typing and actions over the whole editor.
// LEDGE_RANDOM_USE=FIRST_SEED,SEEDS,ACTIONS sets their number and length; a fourth part prints each action.
#include <gtest/gtest.h>

#include <random>

#include "shared/base/text.hpp"
#include "shared/formats/kit/kit.hpp"
#include "shared/formats/project/project_folder.hpp"
#include "tests/support/folder_contents.hpp"
#include "tests/support/ui/ui_driver.hpp"

namespace ledge {
namespace {

const std::vector<std::string> kRandomWords = {"0",
                                               "1",
                                               "-3",
                                               "1,5",
                                               "2.25",
                                               "17",
                                               "300",
                                               "1e9",
                                               "-1e300",
                                               "nan",
                                               " ",
                                               "gem",
                                               "a b",
                                               "%s%n",
                                               "##x",
                                               "<&\">",
                                               "Алёшö 地",
                                               "../x",
                                               "32,-16",
                                               "#f80",
                                               "run|2",
                                               "a, b, c",
                                               "99999999999999999999"};
const std::vector<std::string> kRandomKeys = {"Enter",     "Enter",  "Escape", "Escape", "Tab",    "Delete",
                                              "Backspace", "Left",   "Right",  "Up",     "Down",   "Space",
                                              "Ctrl+Z",    "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+D", "X"};

class RandomUser {
public:
    RandomUser(std::uint32_t seed, bool talks)
        : random_(seed),
          talks_(talks),
          ui_(project_from_template(seed % 3 == 0 ? Movement::Cinematic : Movement::Classic),
              seed % 2 == 0 ? Size{1600, 900} : Size{1280, 720}) {
        ui_.desk().choose_file = [](const FileRequest&) {};
        for (const Action& action : ui_.desk().actions.all()) {
            // Menus and the palette can reach these too.
            if (action.id.starts_with("file.") || action.id == "play.save-run") const_cast<Action&>(action).run = [] {};
        }
    }

    void act() {
        const std::size_t dice = below(100);
        if (dice < 36) {
            click_widget();
        } else if (dice < 64) {
            use_mouse();
        } else if (dice < 84) {
            run_action();
        } else if (dice < 90) {
            ui_.type(say(one_of(kRandomWords)));
        } else if (dice < 98) {
            ui_.press(say(one_of(kRandomKeys)));
        } else {
            ui_.wheel(below(2) == 0 ? 2 : -2);
            ui_.poll();
        }
        keep_the_run_quick();
    }

    std::map<std::string, std::string> saved_bytes(const std::string& folder) {
        Opened opened = ui_.desk().document().snapshot();
        save_project(opened, ui_.scratch() / folder, {.flush = Flush::No});
        return folder_contents(ui_.scratch() / folder);
    }
    UiDriver& ui() { return ui_; }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    const std::string& one_of(const std::vector<std::string>& list) { return list[below(list.size())]; }
    std::string say(std::string words) const {
        if (talks_) std::fputs((words + "\n").c_str(), stderr);
        return words;
    }
    Vec2 place_in(const Mark& mark) {
        const auto share = [&] { return static_cast<double>(below(1000)) / 1000; };
        return {mark.min.x + (mark.max.x - mark.min.x) * share(), mark.min.y + (mark.max.y - mark.min.y) * share()};
    }

    // The widgets drawn last are those of a menu or a dialog, so they get half of the picks.
    Mark any_widget() {
        std::vector<Mark> marks = ui_.shell().widgets().marks;
        std::erase_if(marks, [](const Mark& mark) { return !mark.visible; });
        const bool popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        const std::size_t among = popup && below(2) == 0 ? std::min<std::size_t>(marks.size(), 24) : marks.size();
        return marks.at(marks.size() - 1 - below(among));
    }

    void click_widget() {
        const Mark mark = any_widget();
        say("click " + mark.name);
        if (mark.name == "File menu") return;
        const std::size_t dice = below(12);
        if (dice == 0) return ui_.double_click_at(place_in(mark));
        ui_.click_at(place_in(mark), dice == 1 ? 1 : 0);
        if (ImGui::GetIO().WantTextInput) ui_.type(say(one_of(kRandomWords)));
    }

    // On the canvas, half of the presses are on an entity.
    Vec2 any_place() {
        if (!ui_.has("canvas") || ui_.desk().world() == nullptr || below(4) == 0) return place_in(any_widget());
        std::vector<Vec2> places;
        const World& world = ui_.world();
        world.entities.for_each_over(world.grid, ui_.desk().camera.visible(),
                                     [&](const Entity& it) { places.push_back(it.corner() + it.size * 0.5); });
        std::sort(places.begin(), places.end(),
                  [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
        const auto& marks = ui_.shell().widgets().marks;
        const Mark canvas =
            *std::find_if(marks.begin(), marks.end(), [](const Mark& mark) { return mark.name == "canvas"; });
        if (places.empty() || below(2) == 0) return place_in(canvas);
        return from_imgui(canvas.min) + ui_.desk().camera.to_view(places[below(places.size())]);
    }

    void use_mouse() {
        const int button = below(8) == 0 ? 1 + static_cast<int>(below(2)) : 0;
        say("drag with " + ui_.desk().tool + ", button " + std::to_string(button));
        ui_.hold_modifiers(below(4) == 0 ? static_cast<int>(below(8)) : 0);
        ui_.move(any_place());
        ui_.mouse_down(button);
        for (std::size_t moves = below(3); moves > 0; --moves) ui_.move(any_place());
        ui_.hold_modifiers(0);
        if (below(8) == 0) press_any_shortcut();
        ui_.mouse_up(button);
    }

    const Action& any_action() {
        const auto& all = ui_.desk().actions.all();
        std::vector<const Action*> available;
        for (const Action& action : all) {
            if (action.available(ui_.desk().scope())) available.push_back(&action);
        }
        return *available.at(below(available.size()));
    }

    void press_any_shortcut() {
        const std::string chord = ui_.desk().actions.shortcut_of(any_action());
        ui_.press(say(chord.empty() ? "Escape" : chord));
    }

    // As the palette would, which no dialog lets the user reach.
    void run_action() {
        if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || ImGui::GetIO().WantTextInput)
            return ui_.press(say(below(2) == 0 ? "Escape" : "Enter"));
        const bool to_the_level = ui_.desk().scope() != Scope::Level && below(12) == 0;
        ui_.shell().desk().run(say(to_the_level ? std::string("workspace.level") : any_action().id));
        ui_.frames(2);
    }

    // One drag from far away can paint a million screens, which is slow and shows nothing new.
    void keep_the_run_quick() {
        constexpr std::int64_t kMostTiles = 400'000;
        Desk& desk = ui_.desk();
        const auto too_large = [](const Shared<World>& it) { return it->bounds.size().area() > kMostTiles; };
        while (std::any_of(desk.project().worlds.begin(), desk.project().worlds.end(), too_large))
            desk.history().undo();
        if (desk.world() != nullptr) desk.camera.zoom = std::max(desk.camera.zoom, 4.0 / desk.world()->grid.tile.width);
    }

    std::mt19937 random_;
    bool talks_;
    UiDriver ui_;
};

void use_at_random(std::uint32_t seed, std::int64_t actions, bool talks) {
    RandomUser user(seed, talks);
    const Desk& desk = user.ui().desk();
    const auto first = user.saved_bytes("first");
    for (std::int64_t done = 0; done < actions; ++done) {
        user.act();
        ASSERT_FALSE(desk.history().drafting()) << "a gesture is unfinished after action " << done;
        ASSERT_TRUE(desk.dialogs.empty() || desk.dialogs.back()->title != "Something went wrong")
            << "at action " << done;
    }
    const auto last = user.saved_bytes("last");
    Opened loaded = load_project(user.ui().scratch() / "last");
    EXPECT_TRUE(loaded.project.worlds == desk.project().worlds) << "a world does not load as it was saved";
    EXPECT_TRUE(loaded.project.shelf == desk.project().shelf) << "the shelf does not load as it was saved";
    EXPECT_TRUE(loaded.project.entity_types == desk.project().entity_types);

    EXPECT_GT(desk.history().size(), 1U);
    const std::size_t position = desk.history().position();
    while (desk.history().can_undo()) {
        user.ui().desk().run("edit.undo");
        user.ui().frames();
    }
    EXPECT_TRUE(user.saved_bytes("undone") == first);
    desk.history().go_to(position);
    EXPECT_TRUE(user.saved_bytes("redone") == last);
}

TEST(RandomUse, NeverCrashesAndUndoesToTheFirstBytes) {
    const char* const asked = std::getenv("LEDGE_RANDOM_USE");
    const std::vector<std::string_view> parts = split(asked != nullptr ? asked : "1,1,800", ',');
    ASSERT_GE(parts.size(), 3U) << "write LEDGE_RANDOM_USE=FIRST_SEED,SEEDS,ACTIONS";
    const auto number = [&](std::size_t index) { return parse_integer(parts[index]).value_or(1); };
    for (std::int64_t seed = number(0); seed < number(0) + number(1); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        use_at_random(static_cast<std::uint32_t>(seed), number(2), parts.size() > 3);
    }
}

}  // namespace
}  // namespace ledge
