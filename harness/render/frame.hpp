#pragma once

#include <span>
#include <vector>

#include <glm/mat4x4.hpp>

#include "playproof/draw_list.hpp"

#include "render/sheets.hpp"
#include "render/typeset.hpp"

namespace playproof::render {

struct FlatVertex {
  /// In GL's clip space. Off a plane, z falls with each operation.
  glm::vec4 position;
  /// Premultiplied.
  Color color;
  /// Where to sample. If z is above 0, on that row of the ramps, at the length of (x, y).
  glm::vec3 texel;
  /// The least and the greatest place to sample, which keep a sprite from its neighbours.
  glm::vec4 limits;
};

/// What a run of triangles takes its colour from, besides its vertices.
struct Source {
  enum class Kind : std::uint8_t { none, ramps, glyphs, texture };

  Kind kind = Kind::none;
  Sampling sampling = Sampling::smooth;
  bool repeats = false;
  const Texture* texture = nullptr;

  friend bool operator==(const Source& a, const Source& b) {
    return a.kind == b.kind && a.sampling == b.sampling && a.repeats == b.repeats &&
           (a.kind != Kind::texture || a.texture->digest() == b.texture->digest());
  }
};

/// The triangles of one shape, text or clip region.
struct Piece {
  int first = 0;
  int count = 0;
  Source source;
  /// Its triangles may overlap, and it would show if they were blended twice.
  bool blend_once = false;
  /// No part of it is more opaque than this.
  float most_alpha = 1;
  /// It was left out, because one of its numbers is NaN or infinite.
  bool not_finite = false;
};

/// A draw list's shapes and text as triangles. GL draws them, and the picture rules measure them.
/// It points into the list, which must outlive it.
class Frame {
 public:
  /// Replaces the contents and keeps the memory. `density` is the pixels to each window pixel.
  void build(const DrawList& list, double density);

  const Drawing& drawing() const { return *drawing_; }
  Window window() const { return window_; }
  /// The size in real pixels.
  Window pixels() const { return pixels_; }
  const std::vector<FlatVertex>& vertices() const { return vertices_; }
  /// One for each operation, and one for each clip region.
  const std::vector<Piece>& pieces() const { return pieces_; }
  const std::vector<Piece>& clips() const { return clips_; }
  const Sheet& ramps() const { return ramps_.sheet(); }
  const Sheet& glyphs() const { return glyphs_.sheet(); }
  const glm::mat4& clip_matrix_of(int scene) const { return scene_matrices_[scene]; }
  /// From what a setting's transform gives to clip space.
  glm::mat4 surface_matrix(const Drawing::Setting& setting) const;

 private:
  /// One pass over a text's letters: its shadow, outline or face.
  struct Coat {
    Color color;
    Vec2 offset;
    double border = 0;
  };

  void begin_piece(const Drawing::Setting& setting);
  Piece end_piece();
  void add_shape(const Drawing::Shape& shape, const Drawing::Setting& setting);
  void fill_outline(const Drawing::Outline& outline, const Affine& transform);
  /// Returns the share of its paint that the stroke keeps.
  double stroke_outline(const Drawing::Shape& shape, const Drawing::Setting& setting);
  void paint_triangles(const Paint& paint, const Affine& transform, double opacity);
  void add_text(const Drawing::Text& text, const Drawing::Setting& setting);
  void add_coat(const SetText& set, const Coat& coat, const Drawing::Setting& setting);
  void add_glyph_quad(const Affine& cell_to_surface, Rect texels, Color color);
  glm::vec4 clip_position(Vec2 on_surface) const;
  bool finite(std::span<const Vec2> points);

  const Drawing* drawing_ = nullptr;
  Window window_;
  Window pixels_;
  double density_ = 1;
  std::vector<glm::mat4> scene_matrices_;
  std::vector<FlatVertex> vertices_;
  std::vector<Piece> pieces_;
  std::vector<Piece> clips_;
  RampSheet ramps_;
  GlyphSheet glyphs_;

  // The piece being built.
  Piece piece_;
  glm::mat4 to_clip_{1};
  std::vector<Vec2> points_;
  std::vector<Contour> contours_;
  std::vector<Vec2> triangles_;
};

}  // namespace playproof::render
