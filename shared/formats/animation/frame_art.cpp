#include "shared/formats/animation/frame_art.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "shared/base/text.hpp"

namespace ledge {
namespace {

int sprites_along(int image_side, int frame_side, const SpriteSheet& sheet) {
    if (frame_side <= 0 || sheet.spacing < 0) return 0;
    return std::max(0, (image_side - sheet.margin + sheet.spacing) / (frame_side + sheet.spacing));
}

int sheet_columns(const SpriteSheet& sheet, Size image) {
    return sheet.columns > 0 ? sheet.columns : sprites_along(image.width, sheet.frame.width, sheet);
}

std::optional<FrameArt> art_in_image(const std::string& written, PixelRect region, std::optional<PixelPos> pivot,
                                     const ImageSizeOf& size_of) {
    std::string asset = animation_asset(written);
    const auto size = size_of(asset);
    if (!size) return {};
    const PixelRect whole{0, 0, size->width, size->height};
    if (region.empty()) region = whole;
    if (region.clipped(whole) != region) return {};
    return FrameArt{std::move(asset), region, pivot.value_or(PixelPos{region.width / 2, region.height})};
}

std::optional<FrameArt> art_on_sheet(const SpriteSheet& sheet, std::int64_t index, const ImageSizeOf& size_of) {
    const auto size = size_of(animation_asset(sheet.image));
    if (!size || index < 0 || index >= sheet_sprite_count(sheet, *size)) return {};
    const int columns = sheet_columns(sheet, *size);
    const int x = sheet.margin + static_cast<int>(index % columns) * (sheet.frame.width + sheet.spacing);
    const int y = sheet.margin + static_cast<int>(index / columns) * (sheet.frame.height + sheet.spacing);
    return art_in_image(sheet.image, {x, y, sheet.frame.width, sheet.frame.height}, sheet.pivot, size_of);
}

const NamedSprite* sprite_named(const std::vector<NamedSprite>& sprites, const std::string& name) {
    // Imported sprites are named by their index, and there can be thousands.
    const auto index = static_cast<std::size_t>(parse_integer(name).value_or(0));
    if (index < sprites.size() && sprites[index].name == name) return &sprites[index];
    const NamedSprite* in_another_case = nullptr;
    for (const NamedSprite& sprite : sprites) {
        if (sprite.name.size() != name.size()) continue;
        if (sprite.name == name) return &sprite;
        if (in_another_case == nullptr && equal_ignoring_case(sprite.name, name)) in_another_case = &sprite;
    }
    return in_another_case;
}

// Answers as sprite_named() does, for those who ask about every frame.
class SpritesByName {
public:
    explicit SpritesByName(const std::vector<NamedSprite>& sprites) {
        for (const NamedSprite& sprite : sprites) {
            exact_.try_emplace(sprite.name, &sprite);
            any_case_.try_emplace(lower_case(sprite.name), &sprite);
        }
    }
    const NamedSprite* find(const std::string& name) const {
        if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
        const auto found = any_case_.find(lower_case(name));
        return found == any_case_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string, const NamedSprite*> exact_;
    std::unordered_map<std::string, const NamedSprite*> any_case_;
};

std::optional<FrameArt> art_of_frame(const AnimationSet& set, const Frame& frame, const NamedSprite* sprite,
                                     const ImageSizeOf& size_of) {
    std::optional<FrameArt> art;
    if (sprite != nullptr) {
        art = art_in_image(sprite->image, sprite->region, sprite->pivot, size_of);
        if (art) art->untrimmed = sprite->untrimmed;
    } else if (const auto index = parse_integer(frame.value)) {
        if (set.sheet) art = art_on_sheet(*set.sheet, *index, size_of);
    } else if (Path(frame.value).has_extension()) {
        art = art_in_image(frame.value, {}, {}, size_of);
    }
    if (art && frame.pivot) art->pivot = *frame.pivot;
    return art;
}

}  // namespace

int sheet_sprite_count(const SpriteSheet& sheet, Size image) {
    if (sheet.frame.width <= 0) return 0;
    return sheet_columns(sheet, image) * sprites_along(image.height, sheet.frame.height, sheet);
}

std::optional<FrameArt> frame_art(const AnimationSet& set, const Frame& frame, const ImageSizeOf& size_of) {
    if (frame.type != FrameType::Sprite) return {};
    return art_of_frame(set, frame, sprite_named(*set.sprites, frame.value), size_of);
}

std::string frame_sound(const Frame& frame) {
    return frame.sound.empty() ? "" : animation_asset(frame.sound);
}

std::vector<SequenceProblem> art_problems(const AnimationSet& set, const Assets& assets, const ImageSizeOf& size_of) {
    const SpritesByName sprites(*set.sprites);
    std::vector<SequenceProblem> found;
    std::unordered_set<std::string_view> values;
    std::unordered_set<std::string_view> sounds;
    for (std::size_t index = 0; index < set.sequences.size(); ++index) {
        const Sequence& sequence = *set.sequences[index];
        FramePlace place = FramePlace::at(index);
        for (const Frame& frame : sequence.frames) {
            if (frame.type == FrameType::Sprite && values.insert(frame.value).second &&
                !art_of_frame(set, frame, sprites.find(frame.value), size_of)) {
                found.push_back({SequenceProblem::Kind::Sprite, Severity::Warning, place,
                                 fmt::format(R"("{}" shows the sprite "{}", which is missing; add it or pick another)",
                                             sequence.name, frame.value)});
            }
            if (!frame.sound.empty() && sounds.insert(frame.sound).second && !assets.exists(frame_sound(frame))) {
                found.push_back({SequenceProblem::Kind::Sound, Severity::Warning, place,
                                 fmt::format(R"("{}" plays the sound "{}", which is missing; add it or pick another)",
                                             sequence.name, frame.sound)});
            }
            place = place.next();
        }
    }
    // A set with no art at all lacks every sprite, which is one problem and not hundreds.
    const auto is_sprite = [](const SequenceProblem& it) { return it.kind == SequenceProblem::Kind::Sprite; };
    const bool lacks_all = !values.empty() && std::ranges::count_if(found, is_sprite) == std::ssize(values);
    if (lacks_all && !set.sheet && set.sprites->empty()) {
        const auto first = std::ranges::find_if(found, is_sprite);
        first->message =
            "this set has no art, so its sprites are missing and placeholders stand in; add a sheet or images";
        found.erase(std::remove_if(first + 1, found.end(), is_sprite), found.end());
    }
    return found;
}

std::string path_in_a_set(const std::string& asset) {
    return Path(asset).lexically_relative("animations").generic_string();
}

void change_paths(AnimationSet& set, const std::function<std::string(const std::string&)>& change) {
    std::map<std::string, std::string> changes;
    const auto changed = [&](const std::string& written) -> const std::string& {
        const auto [entry, is_new] = changes.try_emplace(written);
        if (is_new && !written.empty()) entry->second = change(written);
        return entry->second;
    };
    if (set.sheet) set.sheet->image = changed(set.sheet->image);
    for (std::size_t index = 0; index < set.sprites->size(); ++index) {
        const std::string& image = changed((*set.sprites)[index].image);
        if (image != (*set.sprites)[index].image) set.sprites.edit()[index].image = image;
    }
    for (Shared<Sequence>& sequence : set.sequences) {
        for (std::size_t index = 0; index < sequence->frames.size(); ++index) {
            const std::string& sound = changed(sequence->frames[index].sound);
            if (sound != sequence->frames[index].sound) sequence.edit().frames[index].sound = sound;
        }
    }
}

std::vector<std::string> animation_assets(const AnimationSet& set) {
    const SpritesByName sprites(*set.sprites);
    std::set<std::string> assets;
    AnimationSet copy = set;
    change_paths(copy, [&](const std::string& written) {
        assets.insert(animation_asset(written));
        return written;
    });
    for (const Shared<Sequence>& sequence : set.sequences) {
        for (const Frame& frame : sequence->frames) {
            const bool names_a_file = frame.type == FrameType::Sprite && frame.value.find('.') != std::string::npos;
            if (names_a_file && sprites.find(frame.value) == nullptr) {
                assets.insert(animation_asset(frame.value));
            }
        }
    }
    return {assets.begin(), assets.end()};
}

}  // namespace ledge
