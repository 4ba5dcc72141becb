// The grammar of the command line. It is the one file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "editor/cli/commands.hpp"
#include "shared/base/text.hpp"
#include "shared/base/version.hpp"

namespace ledge {
namespace {

using TextOption = std::function<void(const std::string&)>;

// Every option is read as text: CLI11 would cut a Path at a space, and each further type adds to the build time.
CLI::Option* add_text(CLI::App& app, const char* name, const char* value_name, const std::string& help,
                      const TextOption& take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(value_name);
}

template <class Text>
CLI::Option* add_value(CLI::App& app, const char* name, const char* value_name, const std::string& help, Text& to) {
    return add_text(app, name, value_name, help, [&to](const std::string& text) { to = text; });
}

// `count` whole numbers, separated by commas or by an "x".
std::vector<int> whole_numbers(std::string text, std::size_t count, const char* option, int least = -(1 << 29)) {
    std::replace(text.begin(), text.end(), 'x', ',');
    std::vector<int> numbers;
    const std::vector<std::string_view> parts = split(text, ',');
    for (const std::string_view part : parts) {
        const auto number = parse_integer(part);
        if (number && *number >= least && *number <= 1 << 29) numbers.push_back(static_cast<int>(*number));
    }
    if (numbers.size() != count || parts.size() != count) {
        throw CLI::ValidationError(option, "give " + counted(static_cast<int>(count), "whole number") +
                                               (least >= 0 ? " of at least " + std::to_string(least) : ""));
    }
    return numbers;
}

Movement movement_option(const std::string& text, const char* option) {
    const std::optional<Movement> movement = movement_named(text);
    if (!movement) throw CLI::ValidationError(option, "choose classic, cinematic or xna");
    return *movement;
}

void add_import_options(CLI::App& app, ImportOptions& options) {
    add_text(app, "--movement", "PRESET", "How the player moves: classic, cinematic or xna",
             [&](const std::string& text) { options.movement = movement_option(text, "--movement"); });
    add_value(app, "--legend", "FILE", "More characters for a text level, one CHARACTER = KIND to a line",
              options.legend);
    add_text(app, "--solid", "LAYER", "A layer of an imported map that collides; repeat it for more",
             [&](const std::string& name) { options.solid_layers.push_back(name); })
        ->trigger_on_parse();
    add_value(app, "--sheet", "IMAGE", "The tile sheet of a CSV grid", options.sheet);
    add_text(app, "--tile-size", "WxH", "The size of a CSV grid's tiles, in pixels", [&](const std::string& text) {
        const bool square = parse_integer(text).has_value();
        const std::vector<int> sides = whole_numbers(text, square ? 1 : 2, "--tile-size", 1);
        options.tile_size = Size{sides.front(), sides.back()};
    });
    add_text(app, "--empty", "N", "The value of an empty cell in a CSV grid",
             [&](const std::string& text) { options.empty_value = whole_numbers(text, 1, "--empty")[0]; });
}

CLI::Option* add_source(CLI::App& app, Source& source, std::string& world) {
    add_value(app, "--world", "NAME", "The world to use", world);
    add_import_options(app, source.options);
    return add_text(app, "SOURCE", "", "A project, or a file to import",
                    [&](const std::string& file) { source.files.emplace_back(file); });
}

// Fills in a subcommand's options, and makes them the result if it is the one that was named.
class Grammar {
public:
    Grammar() : app_("Ledge, an editor for 2D platformers. With no subcommand it opens the editor.", "ledge") {
        app_.set_version_flag("--version", std::string("Ledge ") + version());
        app_.require_subcommand(0, 1);
        add_source(app_, edit_.source, edit_.world);
        app_.add_flag("--sample", edit_.sample, "Open a copy of a sample game");
        add_project_commands();
        add_export();
        add_play_commands();
        add_anim_commands();
    }

    Command parse(int count, const char* const* arguments) {
        try {
            app_.parse(count, arguments);
            const std::vector<CLI::Option*> own = app_.get_options();
            const bool before_subcommand = std::any_of(own.begin(), own.end(), [](auto* it) { return !it->empty(); });
            if (result_ && before_subcommand) throw CLI::ValidationError("write the subcommand before its options");
        } catch (const CLI::ParseError& error) {
            return Answered{app_.exit(error) == 0 ? kExitDone : kExitBadInput};
        }
        return result_ ? *result_ : edit_;
    }

private:
    template <class Options>
    CLI::App& subcommand(CLI::App& parent, const char* name, const char* help, Options& options) {
        return *parent.add_subcommand(name, help)->callback([this, &options] { result_ = options; });
    }

    void add_project_commands() {
        CLI::App& make = subcommand(app_, "new", "Make a small playable project", new_);
        add_value(make, "DIR", "", "The project's folder", new_.folder)->required();
        add_text(make, "--template", "NAME", "classic or cinematic",
                 [this](const std::string& text) { new_.movement = movement_option(text, "--template"); });
        make.add_flag("--force", new_.force, "Replace a project that is there");

        CLI::App& import = subcommand(app_, "import", "Make a project of levels, maps and animations", import_);
        const auto take_files = [this](const std::vector<std::string>& files) {
            import_.source.files.assign(files.begin(), files.end());
        };
        import.add_option_function<std::vector<std::string>>("FILE", take_files, "The files to import")->required();
        add_value(import, "-o,--output", "DIR", "The project's folder", import_.folder)->required();
        add_import_options(import, import_.source.options);
        import.add_flag("--force", import_.force, "Replace a project that is there");

        CLI::App& place = subcommand(app_, "place", "Bring object placements in from CSV", place_);
        add_value(place, "PROJECT", "", "The project to change", place_.project)->required();
        add_value(place, "FILE", "", "The placements", place_.placements)->required();
        add_value(place, "--world", "NAME", "The world to use", place_.world);
        place.add_flag("--force", place_.force, "Write through links that lead out of the project");
    }

    void add_export() {
        CLI::App& app = subcommand(app_, "export", "Write a world in another format", export_);
        ExportRequest& request = export_.request;
        std::vector<std::string> formats;
        for (const Exporter& exporter : exporters()) formats.emplace_back(exporter.id);
        add_source(app, export_.source, request.world)->required();
        add_value(app, "-o,--output", "FILE", "The file to write; its extension picks the format", request.target)
            ->required();
        add_value(app, "--format", "NAME", joined(formats, ", "), request.format);
        add_text(app, "--screen", "X,Y", "Only this screen", [&](const std::string& text) {
            const std::vector<int> at = whole_numbers(text, 2, "--screen");
            request.screen = ScreenPos{at[0], at[1]};
        });
        add_text(app, "--area", "X,Y,W,H", "Only these tiles", [&](const std::string& text) {
            const std::vector<int> area = whole_numbers(text, 4, "--area");
            request.area = TileRect{area[0], area[1], area[2], area[3]};
        })->excludes("--screen");
        app.add_flag("--force", request.overwrite_sources, "Overwrite even the source");
    }

    void add_play_commands() {
        CLI::App& play = subcommand(app_, "play", "Play a level, or trace it with no window", play_);
        add_source(play, play_.source, play_.world)->required();
        add_value(play, "--input", "FILE", "The buttons to hold, tick by tick", play_.input);
        play.add_flag("--trace", play_.trace, "Print a row for each tick, and open no window");

        CLI::App& check = subcommand(app_, "check", "Report problems, and whether the exit can be reached", check_);
        add_source(check, check_.source, check_.world)->required();
        check.add_flag("--json", check_.json, "Print the report as JSON");
        add_value(check, "--route", "FILE", "Write the inputs that reach the exit", check_.route);
        add_value(check, "--picture", "FILE", "Write a PNG of where the player can get to", check_.picture);
        check.add_flag("--survey", check_.survey,
                       "Look for traps and for what is out of reach, however large the world");
        check.add_flag("--human", check_.human, "Change the input at most ten times a second");
        add_text(check, "--budget", "NODES", "How far to search in each world",
                 [this](const std::string& text) { check_.budget = whole_numbers(text, 1, "--budget", 1)[0]; });
    }

    void add_anim_commands() {
        CLI::App& anim = *app_.add_subcommand("anim", "Trace and export animations")->require_subcommand(1);
        CLI::App& trace = subcommand(anim, "trace", "Print a sequence's first sprite frames", anim_trace_);
        add_value(trace, "FILE", "", "An animation file", anim_trace_.file)->required();
        add_value(trace, "NAME", "", "A sequence or a frame label", anim_trace_.name)->required();
        add_text(trace, "--frames", "N", "How many to print", [this](const std::string& text) {
            anim_trace_.frames = whole_numbers(text, 1, "--frames", 0)[0];
        })->required();

        CLI::App& out = subcommand(anim, "export", "Write animations as XML, a GIF or a sheet", anim_export_);
        add_value(out, "FILE", "", "An animation file", anim_export_.file)->required();
        add_value(out, "NAME", "", "One sequence", anim_export_.name);
        add_value(out, "-o,--output", "OUT", "The file to write: .xml, .gif or .png", anim_export_.target)->required();
        out.add_flag("--force", anim_export_.force, "Overwrite even the source");
    }

    CLI::App app_;
    std::optional<Command> result_;
    EditCommand edit_;
    NewCommand new_;
    ImportCommand import_;
    ExportCommand export_;
    PlaceCommand place_;
    PlayCommand play_;
    CheckCommand check_;
    AnimTraceCommand anim_trace_;
    AnimExportCommand anim_export_;
};

}  // namespace

Command parse_command_line(int count, const char* const* arguments) {
    return Grammar().parse(count, arguments);
}

}  // namespace ledge
