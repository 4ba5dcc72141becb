// What all the editor's parts share: the open project, what is current in it, and ways to edit it and tell the user.
#pragma once

#include <memory>

#include "editor/core/document.hpp"
#include "editor/core/preferences.hpp"
#include "editor/ui/shell/input_queue.hpp"
#include "editor/ui/shell/part.hpp"
#include "shared/model/tile_area.hpp"
#include "shared/scene/camera.hpp"
#include "shared/scene/image_cache.hpp"

namespace ledge {

class Renderer;

// In the current world. Undo can remove what it names, so look each thing up before using it.
struct Selection {
    TileArea tiles;
    std::vector<EntityId> entities;
    std::vector<ScreenPos> screens;
};

struct FileRequest {
    enum class Kind { Open, OpenSeveral, Save, Folder };

    Kind kind = Kind::Open;
    std::string title;
    std::string verb;                                      // on the main button: "Export"
    std::vector<std::string> extensions;                   // ".png"; none shows every file
    Path suggested;                                        // a folder to start in, or a name to save under
    std::function<void(const std::vector<Path>&)> chosen;  // an Error that it throws is shown
};

struct Dialog {
    std::string title;
    float width = 460;           // before scaling; the height follows the contents
    std::function<bool()> draw;  // false closes it, as Escape does
};

struct Toast {
    Severity severity = Severity::Info;
    std::string words;
    std::string button;  // optional; a toast with one stays until it is answered or closed
    std::function<void()> pressed;
    double until = 0;
    bool about_undo = false;  // it goes at the next undo or redo
};

class Desk {
public:
    explicit Desk(const Path& preferences_file);

    // The project. Panels read it, and change it only through the history.
    Document& document() const { return *document_; }
    History& history() const { return document_->history; }
    Assets& assets() const { return document_->assets; }
    const Project& project() const { return history().project(); }
    // Replaces the open document between this frame and the next, with no questions asked.
    void open(std::unique_ptr<Document> next);

    // Makes one undo step of a change to the committed project or, while a drag is not `done`, shows it as a draft.
    // If the change throws an Error, that is shown, nothing changes, and the result is false.
    bool edit(const std::string& label, const std::function<void(Project&)>& change, bool done = true);
    bool edit_world(const std::string& label, const std::function<void(World&)>& change, bool done = true);

    // What is current. Either can be null.
    const World* world() const;
    const Layer* layer() const;
    std::size_t world_index() const { return world_index_; }
    void choose_world(std::size_t index);
    LayerId layer_id = 0;
    Selection selection;
    std::string tool;
    void choose_tool(const std::string& id);
    std::string workspace = "level";
    Scope scope() const;
    bool playing = false;

    // The level canvas's view. show() glides to an area if it is out of sight, and flashes it; frame() fits it.
    // If what is `beside` the area is given, show() zooms out as far as it takes to see both.
    Camera camera;
    void show(PixelRect area, PixelRect beside = {});
    void frame(PixelRect area);
    void show_panel(const std::string& id);

    // Telling and asking.
    void toast(std::string words, Severity severity = Severity::Info, std::string button = "",
               std::function<void()> pressed = {});
    // For a notice that says what Undo would bring back.
    void toast_until_undo(std::string words);
    std::string hint;  // for this frame, in place of the tool's in the status bar
    void dialog(Dialog dialog);
    void show_error(const std::string& title, const std::string& words);
    // Runs `work`, and shows an Error that it throws. False if it threw.
    bool attempt(const std::string& title, const std::function<void()>& work);
    std::function<void(FileRequest)> choose_file;  // set by the part that has the file browser
    // Runs an action if it is available.
    void run(std::string_view action_id);

    // Time, in seconds. The editor sleeps unless there is input or a part asks, each frame, for another.
    double now = 0;
    double elapsed = 0;  // since the last frame, which may be 0 or long ago
    void redraw_in(double seconds = 0) { next_frame = std::min(next_frame, now + seconds); }
    double next_frame = 0;
    bool quit = false;

    FrameInput input;
    Preferences preferences;
    ActionTable actions{preferences};
    ImageCache images;
    Renderer* renderer = nullptr;  // null in tests, which have no window, and should open no sound device

    void add(Tool added);
    void add(Panel added);
    void add(Workspace added);
    void add(Action added) { actions.add(std::move(added)); }
    template <class T, class... Arguments>
    T& add_part(Arguments&... arguments) {
        auto part = std::make_unique<T>(*this, arguments...);
        return static_cast<T&>(*parts.emplace_back(std::move(part)));
    }

    // The rest is the shell's own.
    struct ViewRequest {
        PixelRect area;
        PixelRect beside;
        bool fit = false;
    };
    // Between frames: takes up a document that open() was given, and makes what is current valid again.
    void settle();
    const Tool* current_tool() const;

    std::vector<Tool> tools;
    std::vector<Panel> panels;
    std::vector<Workspace> workspaces;
    std::vector<std::shared_ptr<Dialog>> dialogs;
    std::vector<Toast> toasts;
    std::optional<ViewRequest> view_request;
    std::vector<std::shared_ptr<void>> kept_for_drawing;  // until the next frame starts
    bool gesture_dropped = false;                         // from Escape until the mouse is released

private:
    std::unique_ptr<Document> document_;
    std::unique_ptr<Document> next_document_;
    std::size_t world_index_ = 0;

public:
    // Last, so that the parts end before all that they use.
    std::vector<std::unique_ptr<Part>> parts;
};

}  // namespace ledge
