// Opens and imports files on another thread, and lets the user review and change what an import assumed.
#pragma once

#include "editor/ui/files/saving.hpp"

namespace ledge {

class Importing {
public:
    Importing(Desk& desk, Saving& saving) : desk_(desk), saving_(saving) {}
    ~Importing();
    Importing(const Importing&) = delete;
    Importing& operator=(const Importing&) = delete;

    // In place of the open document, once its work is safe.
    void open(const Source& source);
    // Into the open project, as one step that can be undone.
    void add(const Source& source);

    // Tells the user what opening the desk's new document turned up.
    void opened();
    void update();
    bool has_notes() const { return last_.has_value(); }
    void review();

private:
    struct Import {
        Source source;
        Notes notes;
        Project before;           // what it was added to
        bool is_project = false;  // so nothing was assumed
    };
    // Reads the files into `before`, or else by themselves.
    void read(const Source& source, const std::optional<Project>& before,
              const std::function<void(const Source&, Opened)>& use);
    void show_progress(const std::string& title, const std::shared_ptr<Progress>& progress);
    void take(const Source& source, const Project& before, Opened result);
    void announce();
    void draw_collision_choices();
    // Returns the options if the user has changed them.
    std::optional<ImportOptions> draw_reading_choices();
    void read_again(const ImportOptions& options);
    void choose_option_file(const char* title, std::vector<std::string> extensions, Path ImportOptions::* option);

    Desk& desk_;
    Saving& saving_;
    std::optional<Import> last_;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

// The extensions of everything that Ledge imports.
std::vector<std::string> importable_extensions();

}  // namespace ledge
