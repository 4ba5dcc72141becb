#include "shared/formats/unpacker.hpp"

#include <gtest/gtest.h>
#include <zlib.h>
#include <zstd.h>

#include <string>

namespace ledge {
namespace {

std::string packed_as(Packing packing, const std::string& plain) {
    std::string packed(plain.size() + 1000, '\0');
    uLongf size = packed.size();
    if (packing == Packing::Zstd) {
        size = ZSTD_compress(packed.data(), size, plain.data(), plain.size(), 1);
    } else {
        compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
                 plain.size());
    }
    return packed.substr(0, size);
}

TEST(Unpacker, GivesTheSameBytesInPiecesOfAnySize) {
    std::string plain;
    for (int number = 0; number < 50'000; ++number) plain += std::to_string(number % 7919 * 31);
    for (const Packing packing : {Packing::Zlib, Packing::Zstd}) {
        const std::string packed = packed_as(packing, plain);
        for (const std::size_t size : {std::size_t{7}, std::size_t{65536}, plain.size()}) {
            Unpacker unpacker(packed, packing);
            std::string piece(size, '\0');
            std::string whole;
            while (const std::size_t got = unpacker.read(piece)) whole.append(piece, 0, got);
            EXPECT_TRUE(whole == plain) << size;
            EXPECT_TRUE(unpacker.ended()) << size;
        }
    }
}

TEST(Unpacker, TakesItsInputAByteAtATime) {
    const std::string plain = std::string(100'000, 'a') + "b";
    for (const Packing packing : {Packing::Zlib, Packing::Zstd}) {
        const std::string packed = packed_as(packing, plain);
        std::size_t at = 0;
        Unpacker unpacker(packing, [&] { return std::string_view(packed).substr(std::min(at++, packed.size()), 1); });
        std::string whole(plain.size() + 1, '\0');
        whole.resize(unpacker.read(whole));
        EXPECT_TRUE(whole == plain);
        EXPECT_TRUE(unpacker.ended());
    }
}

TEST(Unpacker, StopsSoonAfterTheMostAndKnowsDataThatIsCutShort) {
    const std::string plain(4 << 20, 'a');
    for (const Packing packing : {Packing::Zlib, Packing::Zstd}) {
        const std::string packed = packed_as(packing, plain);
        EXPECT_EQ(Unpacker(packed, packing).skip(plain.size()), plain.size());
        const std::size_t past = Unpacker(packed, packing).skip(1000);
        EXPECT_TRUE(past > 1000 && past < 100'000) << past;
        Unpacker cut(std::string_view(packed).substr(0, packed.size() - 2), packing);
        cut.skip(plain.size());
        EXPECT_FALSE(cut.ended());
    }
}

}  // namespace
}  // namespace ledge
