// Each subcommand's options, and the function that carries it out.
// A command returns its exit status, and throws Error for bad input, which is printed and makes the status 2.
#pragma once

#include <variant>

#include "editor/core/transfer/export.hpp"
#include "editor/core/transfer/import.hpp"

namespace ledge {

constexpr int kExitDone = 0;
constexpr int kExitProblems = 1;
constexpr int kExitBadInput = 2;

// To standard error.
void print_notes(const Notes& notes);
// open_source(), with its notes printed.
Opened open_and_report(const Source& source);

struct EditCommand {
    Source source;
    std::string world;
    bool sample = false;
};

struct NewCommand {
    Path folder;
    Movement movement = Movement::Classic;
    bool force = false;
};

struct ImportCommand {
    Source source;
    Path folder;
    bool force = false;
};

struct ExportCommand {
    Source source;
    ExportRequest request;
};

struct PlaceCommand {
    Path project;
    Path placements;
    std::string world;
    bool force = false;  // SaveOptions::follow_outside_links
};

struct PlayCommand {
    Source source;
    std::string world;
    Path input;
    bool trace = false;
};
int run(const PlayCommand& command);

struct CheckCommand {
    Source source;
    std::string world;  // empty for all
    bool json = false;
    bool human = false;
    bool survey = false;
    Path route;  // these two are of the first world checked
    Path picture;
    std::optional<std::int64_t> budget;  // nodes, for each world
};
int run(const CheckCommand& command);

struct AnimTraceCommand {
    Path file;
    std::string name;
    int frames = 0;
};
int run(const AnimTraceCommand& command);

struct AnimExportCommand {
    Path file;
    std::string name;  // empty for all
    Path target;
    bool force = false;  // it may overwrite its own source
};
int run(const AnimExportCommand& command);

// Help, the version or a usage error has been printed.
struct Answered {
    int status = kExitDone;
};

using Command = std::variant<Answered, EditCommand, NewCommand, ImportCommand, ExportCommand, PlaceCommand, PlayCommand,
                             CheckCommand, AnimTraceCommand, AnimExportCommand>;
Command parse_command_line(int count, const char* const* arguments);
// Parses, runs, and prints any error. Returns the exit status.
int run_command_line(int count, const char* const* arguments);

int run(const Answered& answered);
int run(const EditCommand& command);
int run(const NewCommand& command);
int run(const ImportCommand& command);
int run(const ExportCommand& command);
int run(const PlaceCommand& command);

}  // namespace ledge
