#include "runtime/host/sound_file.hpp"

#include <sndfile.h>

#include <algorithm>
#include <memory>

#include "shared/base/error.hpp"

namespace ledge {
namespace {

constexpr sf_count_t kMostSamples = 1 << 25;  // six minutes of stereo

struct SoundBytes {
    std::string_view bytes;
    sf_count_t position = 0;

    static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).position = std::clamp<sf_count_t>(from + offset, 0, length(self));
    }
    static sf_count_t read(void* to, sf_count_t count, void* self) {
        const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(to), count, tell(self)));
        of(self).position += copied;
        return copied;
    }
};

}  // namespace

Sound decode_sound(std::string_view bytes, const std::string& file_name) {
    SoundBytes source{bytes};
    SF_VIRTUAL_IO access{SoundBytes::length, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&access, SFM_READ, &info, &source),
                                                           sf_close);
    if (!file || info.channels < 1 || info.channels > 2) {
        throw Error({file_name}, "this is not a mono or stereo sound that Ledge reads; save it again as WAV");
    }
    // As floats, because a file of floats that is read as integers comes out silent.
    std::vector<float> levels(std::clamp<sf_count_t>(info.frames, 0, kMostSamples / info.channels) * info.channels);
    levels.resize(sf_read_float(file.get(), levels.data(), std::ssize(levels)));
    Sound sound{info.channels, info.samplerate};
    sound.samples.reserve(levels.size());
    for (const float level : levels) {
        sound.samples.push_back(static_cast<std::int16_t>(std::max(-1.0F, std::min(1.0F, level)) * 32767));
    }
    return sound;
}

}  // namespace ledge
