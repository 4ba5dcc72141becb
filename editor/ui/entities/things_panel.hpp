// The Things panel: the types to place, and a search of the entities that have been placed.
#pragma once

#include "editor/core/entities/finding.hpp"
#include "editor/core/worker.hpp"
#include "editor/ui/entities/thing_box.hpp"

namespace ledge {

class ThingsPanel : public Part {
public:
    ThingsPanel(Desk& desk, ThingBox& box);
    void opened() override;

private:
    void draw();
    void draw_types(const char* title, const std::vector<const EntityType*>& types);
    void search();
    void draw_found();

    Desk& desk_;
    ThingBox& box_;
    std::string query_;
    bool focus_query_ = false;
    std::pair<std::string, std::uint64_t> searched_;  // a query and a revision
    std::optional<std::vector<FoundEntity>> found_;
    Worker worker_;
};

}  // namespace ledge
