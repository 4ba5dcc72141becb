// The Problems panel and its count in the status bar. The project is checked on another thread when edits pause.
#pragma once

#include "editor/core/problems.hpp"
#include "editor/core/worker.hpp"
#include "editor/ui/shell/desk.hpp"

namespace ledge {

class AnimationPart;
class PaintBox;
class RouteCheck;
class ThingBox;

class ProblemsPart : public Part {
public:
    ProblemsPart(Desk& desk, PaintBox& paint, ThingBox& things, AnimationPart& animation, const RouteCheck& route);

    void opened() override;
    void update() override;
    void status() override;

    const std::vector<Problem>& problems() const { return problems_; }
    bool up_to_date() const;

private:
    using Version = std::pair<std::uint64_t, std::uint64_t>;  // of the project and of its images
    Version version() const;
    void check();
    void follow_route();
    void draw_panel();
    void go_to(const Problem& problem);

    Desk& desk_;
    PaintBox& paint_;
    ThingBox& things_;
    AnimationPart& animation_;
    const RouteCheck& route_;
    std::vector<Problem> problems_;
    Version seen_;
    std::optional<Version> checked_;
    double check_at_ = 0;
    std::shared_ptr<ImageCache> images_ = std::make_shared<ImageCache>();  // the worker's
    Worker worker_;
};

}  // namespace ledge
