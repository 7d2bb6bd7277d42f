// What the harness and its guest in a program say to each other. Each packet is one of the structs
// below, and then more bytes. An order may carry a descriptor.
#pragma once

#include <array>
#include <csignal>
#include <cstdint>

#include "meter/usage.hpp"

namespace playproof::protocol {

inline constexpr int ticks_per_second = 60;

/// Descriptors from this one on are the guest's own, and a program cannot close them.
inline constexpr int first_own_descriptor = 512;
inline constexpr int link_descriptor = 512;
/// What the launcher's processes have done to files, for one another to read.
inline constexpr int journal_descriptor = 513;
/// The program's stdout and stderr, until SDL is initialised.
inline constexpr int output_descriptor = 514;
/// The guest's own file. Its offset counts the processes that the launcher has started.
inline constexpr int guest_descriptor = 515;
/// A BreakpointTable, or an empty file.
inline constexpr int breakpoints_descriptor = 516;

inline constexpr const char* seed_variable = "PLAYPROOF_GUEST_SEED";
/// The display's rate in three digits, and then a digit each for whether it meters and logs files.
inline constexpr const char* conditions_variable = "PLAYPROOF_GUEST_CONDITIONS";
inline constexpr const char* scratch_variable = "PLAYPROOF_GUEST_SCRATCH";
/// The program's home, which lies on no disk.
inline constexpr const char* private_home = "/home/player";

/// As a sixth argument, it takes the guest's own calls past the kernel's filter.
inline constexpr std::uint64_t cookie = 0x706c617970726f66;
/// Asks a running program for its stack.
inline constexpr int sample_signal = SIGSTKFLT;
inline constexpr std::size_t most_packet_bytes = 65'536;

struct Order {
  enum class Kind : std::uint8_t {
    /// Events follow, which the next step delivers.
    input,
    /// The same, and one tick passes.
    step,
    /// A paused copy of the process takes the descriptor as its link.
    fork,
    /// The last frame is written to the descriptor: its RGBA, its `calls` Drawns, and then the
    /// words
    /// of those that are texts, each with a 0 after it.
    shoot,
    /// It answers with the CallFrames of the thread that presents.
    unwind,
    /// These are written to the descriptor, and then it reports that it is paused.
    holdings,
    file_log,
    /// Two addresses follow. Room for counters is made there, or else code may be changed.
    open_code,
    /// The player closes the window.
    close_window,
    /// A rate follows, which the display has from now on.
    change_display,
  };
  Kind kind = Kind::step;
  /// Whether pixels are filled during this step.
  bool paints = false;
  /// Whether that is skipped even on a screen that the program also writes to, and so might read.
  bool dares = false;
  /// Whether samples are sent.
  bool listens = false;
  /// So many more ticks pass before it replies: the program's bare loop.
  std::int32_t silent_ticks = 0;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool holds(const Box& other) const {
    return x <= other.x && y <= other.y && x + width >= other.x + other.width &&
           y + height >= other.y + other.height;
  }
  bool meets(const Box& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
  /// Where it comes to lie when `from` is drawn at `to`.
  Box mapped(const Box& from, const Box& to) const {
    const auto scaled = [](int length, int by, int over) {
      return over > 0 ? static_cast<int>(long{length} * by / over) : 0;
    };
    return {to.x + scaled(x - from.x, to.width, from.width),
            to.y + scaled(y - from.y, to.height, from.height), scaled(width, to.width, from.width),
            scaled(height, to.height, from.height)};
  }
  friend bool operator==(const Box&, const Box&) = default;
};

/// One entry of a frame's draw list.
struct Drawn {
  Box box;
  /// What it is, wherever it lies; and how it is drawn.
  std::uint32_t kind = 0;
  std::uint32_t digest = 0;
  bool is_sprite = false;
  bool is_text = false;
  /// A text that stands where it stood a frame before, with no picture over it.
  bool is_settled = false;
};

inline constexpr int grid_columns = 8;
inline constexpr int grid_rows = 6;

/// What can be seen and heard of a program without filling a pixel. None of it depends on whether
/// pixels were filled.
struct Signs {
  /// Of all that has been asked for in the last frame.
  std::uint32_t frame = 0;
  /// Where in its code the program waits for input and presents.
  std::uint32_t loop = 0;
  /// The background, or the main colours.
  std::uint32_t scene = 0;
  /// The texts, without their figures.
  std::uint32_t words = 0;
  /// The latest sound, file, and kind of sprite that the frame before did not have.
  std::uint32_t sound = 0;
  std::uint32_t file = 0;
  std::uint32_t sprite = 0;
  /// Roughly what lies in each part of the screen.
  std::array<std::uint32_t, std::size_t{grid_columns} * grid_rows> cells{};
};

struct Reply {
  enum class Kind : std::uint8_t {
    /// The tick is over, in a window of `width` by `height`. There follow `number` bytes of the
    /// names of the sounds that began in it,
    /// and
    /// then the texts, each with a 0 after it.
    paused,
    /// It has sent a frame of `width` by `height`.
    shot,
    /// `calls` CallFrames follow.
    unwound,
    /// It needs pixels that were not filled; all from `number`, a tick, on.
    needs_pixels,
    /// It has exited with the status `number`. This and the next three are followed by `calls`
    /// Calls, and then its last words.
    exited,
    /// By the signal `number`.
    crashed,
    /// On the virtual clock.
    hung,
    /// This process has initialised SDL's video.
    began,
    /// The answer to `sample_signal`.
    sampled,
    /// The words that follow say what it was not allowed to do.
    refused,
    /// They name something that it used, and that may differ between runs.
    doubted,
    /// They say why no fork can stand for it any more.
    unforkable,
    /// It has skipped something on a dare.
    dared,
    /// They are what a program that has a sanitizer prints.
    printed,
    /// They are in SDL's format `number`, at `width` Hz in `height` channels.
    samples,
  };
  Kind kind = Kind::paused;
  std::int32_t process = 0;
  std::int64_t number = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t calls = 0;
  /// How many it has presented.
  std::int64_t frames = 0;
  Signs signs;
  Usage usage;
};

}  // namespace playproof::protocol
