#include "editor/ui/shell/state_report.hpp"

#include <fmt/core.h>

namespace ledge {

std::string state_report(Shell& shell) {
    const Desk& desk = shell.desk();
    std::string report =
        fmt::format("title\t{}\nworkspace\t{}\ntool\t{}\nplaying\t{:d}\nstep\t{}\nbusy\t{:d}\n", shell.title(),
                    desk.workspace, desk.tool, desk.playing, desk.history().position(), shell.next_frame() <= desk.now);
    report += fmt::format("time\t{}\nmouse\t{:.0f},{:.0f}\n", desk.now, desk.input.mouse.x, desk.input.mouse.y);
    for (const Mark& mark : shell.widgets().marks) {
        if (!mark.visible) continue;
        if (mark.name == "canvas") {
            const Vec2 origin = desk.camera.to_view({}) + from_imgui(mark.min);
            report += fmt::format("origin\t{}\t{}\t{}\n", origin.x, origin.y, desk.camera.zoom);
        }
        report +=
            fmt::format("widget\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", mark.min.x, mark.min.y, mark.max.x - mark.min.x,
                        mark.max.y - mark.min.y, mark.name.substr(0, mark.name.find('\n')));
    }
    return report;
}

}  // namespace ledge
