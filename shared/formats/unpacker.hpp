// Unpacks compressed bytes a piece at a time, so that a small file cannot ask for much memory.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace ledge {

enum class Packing : std::uint8_t { Zlib, Gzip, Zstd };

class Unpacker {
public:
    // `packed` must outlive it.
    Unpacker(std::string_view packed, Packing packing);
    // `next_piece` gives the packed bytes in turn, and then nothing. A piece must last until the next call.
    Unpacker(Packing packing, std::function<std::string_view()> next_piece);
    ~Unpacker();

    // Returns how much of `into` it filled: all, unless the data ended or is damaged.
    std::size_t read(std::span<char> into);
    // Reads on, keeping nothing, to the end or until it has passed `most` bytes. Returns how many it read.
    std::size_t skip(std::size_t most);
    // Whether the data has come to its proper end, with the right checksum.
    bool ended() const { return ended_; }

private:
    struct Stream;
    bool has_input();
    std::size_t unpack_some(std::span<char> into);

    std::unique_ptr<Stream> stream_;
    bool ended_ = false;
    bool damaged_ = false;
};

}  // namespace ledge
