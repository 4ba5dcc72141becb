#include "tests/support/ui/ui_driver.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <chrono>
#include <map>
#include <thread>

namespace ledge {
namespace {

// Of two widgets with one id, the second does nothing.
void check_ids_differ(const std::vector<Mark>& marks) {
    std::map<unsigned, const Mark*> owners;
    for (const Mark& mark : marks) {
        const Mark& first = *owners.emplace(mark.id, &mark).first->second;
        if (mark.id == 0 || ImRect(first.min, first.max).Overlaps({mark.min, mark.max}) || &first == &mark) continue;
        throw std::logic_error("\"" + first.name + "\" and \"" + mark.name + "\" have the same id");
    }
}

}  // namespace

using Type = InputEvent::Type;

UiDriver::UiDriver() {
    start();
    frames(2);
}

UiDriver::UiDriver(Opened opened, Size window) : window_(window) {
    start();
    desk().open(std::make_unique<Document>(std::move(opened)));
    frames(3);
}

void UiDriver::start() {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"}) {
        std::filesystem::create_directories(scratch_ / name);
        setenv(name, (scratch_ / name).c_str(), 1);
    }
    shell_ = std::make_unique<Shell>(scratch_ / "preferences.xml", nullptr);
    shell_->widgets().recording = true;
}

void UiDriver::restart() {
    shell_.reset();
    start();
    frames(2);
}

void UiDriver::frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        shell_->frame(window_, now_ += 1.0 / 60);
        check_ids_differ(shell_->widgets().marks);
    }
}

void UiDriver::poll() {
    shell_->poll(now_ += 0.5);
    frames(2);
}

void UiDriver::wait_until(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline)
            throw std::logic_error("what the test waits for never happened");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        shell_->poll(now_);
        frames();
    }
}

void UiDriver::send(InputEvent event) {
    shell_->push(std::move(event));
    while (shell_->has_input()) frames();
}

const Mark* UiDriver::search(std::string_view name, int nth) const {
    const Mark* found = nullptr;
    for (const Mark& mark : shell_->widgets().marks) {
        if (mark.name != name) continue;
        if (nth == 0) return &mark;
        if (nth-- < 0) found = &mark;
    }
    return found;
}

bool UiDriver::has(std::string_view name) const {
    return search(name, 0) != nullptr;
}

bool UiDriver::shows(std::string_view part_of_a_name) const {
    const auto& marks = shell_->widgets().marks;
    return std::any_of(marks.begin(), marks.end(),
                       [&](const Mark& mark) { return mark.name.find(part_of_a_name) != std::string::npos; });
}

Mark UiDriver::mark_of(std::string_view name, int nth) {
    for (int attempt = 0; attempt < 4; ++attempt) {
        const Mark* mark = search(name, nth);
        if (mark != nullptr && mark->visible) return *mark;
        if (mark != nullptr) ImGui::ScrollToRect(ImGui::FindWindowByID(mark->window), {mark->min, mark->max});
        frames(2);
    }
    std::string names;
    for (const Mark& mark : shell_->widgets().marks) names += " [" + mark.name + "]";
    throw std::logic_error("no widget in sight is called \"" + std::string(name) + "\"; there are" + names);
}

Vec2 UiDriver::find(std::string_view name, int nth) {
    const Mark mark = mark_of(name, nth);
    return (from_imgui(mark.min) + from_imgui(mark.max)) * 0.5;
}

void UiDriver::menu(std::string_view name, std::string_view row, std::string_view subrow) {
    click(std::string(name) + " menu");
    // A menu is drawn before the panels, so its row is the first of that name after its button.
    for (const std::string_view wanted : {row, subrow}) {
        if (wanted.empty()) continue;
        int earlier = 0;
        for (const Mark& mark : shell_->widgets().marks) {
            if (mark.name == std::string(name) + " menu") break;
            earlier += mark.name == wanted ? 1 : 0;
        }
        click(wanted, earlier);
    }
}

void UiDriver::fill(std::string_view name, std::string_view words, int nth) {
    click(name, nth);
    press("Ctrl+A");
    press("Backspace");
    type(words);
}

Vec2 UiDriver::at_pixel(Vec2 world_pixel) {
    return from_imgui(mark_of("canvas").min) + desk().camera.to_view(world_pixel);
}

Vec2 UiDriver::at_tile(TilePos tile) {
    return at_pixel({(tile.x + 0.5) * world().grid.tile.width, (tile.y + 0.5) * world().grid.tile.height});
}

void UiDriver::move(Vec2 to) {
    send({Type::MouseMove, 0, 0, to});
    frames();
}

void UiDriver::mouse_down(int button) {
    send({Type::MouseDown, button, modifiers_, desk().input.mouse});
}

void UiDriver::mouse_up(int button) {
    send({Type::MouseUp, button, modifiers_, desk().input.mouse});
    frames(2);
}

void UiDriver::click_at(Vec2 at, int button) {
    ImGui::GetIO().MouseClickedTime[button] = -1;  // two clicks in a test are never a double click
    move(at);
    mouse_down(button);
    frames(3);  // as long as a quick finger takes
    mouse_up(button);
}

void UiDriver::double_click_at(Vec2 at) {
    click_at(at);
    mouse_down();
    mouse_up();
}

void UiDriver::drag(Vec2 from, Vec2 to, int button) {
    ImGui::GetIO().MouseClickedTime[button] = -1;
    move(from);
    mouse_down(button);
    move((from + to) * 0.5);
    move(to);
    mouse_up(button);
}

void UiDriver::wheel(double turns) {
    send({Type::Wheel, 0, 0, {0, turns}});
    frames(30);
}

void UiDriver::key_down(std::string_view chord) {
    InputEvent event = key_event_of(chord);
    event.modifiers |= modifiers_;
    send(event);
}

void UiDriver::key_up(std::string_view chord) {
    send({Type::KeyUp, key_event_of(chord).code, modifiers_});
}

void UiDriver::press(std::string_view chord) {
    key_down(chord);
    key_up(chord);
    frames();
}

void UiDriver::hold_modifiers(int modifiers) {
    modifiers_ = modifiers;
    send({Type::KeyUp, GLFW_KEY_LEFT_SHIFT, modifiers});
}

void UiDriver::type(std::string_view words) {
    for (const char* next = words.data(); next < words.data() + words.size();) {
        unsigned character = 0;
        next += ImTextCharFromUtf8(&character, next, words.data() + words.size());
        shell_->push({Type::Text, static_cast<int>(character)});
    }
    frames(2);
}

void UiDriver::drop(const std::vector<std::string>& files) {
    send({.type = Type::Drop, .files = files});
    frames(2);
}

}  // namespace ledge
