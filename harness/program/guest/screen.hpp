// What a program has shown, however it draws.
#pragma once

#include <vector>

#include "program/guest/kernel.hpp"

namespace playproof::guest {

using protocol::Box;

/// The strings that a surface, a texture or the screen shows.
class Lettering {
 public:
  struct Text {
    std::string words;
    Box box;
    /// A picture lies over a part of it.
    bool is_overlaid = false;
    bool stands_still = false;
  };

  Lettering() = default;
  Lettering(const std::string& text, const Box& box) : texts_{{text, box}} {}

  /// Something has been drawn there.
  void cover(const Box& box, bool is_text);
  /// The part `from` of another picture has been drawn at `to`.
  void copy(const Lettering& other, const Box& from, const Box& to);
  /// Becomes the next frame's.
  void follow(const Lettering& next);
  bool empty() const { return texts_.empty(); }
  const std::vector<Text>& texts() const { return texts_; }
  /// As for Screen.
  std::string joined() const;

 private:
  std::vector<Text> texts_;
};

struct Screen {
  std::int64_t frames = 0;
  /// As it was at the last frame.
  Box window;
  protocol::Signs signs;
  /// Each with a 0 after it.
  std::string texts;
  Lettering lettering;
  std::vector<protocol::Drawn> drawn;
  /// The names of the sounds that have begun in this tick.
  std::vector<std::string> sounds;
  /// The name of the file that was last opened.
  std::string last_file;

  /// The last frame as RGBA, top row first.
  std::string pixels;
  int width = 0;
  int height = 0;
  /// Set if those pixels were not filled: the tick from which on they would have to be.
  std::optional<std::int64_t> unfilled_from;
};

inline std::uint32_t short_digest(std::uint64_t digest) {
  return static_cast<std::uint32_t>(digest >> 32U);
}

/// Pixels of any format, in rows.
struct PixelView {
  const void* bytes = nullptr;
  int width = 0;
  int height = 0;
  int pitch = 0;
  int pixel_bytes = 4;

  /// Of a large picture, it reads only some rows.
  std::uint64_t digest() const;
};

/// The cells and the scene of a frame that has no draw list, from a few of its pixels.
struct PixelSigns {
  std::uint32_t scene = 0;
  decltype(protocol::Signs::cells) cells{};
};
PixelSigns signs_of(const PixelView& pixels);

/// Notes the place in the program's code from which it asks for input.
void note_poll(const void* caller);

/// Ends a frame, whose signs and pixels have been set, and waits for the display.
void present_frame(const Lettering& lettering, const void* caller, bool waits_for_display);

}  // namespace playproof::guest
