// What is known of a texture, a surface or the screen, from the calls that drew it.
#pragma once

#include "program/guest/screen.hpp"
#include "program/guest/sdl2/tiling.hpp"

namespace playproof::guest {

struct Sheet {
  int width = 0;
  int height = 0;
  /// Of what has gone into it; for a screen, in its latest frame.
  std::uint64_t digest = 0;
  /// Of what it was first given. It tells a kind of sprite, and is 0 for a text.
  std::uint64_t origin = 0;
  Lettering lettering;
  /// It is known to have no pixel that lets anything through.
  bool is_solid = false;
  /// Not set for a sprite, which is one thing all over.
  std::optional<PixelSigns> parts;
  /// The draw list of its latest frame, if that was filled.
  std::vector<protocol::Drawn> drawn;

  int frames_drawn_to = 0;
  std::int64_t last_frame = -1;
  /// How many frames in a row have begun by covering it, and the last of them.
  int frames_covered = 0;
  std::int64_t last_covered = -1;
  /// In its last frame.
  int strokes = 0;
  /// For a surface: the program's first touch of it was to write.
  bool is_written = false;
  /// For such a one: it is known by its strokes, for so many more frames that have few.
  int frames_by_strokes = 0;
  /// The first tick from which on filling would make its pixels right.
  std::int64_t rests_on = 0;
  /// A drawing that shows has been skipped.
  bool is_unfilled = false;
  /// The same two for the strokes of its last frame alone, which are all that counts once they have
  /// covered it.
  struct {
    std::int64_t rests_on = 0;
    bool is_unfilled = false;
    Tiling tiling;
  } fresh;

  Box whole() const { return {0, 0, width, height}; }
  bool has_backdrop_at(const Box& box) const {
    return 2 * long{box.width} * box.height >= long{width} * height;
  }
  /// It is drawn to frame after frame. The others are made once, shown for long, and always filled.
  bool is_screen() const { return frames_drawn_to > 3; }
};

/// One thing that is drawn.
struct Stroke {
  /// In the sheet's pixels.
  Box box;
  /// What it is, wherever it lies; and all about it.
  std::uint64_t kind = 0;
  std::uint64_t digest = 0;
  /// It leaves nothing of what was there; and lets nothing through.
  bool is_opaque = false;
  bool is_solid = false;
  bool is_clipped = false;
  const Sheet* source = nullptr;
  Box source_box;
  /// The program may look at the result.
  bool must_fill = false;
  /// It goes on a texture. One that is not drawn anew for every frame is filled, as a frame long
  /// after would otherwise need all those between.
  bool is_on_layer = false;
};

/// Notes a stroke, and says whether to fill its pixels.
bool add_stroke(Sheet& sheet, const Stroke& stroke);

/// The program has set all of its pixels, or some.
void set_pixels(Sheet& sheet, const PixelView& pixels);

/// Takes the screen's signs and draw list from its sheet.
void show_sheet(const Sheet& sheet);

template <class... Values>
std::uint64_t digest_of_all(const Values&... values) {
  std::uint64_t digest = 0;
  ((digest = digest_of(&values, sizeof values, digest)), ...);
  return digest;
}

}  // namespace playproof::guest
