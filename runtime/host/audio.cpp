#include "runtime/host/audio.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "runtime/host/sound_file.hpp"
#include "shared/base/platform/process.hpp"

namespace ledge {
namespace {

constexpr std::size_t kVoices = 16;

struct SoundRequest {
    Assets assets;
    std::string name;
};

// Null if there is none. The drivers that OpenAL tries write their complaints straight to standard error, and have no
// common way to be hushed, so that is closed off meanwhile.
ALCdevice* open_device_quietly() {
    ALCdevice* device = nullptr;
    with_standard_error_shut([&] { device = alcOpenDevice(nullptr); });
    return device;
}

// The sound device and what is loaded into it. Without a device it does nothing.
class Mixer {
public:
    Mixer() : device_(open_device_quietly()), context_(device_ ? alcCreateContext(device_, nullptr) : nullptr) {
        if (context_ == nullptr) return;
        alcSetThreadContext(context_);
        alGenSources(kVoices, voices_.data());
    }
    ~Mixer() {
        if (context_ != nullptr) {
            alDeleteSources(kVoices, voices_.data());
            for (auto& [key, loaded] : loaded_) alDeleteBuffers(1, &loaded.buffer);
            alcSetThreadContext(nullptr);
            alcDestroyContext(context_);
        }
        if (device_ != nullptr) alcCloseDevice(device_);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    // It takes the voice that began longest ago.
    void play(const SoundRequest& request) {
        const ALuint buffer = context_ ? buffer_of(request) : 0;
        if (buffer == 0) return;
        alcDeviceResumeSOFT(device_);
        const ALuint voice = voices_[next_voice_++ % kVoices];
        alSourceStop(voice);
        alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcePlay(voice);
    }

    // Stops mixing, which costs CPU even in silence, unless something still sounds. Returns whether it stopped.
    bool rest() {
        if (context_ == nullptr) return true;
        for (const ALuint voice : voices_) {
            ALint state = 0;
            alGetSourcei(voice, AL_SOURCE_STATE, &state);
            if (state == AL_PLAYING) return false;
        }
        alcDevicePauseSOFT(device_);
        return true;
    }

private:
    struct Loaded {
        FileStamp stamp;
        std::shared_ptr<const std::string> bytes;  // of a sound that is in no file
        ALuint buffer = 0;
    };

    ALuint buffer_of(const SoundRequest& request) {
        const std::optional<Path> file = request.assets.file_of(request.name);
        const auto pending = request.assets.pending().find(request.name);
        const Loaded wanted{file ? stamp_of(*file) : FileStamp{},
                            pending == request.assets.pending().end() ? nullptr : pending->second.bytes};
        Loaded& loaded = loaded_[file.value_or(request.name)];
        if (loaded.stamp == wanted.stamp && loaded.bytes == wanted.bytes) return loaded.buffer;
        release(loaded.buffer);
        loaded = wanted;
        try {
            const Sound sound = decode_sound(request.assets.read(request.name), request.name);
            alGenBuffers(1, &loaded.buffer);
            alBufferData(loaded.buffer, sound.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                         sound.samples.data(), static_cast<ALsizei>(sound.samples.size() * sizeof(std::int16_t)),
                         sound.rate);
            return loaded.buffer;
        } catch (const Error&) {
            return 0;  // the problems list reports missing sounds; the game goes on
        }
    }

    void release(ALuint buffer) {
        if (buffer == 0) return;
        for (const ALuint voice : voices_) {
            alSourceStop(voice);
            alSourcei(voice, AL_BUFFER, 0);
        }
        alDeleteBuffers(1, &buffer);
    }

    ALCdevice* device_;
    ALCcontext* context_;
    std::array<ALuint, kVoices> voices_{};
    std::size_t next_voice_ = 0;
    std::map<Path, Loaded> loaded_;
};

}  // namespace

struct Audio::Queue {
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<SoundRequest> requests;
    std::jthread thread{[this](const std::stop_token& stop) { serve(stop); }};

    void serve(const std::stop_token& stop) {
        using namespace std::chrono_literals;
        Mixer mixer;
        bool resting = false;
        while (!stop.stop_requested()) {
            std::unique_lock lock(mutex);
            if (!changed.wait_for(lock, stop, resting ? 1h : 3s, [this] { return !requests.empty(); })) {
                lock.unlock();
                resting = mixer.rest();
                continue;
            }
            const SoundRequest request = std::move(requests.front());
            requests.pop_front();
            lock.unlock();
            mixer.play(request);
            resting = false;
        }
    }
};

Audio::Audio() = default;
Audio::~Audio() = default;

void Audio::play(const Assets& assets, const std::string& name) {
    if (name.empty()) return;
    if (!queue_) queue_ = std::make_unique<Queue>();
    const std::scoped_lock lock(queue_->mutex);
    if (queue_->requests.size() < kVoices) queue_->requests.push_back({assets, name});
    queue_->changed.notify_one();
}

}  // namespace ledge
