// Plays a project's sounds through OpenAL Soft. With no sound device it plays silently.
#pragma once

#include "shared/formats/assets.hpp"

namespace ledge {

// Opening the device and decoding happen on a thread of its own, which starts with the first sound.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    // Returns at once. A sound that is missing or broken is silent; one whose file has changed is read again.
    void play(const Assets& assets, const std::string& name);

private:
    struct Queue;
    std::unique_ptr<Queue> queue_;
};

}  // namespace ledge
