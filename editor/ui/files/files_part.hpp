// The File menu, dropped files, closing the window, and the welcome screen.
#pragma once

#include "editor/ui/files/exporting.hpp"
#include "editor/ui/files/importing.hpp"
#include "editor/ui/files/welcome.hpp"

namespace ledge {

class FilesPart : public Part {
public:
    explicit FilesPart(Desk& desk);

    void opened() override;
    void poll() override { saving_.poll(); }
    bool take_event(const InputEvent& event) override;
    void update() override;
    void status() override;
    void menu(std::string_view name) override;
    bool cover() override;

    // See Saving::unapplied_work.
    void ask_before_dropping(std::function<std::string()> work) { saving_.unapplied_work = std::move(work); }

private:
    void add_opening_actions();
    void add_saving_actions();
    void start(Opened opened);
    bool take_drop(const std::vector<std::string>& files);
    void remember();

    Desk& desk_;
    Saving saving_;
    Importing importing_;
    Exporting exporting_;
    std::optional<Welcome> welcome_;
};

}  // namespace ledge
