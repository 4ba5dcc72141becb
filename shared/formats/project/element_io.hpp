// A reader and a writer of one XML element, with the same calls, so that `describe(io, thing)` lists each stored
// field once for both. Attributes come before children, and one that has its fallback value is left out.
#pragma once

#include <array>
#include <type_traits>

#include "shared/base/limits.hpp"
#include "shared/formats/project/value_text.hpp"
#include "shared/formats/xml/xml_file.hpp"
#include "shared/formats/xml/xml_writer.hpp"

namespace ledge {

// What an import keeps lies a few elements deep in a project, and must still open.
constexpr int kMaxProjectNesting = 4 * kMaxNesting;

// describe() takes a thing by non-const reference, for the reader's sake. The writer changes nothing.
class ElementWriter {
public:
    explicit ElementWriter(XmlWriter& xml) : xml_(xml) {}

    template <class T>
    void required(const char* name, const T& value) {
        xml_.attribute(name, spelled(value));
    }
    template <class T>
    void attribute(const char* name, const T& value, const std::type_identity_t<T>& fallback = {}) {
        if (value != fallback) required(name, value);
    }
    void check(bool, const char*) {}

    template <class T>
    void element(const char* name, const T& thing) {
        xml_.open(name);
        describe(*this, const_cast<T&>(thing));
        xml_.close();
    }
    template <class T>
    void element(const char* name, const Shared<T>& thing) {
        element(name, *thing);
    }
    template <class List>
    void children(const char* name, const List& things) {
        for (const auto& thing : things) element(name, thing);
    }
    template <class Key, class T>
    void children(const char* name, const std::map<Key, T>& things) {
        for (const auto& [key, thing] : things) element(name, std::pair(key, thing));
    }
    template <class List>
    void children(const char* name, const Shared<List>& things) {
        children(name, *things);
    }
    void cell_rows(const std::vector<Cell>& cells, Size size);

private:
    XmlWriter& xml_;
};

class ElementReader {
public:
    ElementReader(const XmlFile& file, pugi::xml_node node) : file_(file), node_(node) {}

    template <class T>
    void required(const char* name, T& value) {
        if (!take(name, value)) file_.fail(node_, std::string("<") + node_.name() + "> has no " + name + "; add it");
    }
    template <class T>
    void attribute(const char* name, T& value, const std::type_identity_t<T>& fallback = {}) {
        if (!take(name, value)) value = fallback;
    }
    void check(bool holds, const char* message) const {
        if (!holds) file_.fail(node_, message);
    }

    template <class T>
    T read(pugi::xml_node node) const {
        T thing{};
        ElementReader reader(file_, node);
        describe(reader, thing);
        reader.finish();
        return thing;
    }
    template <class T>
    void element(const char* name, T& thing) {
        for (const pugi::xml_node node : nodes(name)) thing = read<T>(node);
    }
    template <class T>
    void children(const char* name, std::vector<T>& things) {
        for (const pugi::xml_node node : nodes(name)) things.push_back(read<T>(node));
    }
    template <class T>
    void children(const char* name, std::vector<Shared<T>>& things) {
        for (const pugi::xml_node node : nodes(name)) things.emplace_back(read<T>(node));
    }
    template <class Key, class T>
    void children(const char* name, std::map<Key, T>& things) {
        for (const pugi::xml_node node : nodes(name)) {
            if (!things.insert(read<std::pair<Key, T>>(node)).second) {
                file_.fail(node, std::string("this <") + name + "> is listed twice; keep one");
            }
        }
    }
    template <class List>
    void children(const char* name, Shared<List>& things) {
        children(name, things.edit());
    }
    void cell_rows(std::vector<Cell>& cells, Size size);

    // The children of that name, for a caller that reads them itself.
    pugi::xml_object_range<pugi::xml_named_node_iterator> nodes(const char* name);
    // Throws for any attribute or child that nothing asked for, which the next save would lose.
    void finish() const;

private:
    template <class T>
    bool take(const char* name, T& value) {
        const pugi::xml_attribute found = node_.attribute(name);
        if (!found) return false;
        remember(name);
        if (!read_spelled(found.value(), value))
            file_.fail_attribute(node_, name, "a value of the kind that Ledge writes");
        return true;
    }
    void remember(const char* name) { asked_.at(asked_count_++) = name; }
    bool was_asked(std::string_view name) const;

    const XmlFile& file_;
    pugi::xml_node node_;
    std::array<const char*, 40> asked_{};
    std::size_t asked_count_ = 0;
};

template <class Io>
void describe(Io& io, Property& property) {
    io.attribute("name", property.name);
    io.attribute("type", property.type, PropertyType::Text);
    io.attribute("class", property.custom_type);
    io.attribute("value", property.value);
    io.children("property", property.children);
}

template <class Io>
void describe(Io& io, Grid& grid) {
    io.required("tile", grid.tile);
    io.required("screen", grid.screen);
    const auto within = [](Size size, int most) {
        return std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= most;
    };
    io.check(within(grid.tile, kMaxTileSide), "a tile's side must be from 1 to 1024 pixels");
    io.check(within(grid.screen, kMaxScreenSide), "a screen's side must be from 1 to 256 tiles");
}

// Refuses a file that a newer Ledge wrote.
void check_format_version(const XmlFile& file, ElementReader& root);

}  // namespace ledge
