#include "shared/formats/tiled/tally.hpp"

#include "shared/base/text.hpp"
#include "shared/model/cell.hpp"

namespace ledge {
namespace {

// What takes a survey as long as a value does.
constexpr int kValuesForAFile = 200;  // to open it, or to follow a new path to it
constexpr int kUtf16BytesToAValue = 8;

}  // namespace

void TiledTally::enter(std::size_t file, Scanner& text, bool json) {
    file_ = file;
    text_ = &text;
    named_.enter(files_[file], json);
    for (const TiledLimit limit : {TiledLimit::Layers, TiledLimit::Tilesets, TiledLimit::Maps}) counted(limit) = 0;
    const std::int64_t size = stamp_of(files_[file]).size;
    values_.add(text, kValuesForAFile + (text.converts() ? size / kUtf16BytesToAValue : 0));
    if (file >= given_) return;  // it was counted where it was named
    bytes_ += size;
    count(TiledLimit::Bytes, size);
}

void TiledTally::count(TiledLimit limit, std::int64_t more, int line) {
    if (more == 0) return;
    const std::string excess = tiled_excess(limit, counted(limit) += more);
    if (!excess.empty()) throw Error({text_->file_name(), line > 0 ? line : text_->line()}, excess);
}

void TiledTally::count_cells(Size size, int line) {
    count(TiledLimit::Cells, cells_charged_for({0, 0, std::max(1, size.width), std::max(1, size.height)}, Grid{}),
          line);
}

void TiledTally::count_map(Size size, std::string_view infinite, int line) {
    if (!parse_flag(infinite).value_or(false)) count(TiledLimit::Cells, cells_charged_for_map(size), line);
}

void TiledTally::count_file(std::string_view name, NamedFiles::Kind kind) {
    if (name.empty()) return;
    const NamedFiles::Named named = named_.add(name, kind, files_);
    if (named.new_spelling) values_.add(*text_, kValuesForAFile + std::ssize(name));
    if (named.new_file) {
        bytes_ += named.bytes;
        count(TiledLimit::Files, 1);
        count(TiledLimit::Bytes, named.bytes);
    }
    if (kind == NamedFiles::Kind::Template) count(TiledLimit::Bytes, kTemplateGrowth * named.bytes);
}

void TiledTally::add_block(std::int64_t offset, std::int64_t length, Size size, int line) {
    if (size.area() == 0) return;
    blocks_.push_back({static_cast<int>(file_), line, static_cast<int>(offset), static_cast<int>(length), size});
}

void TiledTally::check_blocks() const {
    // Unpacking shares the time that a refusal may take with the survey of values.
    std::int64_t total = values_.values() * kMostPackedBytes / kMaxValues;
    for (const PackedBlock& block : blocks_) {
        if (!block.large()) continue;
        for (const std::string& excess : {tiled_excess(TiledLimit::PackedLayer, block.length),
                                          tiled_excess(TiledLimit::PackedLayers, total += block.length)}) {
            if (!excess.empty()) throw Error({files_[block.file], block.line}, excess);
        }
    }
    check_packed_blocks(files_, blocks_);
}

std::int64_t TiledTally::bytes_to_read() const {
    constexpr int kGrowthOfMarkup = 30;
    constexpr int kGrowthOfBase64 = 3;
    constexpr int kBytesOfAValue = 150;
    std::int64_t packed = 0;
    for (const PackedBlock& block : blocks_) packed += block.length;
    return counts_[static_cast<int>(TiledLimit::Cells)] * std::int64_t{sizeof(Cell)} +
           (bytes_ - packed) * kGrowthOfMarkup + packed * kGrowthOfBase64 + values_.values() * kBytesOfAValue;
}

}  // namespace ledge
