#include "editor/ui/shell/desk.hpp"

#include "editor/core/vacant.hpp"
#include "editor/ui/shell/docks.hpp"

namespace ledge {
namespace {

// The layer that a designer most likely wants to paint: the top one that collides, else any tile layer, else any.
LayerId likeliest_layer(const World& world) {
    LayerId best = 0;
    std::pair<int, std::size_t> best_score{-1, 0};
    for (const Layer& layer : world.layers) {
        const LayerLook look = look_of(world, layer);
        const int collision[] = {2, 3, 1};
        const int rank = layer.type != LayerType::Tiles ? 0 : collision[static_cast<int>(layer.collision)];
        const std::pair score{rank > 0 && look.visible && !look.locked ? rank + 3 : rank, layer.tiles.size()};
        if (score >= best_score) std::tie(best, best_score) = std::pair(layer.id, score);
    }
    return best;
}

}  // namespace

Desk::Desk(const Path& preferences_file) : preferences(preferences_file), document_(std::make_unique<Document>()) {}

void Desk::open(std::unique_ptr<Document> next) {
    next_document_ = std::move(next);
    redraw_in();
}

void Desk::settle() {
    history().sweep();
    const bool opening = next_document_ != nullptr;
    if (opening) {
        if (const Tool* current = current_tool(); current && current->cancel) current->cancel();
        document_ = std::move(next_document_);
        images.clear();
        world_index_ = 0;
        layer_id = 0;
        selection = {};
        view_request.reset();
        toasts.clear();  // they were about the last document
        const bool only_animations = project().worlds.empty() && !project().animations.empty();
        workspace = only_animations ? "animation" : "level";
    }
    if (world() == nullptr && !project().worlds.empty()) choose_world(project().worlds.size() - 1);
    if (world() != nullptr && layer() == nullptr) layer_id = likeliest_layer(*world());
    if (!opening) return;
    for (const auto& part : parts) part->opened();
}

bool Desk::edit(const std::string& label, const std::function<void(Project&)>& change, bool done) {
    if (gesture_dropped) return false;
    Project next = history().committed();
    if (!attempt(label, [&] { change(next); })) {
        history().drop_draft();
        gesture_dropped = !done;
        return false;
    }
    if (done) {
        history().commit(label, std::move(next));
    } else {
        history().draft(std::move(next));
    }
    return true;
}

bool Desk::edit_world(const std::string& label, const std::function<void(World&)>& change, bool done) {
    return world_index_ < history().committed().worlds.size() &&
           edit(label, [&](Project& next) { change(next.worlds[world_index_].edit()); }, done);
}

const World* Desk::world() const {
    return world_index_ < project().worlds.size() ? &*project().worlds[world_index_] : nullptr;
}

const Layer* Desk::layer() const {
    return world() ? world()->find_layer(layer_id) : nullptr;
}

void Desk::choose_world(std::size_t index) {
    if (index == world_index_) return;
    world_index_ = index;
    selection = {};
    layer_id = world() ? likeliest_layer(*world()) : 0;
    redraw_in();
}

const Tool* Desk::current_tool() const {
    const auto found = std::find_if(tools.begin(), tools.end(), [&](const Tool& it) { return it.id == tool; });
    return found == tools.end() ? nullptr : &*found;
}

void Desk::choose_tool(const std::string& id) {
    if (const Tool* current = current_tool(); current && current->id != id && current->cancel) current->cancel();
    tool = id;
}

Scope Desk::scope() const {
    if (is_vacant(document())) return Scope::Anywhere;
    for (const Workspace& candidate : workspaces) {
        if (candidate.id == workspace) return candidate.scope;
    }
    return Scope::Anywhere;
}

void Desk::show(PixelRect area, PixelRect beside) {
    workspace = "level";
    view_request = {area, beside};
    redraw_in();
}

void Desk::frame(PixelRect area) {
    show(area);
    view_request->fit = true;
}

void Desk::show_panel(const std::string& id) {
    for (const Panel& panel : panels) {
        if (panel.id == id) bring_to_front(*this, panel);
    }
    workspace = "level";
}

void Desk::toast(std::string words, Severity severity, std::string button, std::function<void()> pressed) {
    const double seconds = severity == Severity::Info ? 4 : 9;
    std::erase_if(toasts, [&](const Toast& old) { return old.words == words; });
    toasts.push_back({severity, std::move(words), std::move(button), std::move(pressed), now + seconds});
    redraw_in();
}

void Desk::toast_until_undo(std::string words) {
    toast(std::move(words));
    toasts.back().about_undo = true;
}

void Desk::dialog(Dialog dialog) {
    dialogs.push_back(std::make_shared<Dialog>(std::move(dialog)));
    redraw_in();
}

bool Desk::attempt(const std::string& title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        show_error(title, error.what());
    } catch (const std::bad_alloc&) {
        show_error(title, "There is not enough memory for that.");
    }
    return false;
}

void Desk::run(std::string_view action_id) {
    const Action& action = actions[action_id];
    if (action.available(scope())) attempt(action.label, action.run);
    redraw_in();
}

void Desk::add(Tool added) {
    add(Action{.id = "tool." + added.id,
               .label = added.label,
               .icon = added.icon,
               .shortcut = added.shortcut,
               .scope = Scope::Level,
               .menu = "Tools",
               .group = added.group,
               .run = [this, id = added.id] { choose_tool(id); },
               .checked = [this, id = added.id] { return tool == id; }});
    const auto later = std::find_if(tools.begin(), tools.end(), [&](const Tool& it) { return it.group > added.group; });
    tools.insert(later, std::move(added));
}

void Desk::add(Panel added) {
    add(Action{.id = "panel." + added.id,
               .label = added.title + " panel",
               .menu = "View/Panels",
               .group = 1,
               .run = [this, id = added.id] { show_panel(id); },
               .enabled = [this] { return !is_vacant(document()); }});
    panels.push_back(std::move(added));
}

void Desk::add(Workspace added) {
    add(Action{.id = "workspace." + added.id,
               .label = added.title + " workspace",
               .icon = added.icon,
               .shortcut = added.shortcut,
               .menu = "View",
               .run = [this, id = added.id] { workspace = id; },
               .enabled = [this] { return !is_vacant(document()); },
               .checked = [this, id = added.id] { return workspace == id; }});
    workspaces.push_back(std::move(added));
}

}  // namespace ledge
