// Every feature of the editor. The order is that of tabs, toolbar widgets and overlays, and of who gets input first.
#include "editor/ui/animation/animation_part.hpp"
#include "editor/ui/entities/entity_tools.hpp"
#include "editor/ui/entities/inspector.hpp"
#include "editor/ui/entities/markers.hpp"
#include "editor/ui/entities/things_panel.hpp"
#include "editor/ui/files/files_part.hpp"
#include "editor/ui/help/first_hints.hpp"
#include "editor/ui/help/help_part.hpp"
#include "editor/ui/history/history_part.hpp"
#include "editor/ui/layers/layers_part.hpp"
#include "editor/ui/paint/paint_tools.hpp"
#include "editor/ui/paint/palette.hpp"
#include "editor/ui/paint/select_tools.hpp"
#include "editor/ui/play/overlays_part.hpp"
#include "editor/ui/play/runs_part.hpp"
#include "editor/ui/play/tuning_part.hpp"
#include "editor/ui/problems/problems_part.hpp"
#include "editor/ui/route/route_part.hpp"
#include "editor/ui/screens/screen_marks.hpp"
#include "editor/ui/screens/screen_tool.hpp"
#include "editor/ui/screens/shelf_panel.hpp"
#include "editor/ui/screens/worlds_part.hpp"
#include "editor/ui/shell/level_workspace.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/tilesets/tilesets_part.hpp"

namespace ledge {

void add_parts(Desk& desk) {
    desk.add_part<LevelWorkspace>();

    // Files.
    auto& files = desk.add_part<FilesPart>();

    // Tiles and layers.
    PaintBox& paint_box = desk.add_part<PaintBox>();
    desk.add_part<PaintTools>(paint_box);
    desk.add_part<SelectTools>(paint_box);
    desk.add_part<Palette>(paint_box);
    desk.add_part<LayersPart>();

    // Entities and screens.
    ThingBox& things = desk.add_part<ThingBox>(paint_box);
    desk.add_part<MarkersPart>(things);
    desk.add_part<EntityTools>(things);
    desk.add_part<ThingsPanel>(things);
    desk.add_part<Inspector>(things);
    desk.add_part<ScreenTool>();
    desk.add_part<ShelfPanel>();

    desk.add_part<WorldsPart>();

    // The other workspaces.
    auto& animation = desk.add_part<AnimationPart>();
    files.ask_before_dropping([&animation] { return animation.unapplied_work(); });
    desk.add_part<TilesetsPart>(paint_box);

    // Play-testing and the route search.
    auto& play = desk.add_part<PlayPart>();
    desk.add_part<RunsPart>(play);
    desk.add_part<TuningPart>();
    const RouteCheck& route = desk.add_part<RoutePart>(play).check();

    // Words and buttons on the canvas, which lie over all else there.
    desk.add_part<PlayOverlaysPart>(play);
    desk.add_part<ScreenMarks>();

    desk.add_part<ProblemsPart>(paint_box, things, animation, route);
    desk.add_part<HistoryPart>();
    desk.add_part<HelpPart>();
    desk.add_part<FirstHints>();
}

}  // namespace ledge
