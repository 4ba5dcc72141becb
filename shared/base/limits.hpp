// The sizes past which input is refused. Each is well above real use; docs/safety.md lists them.
#pragma once

#include <cstdint>

namespace ledge {

constexpr std::int64_t kMaxFileBytes = std::int64_t{1} << 30;
constexpr std::int64_t kMaxCells = 200'000'000;  // over all the layers of a file
constexpr int kMaxScreens = 1'000'000;           // in a world
constexpr int kMaxEntities = 2'000'000;          // in a text level
constexpr int kMaxLayers = 4096;                 // in an imported world
constexpr int kMaxScreenSide = 256;              // tiles
constexpr int kMaxTileSide = 1024;               // pixels
constexpr int kMaxPixelCoordinate = 1 << 29;     // from the origin, so that sums and differences fit an int
constexpr int kMaxPathPixels = 1 << 24;          // from an entity to a point of its path
constexpr int kMaxImageSide = 16384;
constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 26;
constexpr std::int64_t kMaxLoadedPixels = std::int64_t{1} << 28;  // of all the images that one import decodes
constexpr int kMaxLines = 6'000'000;                              // in a file that is read line by line
constexpr int kMaxValues = 16'000'000;                            // in JSON, in imported XML, or in a list
constexpr int kMaxNesting = 64;
constexpr int kMaxReferencedFiles = 20'000;

}  // namespace ledge
