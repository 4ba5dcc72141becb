#include "shared/formats/unpacker.hpp"

#include <isa-l/igzip_lib.h>
#include <zstd.h>

#include <array>

namespace ledge {

struct Unpacker::Stream {
    ZSTD_inBuffer input{};
    // One of these is set.
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> zstd{nullptr, ZSTD_freeDCtx};
    std::unique_ptr<inflate_state> inflater;
};

Unpacker::Unpacker(std::string_view packed, Packing packing) : stream_(std::make_unique<Stream>()) {
    if (packing == Packing::Zstd) {
        stream_->input = {packed.data(), packed.size(), 0};
        stream_->zstd.reset(ZSTD_createDCtx());
        return;
    }
    stream_->inflater = std::make_unique_for_overwrite<inflate_state>();
    inflate_state& state = *stream_->inflater;
    isal_inflate_init(&state);
    state.crc_flag = packing == Packing::Gzip ? ISAL_GZIP : ISAL_ZLIB;
    state.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(packed.data()));
    state.avail_in = packed.size();
}

Unpacker::~Unpacker() = default;

std::size_t Unpacker::read(std::span<char> into) {
    if (ended_ || damaged_) return 0;
    if (inflate_state* state = stream_->inflater.get()) {
        state->next_out = reinterpret_cast<std::uint8_t*>(into.data());
        state->avail_out = into.size();
        damaged_ = isal_inflate(state) != ISAL_DECOMP_OK;
        ended_ = !damaged_ && state->block_state == ISAL_BLOCK_FINISH;
        return into.size() - state->avail_out;
    }
    ZSTD_inBuffer& input = stream_->input;
    ZSTD_outBuffer output{into.data(), into.size(), 0};
    do {  // once for each of its frames
        const std::size_t wanted = ZSTD_decompressStream(stream_->zstd.get(), &output, &input);
        damaged_ = ZSTD_isError(wanted) != 0;
        ended_ = wanted == 0 && input.pos == input.size;
    } while (!damaged_ && output.pos < output.size && input.pos < input.size);
    return output.pos;
}

std::size_t Unpacker::skip(std::size_t most) {
    std::array<char, 1 << 16> discarded;
    std::size_t total = 0;
    for (std::size_t last = discarded.size(); last == discarded.size() && total <= most; total += last) {
        last = read(discarded);
    }
    return total;
}

}  // namespace ledge
