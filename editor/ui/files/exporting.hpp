// The Export dialog, exports that run while the editor stays live, and those that repeat on every save.
#pragma once

#include <deque>

#include "editor/core/transfer/export.hpp"
#include "editor/core/worker.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class Exporting {
public:
    explicit Exporting(Desk& desk) : desk_(desk) {}

    void show_dialog();
    void run_repeated();
    void update();
    // Progress and a button to cancel, for the status bar.
    void draw_status();

private:
    enum class Extent { World, Screen, Selection };
    struct Running {
        std::string name;
        std::shared_ptr<Progress> progress;
    };

    bool draw_dialog();
    void draw_formats();
    void draw_choices(const Exporter& exporter);
    void draw_repeated();
    ScreenPos current_screen() const;
    void choose_target(const Exporter& exporter);
    void start(ExportRequest request);

    Desk& desk_;
    Extent extent_ = Extent::World;
    bool repeat_ = false;
    std::deque<Running> running_;
    Worker worker_;
};

}  // namespace ledge
