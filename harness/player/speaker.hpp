#pragma once

#include <optional>

#include "playproof/detail/program_view.hpp"

#include "player/sdl.hpp"
#include "sound/synthesiser.hpp"

namespace playproof {

/// The synthesiser on the machine's audio device. With no device, it does nothing.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// The cues of the steps of one frame. They are spread out as the steps were, so that music keeps
  /// its rhythm when frames are few.
  void play(std::span<const Cues> steps, double frame_seconds);
  /// A program's own sound.
  void play(const ProgramSamples& samples);
  void rest();

 private:
  void open_device();

  std::optional<SdlSubsystem> audio_;
  SDL_AudioDeviceID device_ = 0;
  /// Opened for a program, in the format of its samples.
  SDL_AudioDeviceID queue_ = 0;
  ProgramSamples queue_format_;
  /// Shared with SDL's audio thread: lock the device to use it.
  Synthesiser synthesiser_;
};

}  // namespace playproof
