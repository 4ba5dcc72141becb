// What the editor shows while no project is open.
#pragma once

#include "editor/ui/files/starters.hpp"

namespace ledge {

class Welcome {
public:
    Welcome(Desk& desk, std::function<void(Opened)> start, std::function<void(const Path&)> open);
    void draw();

private:
    void draw_ways_in();
    void draw_cards(const char* title, const std::vector<Starter>& starters, float width);

    Desk& desk_;
    std::function<void(Opened)> start_;
    std::function<void(const Path&)> open_;
    std::vector<Starter> samples_ = sample_starters();
    std::vector<Starter> templates_ = template_starters();
    std::shared_ptr<const Image> logo_;
};

// A row for each recent file that is still there. Returns the one that was clicked, or an empty path.
Path recent_file_rows(const Desk& desk, bool in_menu);

}  // namespace ledge
