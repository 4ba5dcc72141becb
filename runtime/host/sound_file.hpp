// Reads WAV, FLAC, Ogg and the other formats of libsndfile.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

struct Sound {
    int channels = 1;  // 1 or 2
    int rate = 0;      // frames a second
    std::vector<std::int16_t> samples;
};

// Throws Error, naming `file_name`, for a broken sound. A very long one is cut short.
Sound decode_sound(std::string_view bytes, const std::string& file_name);

}  // namespace ledge
