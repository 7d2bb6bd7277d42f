#include "player/speaker.hpp"

#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "platform/descriptor.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

constexpr Uint16 buffer_samples = 512;

/// ALSA fills the terminal with complaints on a machine that has no sound card.
class MutedStderr {
 public:
  MutedStderr() : saved_(dup(STDERR_FILENO)) {
    const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (saved_.is_open()) {
      dup2(nowhere.number(), STDERR_FILENO);
    }
  }
  MutedStderr(const MutedStderr&) = delete;
  MutedStderr& operator=(const MutedStderr&) = delete;
  ~MutedStderr() { dup2(saved_.number(), STDERR_FILENO); }

 private:
  Descriptor saved_;
};

class LockedDevice {
 public:
  explicit LockedDevice(SDL_AudioDeviceID device) : device_(device) {
    sdl().LockAudioDevice(device_);
  }
  LockedDevice(const LockedDevice&) = delete;
  LockedDevice& operator=(const LockedDevice&) = delete;
  ~LockedDevice() { sdl().UnlockAudioDevice(device_); }

 private:
  SDL_AudioDeviceID device_;
};

void fill_buffer(void* synthesiser, Uint8* bytes, int size) {
  static_cast<Synthesiser*>(synthesiser)
      ->render({reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
}

}  // namespace

Speaker::Speaker() {
  open_device();
  if (device_ == 0) {
    log_info(std::string("no audio device, so playing in silence: ") + sdl().GetError());
  } else {
    sdl().PauseAudioDevice(device_, 0);
  }
}

Speaker::~Speaker() {
  if (device_ != 0) {
    sdl().CloseAudioDevice(device_);
    sdl().CloseAudioDevice(queue_);
  }
}

void Speaker::open_device() {
  const MutedStderr muted;
  if (audio_.emplace(SDL_INIT_AUDIO).running()) {
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples = buffer_samples,
                               .callback = fill_buffer,
                               .userdata = &synthesiser_};
    device_ = sdl().OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  }
}

void Speaker::play(std::span<const Cues> steps, double frame_seconds) {
  if (device_ == 0) {
    return;
  }
  const LockedDevice locked(device_);
  double after_seconds = 0;
  for (const Cues& cues : steps) {
    synthesiser_.hear(cues, after_seconds);
    after_seconds += frame_seconds / static_cast<double>(steps.size());
  }
}

void Speaker::play(const ProgramSamples& samples) {
  if (device_ == 0 || samples.bytes.empty()) {
    return;
  }
  if (std::tie(samples.format, samples.rate, samples.channels) !=
      std::tie(queue_format_.format, queue_format_.rate, queue_format_.channels)) {
    const SDL_AudioSpec wanted{.freq = samples.rate,
                               .format = static_cast<SDL_AudioFormat>(samples.format),
                               .channels = static_cast<Uint8>(samples.channels),
                               .samples = buffer_samples};
    sdl().CloseAudioDevice(queue_);
    queue_ = sdl().OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    queue_format_ = {samples.format, samples.rate, samples.channels};
    sdl().PauseAudioDevice(queue_, 0);
  }
  // The dummy driver asks for samples a little too often, so the sound would fall behind.
  const auto bytes_a_second =
      static_cast<Uint32>(samples.rate * samples.channels * SDL_AUDIO_BITSIZE(samples.format) / 8);
  if (sdl().GetQueuedAudioSize(queue_) < bytes_a_second / 4) {
    sdl().QueueAudio(queue_, samples.bytes.data(), static_cast<Uint32>(samples.bytes.size()));
  }
}

void Speaker::rest() {
  if (device_ != 0) {
    const LockedDevice locked(device_);
    synthesiser_.rest();
  }
}

}  // namespace playproof
