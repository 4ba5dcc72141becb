#include "shared/formats/unpacker.hpp"

#include <isa-l/igzip_lib.h>
#include <zstd.h>

#include <array>
#include <utility>

namespace ledge {
namespace {

using ZstdContext = std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)>;

// Making one takes several times as long as unpacking a chunk of a map.
ZstdContext& spare_zstd_context() {
    thread_local ZstdContext spare{nullptr, ZSTD_freeDCtx};
    return spare;
}

}  // namespace

struct Unpacker::Stream {
    std::function<std::string_view()> next_piece;
    std::string_view input;
    // One of these is set.
    ZstdContext zstd{nullptr, ZSTD_freeDCtx};
    std::unique_ptr<inflate_state> inflater;
};

Unpacker::Unpacker(std::string_view packed, Packing packing)
    : Unpacker(packing, [packed]() mutable { return std::exchange(packed, {}); }) {}

Unpacker::Unpacker(Packing packing, std::function<std::string_view()> next_piece)
    : stream_(std::make_unique<Stream>()) {
    stream_->next_piece = std::move(next_piece);
    if (packing == Packing::Zstd) {
        stream_->zstd.swap(spare_zstd_context());
        if (!stream_->zstd) stream_->zstd.reset(ZSTD_createDCtx());
        ZSTD_DCtx_reset(stream_->zstd.get(), ZSTD_reset_session_only);
        return;
    }
    stream_->inflater = std::make_unique_for_overwrite<inflate_state>();
    inflate_state& state = *stream_->inflater;
    isal_inflate_init(&state);
    state.crc_flag = packing == Packing::Gzip ? ISAL_GZIP : ISAL_ZLIB;
}

Unpacker::~Unpacker() {
    constexpr std::size_t kMostKeptBytes = 8 << 20;
    if (stream_->zstd && ZSTD_sizeof_DCtx(stream_->zstd.get()) <= kMostKeptBytes)
        stream_->zstd.swap(spare_zstd_context());
}

bool Unpacker::has_input() {
    if (stream_->input.empty()) stream_->input = stream_->next_piece();
    return !stream_->input.empty();
}

std::size_t Unpacker::unpack_some(std::span<char> into) {
    std::string_view& input = stream_->input;
    if (inflate_state* state = stream_->inflater.get()) {
        state->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(input.data()));
        state->avail_in = input.size();
        state->next_out = reinterpret_cast<std::uint8_t*>(into.data());
        state->avail_out = into.size();
        damaged_ = isal_inflate(state) != ISAL_DECOMP_OK;
        ended_ = !damaged_ && state->block_state == ISAL_BLOCK_FINISH;
        if (!damaged_) input.remove_prefix(input.size() - state->avail_in);  // after a fault that count is wrong
        return into.size() - state->avail_out;
    }
    ZSTD_inBuffer packed{input.data(), input.size(), 0};
    ZSTD_outBuffer output{into.data(), into.size(), 0};
    const std::size_t wanted = ZSTD_decompressStream(stream_->zstd.get(), &output, &packed);
    input.remove_prefix(packed.pos);
    damaged_ = ZSTD_isError(wanted) != 0;
    ended_ = wanted == 0 && !has_input();  // another frame may follow
    return output.pos;
}

std::size_t Unpacker::read(std::span<char> into) {
    std::size_t filled = 0;
    for (bool more = true; more && filled < into.size() && !ended_ && !damaged_;) {
        more = has_input();
        filled += unpack_some(into.subspan(filled));
    }
    return filled;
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
