#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "playproof/plane.hpp"
#include "playproof/window.hpp"

namespace playproof {

/// Opaque RGBA, top row first. It is empty until a program has presented one.
struct ProgramFrame {
  /// An entry of its draw list. The name is such as "sprite 3fa2", the same wherever it is drawn.
  struct Item {
    std::string name;
    Rect box;
    std::uint64_t digest = 0;
    std::string text;
    /// A text that stands where it stood a frame before, with no picture over it.
    bool is_settled = false;
  };

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
  std::vector<Item> items;
};

struct ProgramSamples {
  /// As SDL_AudioFormat.
  int format = 0;
  int rate = 0;
  int channels = 0;
  std::string bytes;
};

/// The member of what is observed of a program that holds its fields.
inline constexpr std::string_view signs_name = "(signs)";

/// What only a game's own executable has. Its fields are signs for the explorer, and no state.
class ProgramView {
 public:
  /// The last that it presented. This may take a replay.
  virtual const ProgramFrame& frame() const = 0;
  /// Its own, in whose pixels a pointer moves. A tape's `size` does not change it.
  virtual Window window() const = 0;
  /// A sign of which screen it is on: the loop that it is in, and its background.
  virtual std::uint32_t screen() const = 0;
  virtual std::uint32_t loop() const = 0;
  /// How many it has presented.
  virtual std::int64_t frames() const = 0;
  /// The strings on the screen.
  virtual std::vector<std::string> texts() const = 0;
  /// It has exited with status 0. Ticks still pass.
  virtual bool has_quit() const = 0;

  /// Speeds up a program that writes a few pixels itself, by taking it that it reads none. If it
  /// does, it may seem not to be deterministic, and must be played again without this.
  virtual void dare() const = 0;
  virtual bool has_dared() const = 0;
  /// Plays the last few seconds again without it. Throws GameFailure if they differ.
  virtual void check_dare() const = 0;
  /// For a person who plays: from now on every frame is filled, and samples are kept. Gives those
  /// since the last call.
  virtual ProgramSamples attend() const = 0;

  virtual bool is_traced() const = 0;
  /// The sites that have been met since the last call, in order. Each
  /// is given only once, unless it is watched.
  virtual std::vector<std::uint32_t> take_sites() const = 0;
  virtual void watch(std::span<const std::uint32_t> sites) const = 0;
  /// What it has not been allowed to do, in any play so far, such as "run xdg-open".
  virtual std::vector<std::string> refusals() const = 0;
  /// For runs that differ, as a clause.
  virtual std::string likeliest_cause() const = 0;
  /// Throws BadInput unless it comes to a first frame when it is left alone.
  virtual void check_start() const = 0;

 protected:
  ~ProgramView() = default;
};

}  // namespace playproof
