#pragma once

#include <atomic>
#include <string>

#include "playproof/input.hpp"

#include "core/play/live_play.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace playproof {

/// Writes a tape as it is played. Lines go at once to FILE.partial, which takes the name FILE at
/// the end; so a crash leaves little to do, and even a power cut leaves most of the tape. An
/// earlier file of either name is kept, with a number added.
class Recorder final : public Recording {
 public:
  /// Throws BadInput if the file cannot be written.
  explicit Recorder(const fs::path& file);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() override;

  void add_lines(std::string_view lines) override;
  void add_step() override { ++unwritten_steps_; }
  /// A crash while drawing needs a `shot` to happen again.
  void set_drawing(bool drawing) { drawing_ = drawing; }

  /// Throws BadInput if any of the tape could not be written.
  void finish();
  /// The same for a signal handler: it allocates nothing, and says on stderr where the tape is.
  void finish_in_emergency() noexcept;

 private:
  void write_steps() noexcept;
  void write(std::string_view bytes) noexcept;
  bool publish() noexcept;

  std::string file_;
  std::string partial_file_;
  std::string aside_file_;
  std::string emergency_message_;
  Descriptor partial_;
  std::atomic<std::int64_t> unwritten_steps_ = 0;
  std::atomic<bool> drawing_ = false;
  std::atomic<bool> empty_ = true;
  std::atomic<bool> finished_ = false;
  std::atomic<int> error_ = 0;
};

}  // namespace playproof
