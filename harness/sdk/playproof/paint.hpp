#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "playproof/color.hpp"
#include "playproof/plane.hpp"
#include "playproof/texture.hpp"

// How shapes and text are coloured. Lengths are in the units of the current transform.
namespace playproof {

enum class Blend : std::uint8_t { normal, add, multiply, screen };
enum class Sampling : std::uint8_t { nearest, smooth };
enum class FillRule : std::uint8_t { non_zero, even_odd };

/// A gradient's colour at a place from 0 to 1. List stops in rising order.
struct Stop {
  double at = 0;
  Color color;
};

/// A colour, a gradient or a texture. A Color serves wherever a Paint is asked for.
struct Paint {
  enum class Kind : std::uint8_t { solid, linear, radial, texture };

  Kind kind = Kind::solid;
  /// For a gradient or texture, a tint.
  Color color{1, 1, 1, 1};
  /// Takes a point to its place in the gradient or texture.
  Affine placing;
  std::vector<Stop> stops;
  Texture texture;
  Sampling sampling = Sampling::smooth;
  bool repeats = false;

  Paint() = default;
  Paint(Color solid) : color(solid) {}

  /// `Paint::linear(top, foot, {{0, sky}, {1, mist}})`. The end colours go on for ever.
  static Paint linear(Vec2 from, Vec2 to, std::vector<Stop> stops);
  static Paint radial(Vec2 centre, double radius, std::vector<Stop> stops);
  static Paint elliptical(Vec2 centre, Vec2 radii, std::vector<Stop> stops);
  /// `texture` stretched over `tile`, and repeated all around it.
  static Paint pattern(Texture texture, Rect tile, Sampling sampling = Sampling::smooth);
};

enum class Cap : std::uint8_t { butt, round, square };
enum class Join : std::uint8_t { miter, round, bevel };

/// A translucent stroke is blended once, even where it crosses itself.
struct Stroke {
  double width = 1;
  Cap cap = Cap::butt;
  Join join = Join::round;
};

struct SpriteStyle {
  Sampling sampling = Sampling::nearest;
  Color tint{1, 1, 1, 1};
  /// The part of a sheet to draw, in its pixels; all of it if empty.
  Rect part;
  bool mirrored = false;
};

/// Each has Latin and Hangul.
enum class Font : std::uint8_t { sans, bold, mono };
enum class Align : std::uint8_t { left, centre, right };
/// Which height of the text is put at the given y. `alphabetic` is the first line's baseline.
enum class Baseline : std::uint8_t { top, middle, alphabetic, bottom };

struct TextStyle {
  /// The em, as in CSS.
  double size = 16;
  Color color{1, 1, 1, 1};
  Font font = Font::sans;
  Align align = Align::left;
  Baseline baseline = Baseline::middle;
  /// Wider text shrinks to this width, and is never cut; 0 for no limit.
  double max_width = 0;
  /// Lines break at spaces to keep within this width; 0 breaks only at '\n'.
  double wrap_width = 0;
  /// From one baseline to the next, in ems.
  double line_spacing = 1.3;
  Color shadow{0, 0, 0, 0};
  Vec2 shadow_offset{1, 1};
  Color outline{0, 0, 0, 0};
  double outline_width = 1;
};

/// Post effects; each is off as it stands.
struct Effects {
  /// How much of the light above `bloom_threshold` bleeds out, by way of a buffer of 1/8 size.
  double bloom = 0;
  double bloom_threshold = 0.7;
  /// The most that grain adds to or takes from a pixel, such as 0.02. Grain makes large PNGs.
  double grain = 0;
  /// Change it, from the game's tick, to make the grain move.
  std::uint32_t grain_seed = 0;
  double saturation = 1;
  double contrast = 1;
  /// Grading: what black becomes, and what white becomes.
  Color shadows{0, 0, 0, 1};
  Color highlights{1, 1, 1, 1};

  friend bool operator==(const Effects&, const Effects&) = default;
};

}  // namespace playproof
