#include "shared/formats/png_writer.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <cstring>
#include <memory>

#include "shared/base/error.hpp"
#include "shared/base/parallel.hpp"

namespace ledge {
namespace {

constexpr int kBandPixels = 1 << 18;  // small enough to stay in the cache between painting and compressing
constexpr int kBandsToAPart = 8;
constexpr std::size_t kPartsAtOnce = 16;

// Rows compressed on their own. Each part ends on a byte, so the parts join into one deflate stream.
struct PngPart {
    std::string bytes;
    std::uint32_t adler = 1;
    std::int64_t raw_size = 0;
};

std::string png_number(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

void write_png_chunk(const WriteBytes& write, const std::string& type, std::string_view data) {
    std::string chunk = png_number(data.size()) + type;
    chunk += data;
    chunk += png_number(crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(chunk.data()) + 4, chunk.size() - 4));
    write(chunk);
}

class PngDeflater {
public:
    PngDeflater() {
        isal_deflate_init(stream_.get());
        stream_->level = 1;
        stream_->level_buf = scratch_.data();
        stream_->level_buf_size = scratch_.size();
    }

    void add(void* data, std::size_t size) {
        part_.adler = isal_adler32(part_.adler, static_cast<unsigned char*>(data), size);
        // If ISA-L 2.30 starts on a long input, it hashes its own address, and one run in thousands gives other bytes.
        const std::size_t opening = part_.raw_size == 0 ? std::min(size, 1 + sizeof(Colour)) : 0;
        part_.raw_size += static_cast<std::int64_t>(size);
        stream_->next_in = static_cast<std::uint8_t*>(data);
        if (opening > 0) deflate(opening, SYNC_FLUSH);
        deflate(size - opening, NO_FLUSH);
    }
    PngPart finish(bool last) {
        stream_->end_of_stream = last ? 1 : 0;
        deflate(0, last ? NO_FLUSH : FULL_FLUSH);
        return std::move(part_);
    }

private:
    void deflate(std::size_t bytes, int flush) {
        stream_->avail_in = bytes;
        stream_->flush = flush;
        do {
            stream_->next_out = output_.data();
            stream_->avail_out = output_.size();
            if (isal_deflate(stream_.get()) != COMP_OK) throw Error("the picture could not be compressed");
            part_.bytes.append(reinterpret_cast<const char*>(output_.data()), output_.size() - stream_->avail_out);
        } while (stream_->avail_out == 0);
    }

    std::unique_ptr<isal_zstream> stream_ = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> scratch_ = std::vector<std::uint8_t>(ISAL_DEF_LVL1_DEFAULT);
    std::vector<std::uint8_t> output_ = std::vector<std::uint8_t>(1 << 16);
    PngPart part_;
};

// PNG's numbers for them. Which packs best depends on the art: flat pixel art wants none, and shaded art one of the
// others.
enum class PngFilter : std::uint8_t { None, Left, Above };

void subtract_pixels(const Colour* from, const Colour* less, int count, std::uint8_t* difference) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    const auto* first = reinterpret_cast<const std::uint8_t*>(from);
    const auto* second = reinterpret_cast<const std::uint8_t*>(less);
    const std::size_t size = count * sizeof(Colour);
    std::size_t at = 0;
    for (; at + sizeof(Bytes) <= size; at += sizeof(Bytes)) {
        Bytes left;
        Bytes right;
        std::memcpy(&left, first + at, sizeof left);
        std::memcpy(&right, second + at, sizeof right);
        left -= right;
        std::memcpy(difference + at, &left, sizeof left);
    }
    for (; at < size; ++at) difference[at] = first[at] - second[at];
}

// `above` is the row before the first, or null if that is not known.
void add_png_rows(PngDeflater& deflater, PngFilter filter, const Colour* above, const Colour* row, Size size) {
    std::vector<std::uint8_t> line(1 + size.width * sizeof(Colour));
    for (int y = 0; y < size.height; ++y) {
        const PngFilter used = filter == PngFilter::Above && above == nullptr ? PngFilter::Left : filter;
        line[0] = static_cast<std::uint8_t>(used);
        if (used == PngFilter::Above) {
            subtract_pixels(row, above, size.width, &line[1]);
        } else {
            std::memcpy(&line[1], row, (used == PngFilter::None ? size.width : 1) * sizeof(Colour));
            if (used == PngFilter::Left)
                subtract_pixels(row + 1, row, size.width - 1, line.data() + 1 + sizeof(Colour));
        }
        deflater.add(line.data(), line.size());
        above = row;
        row += size.width;
    }
}

// Tries each on a few rows from the middle of a band. Sky and ground differ, so every band is asked.
PngFilter best_png_filter(const Colour* band, Size size) {
    const int sampled = std::min(size.height - 1, std::max(3, size.height / 8));
    const Colour* above = band + static_cast<std::size_t>(size.height - 1 - sampled) / 2 * size.width;
    std::pair<std::size_t, PngFilter> best{SIZE_MAX, PngFilter::None};
    for (const PngFilter filter : {PngFilter::None, PngFilter::Left, PngFilter::Above}) {
        PngDeflater trial;
        add_png_rows(trial, filter, above, above + size.width, {size.width, sampled});
        best = std::min(best, {trial.finish(true).bytes.size(), filter});
    }
    return best.second;
}

PngPart compress_png_rows(Size size, int first_row, int end_row, int band_rows, const PaintRows& paint_rows) {
    PngDeflater deflater;
    std::vector<Colour> band(static_cast<std::size_t>(size.width) * band_rows);
    std::vector<Colour> above;
    for (int top = first_row; top < end_row; top += band_rows) {
        const Size rows{size.width, std::min(band_rows, end_row - top)};
        paint_rows(top, rows.height, band.data());
        const PngFilter filter = best_png_filter(band.data(), rows);
        add_png_rows(deflater, filter, above.empty() ? nullptr : above.data(), band.data(), rows);
        above.assign(band.end() - size.width, band.end());
    }
    return deflater.finish(end_row == size.height);
}

}  // namespace

void write_png(const WriteBytes& write, Size size, Progress& progress, const PaintRows& paint_rows) {
    using namespace std::string_literals;
    const std::string eight_bit_rgba = "\x08\x06\0\0\0"s;
    const std::string zlib_header = "\x78\x01";
    write("\x89PNG\r\n\x1a\n");
    write_png_chunk(write, "IHDR", png_number(size.width) + png_number(size.height) + eight_bit_rgba);
    write_png_chunk(write, "IDAT", zlib_header);

    const int band_rows = std::clamp(kBandPixels / std::max(1, size.width), 4, std::max(4, size.height));
    const int part_rows = band_rows * kBandsToAPart;
    uLong adler = 1;
    for (int top = 0; top < size.height;) {
        std::vector<PngPart> parts(
            std::min<std::size_t>(kPartsAtOnce, (size.height - top + part_rows - 1) / part_rows));
        parallel_for(parts.size(), [&](std::size_t index) {
            const int first = top + static_cast<int>(index) * part_rows;
            progress.report(static_cast<double>(first) / size.height);
            parts[index] =
                compress_png_rows(size, first, std::min(size.height, first + part_rows), band_rows, paint_rows);
        });
        for (const PngPart& part : parts) {
            adler = adler32_combine(adler, part.adler, part.raw_size);
            write_png_chunk(write, "IDAT", part.bytes);
            top += part_rows;
        }
    }
    write_png_chunk(write, "IDAT", png_number(adler));
    write_png_chunk(write, "IEND", "");
}

}  // namespace ledge
