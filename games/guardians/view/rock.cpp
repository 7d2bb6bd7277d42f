#include "view/rock.hpp"

#include "view/plants.hpp"
#include "view/washes.hpp"

namespace guardians {
namespace {

/// Out of a tile's top, right, bottom and left; outlines run round rock in this order.
constexpr std::array<std::array<int, 2>, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr int top_side = 0;
constexpr int under_side = 2;
/// However far a debug camera draws back, no more than this is painted around the map.
constexpr double most_tiles_outside = 60;

/// The highest row of rock: the map's own first row, unless that is open and needs a roof.
int roof_row(const Stage& stage) {
  return stage.rows.empty() || stage.rows.front().find_first_not_of('#') != std::string::npos ? -1
                                                                                              : 0;
}

/// One side of one tile of rock.
struct Face {
  int x = 0;
  int y = 0;
  int side = 0;

  Vec2 normal() const { return {1.0 * outward[side][0], 1.0 * outward[side][1]}; }
  Vec2 middle() const { return Vec2{x + 0.5, y + 0.5} + normal() / 2; }
};

/// The rock in and just around the window. Beyond that there is none, so every outline closes.
class Crag {
 public:
  explicit Crag(const Sight& sight) : stage_(&sight.stage), roof_(roof_row(sight.stage)) {
    const Rect map{0, 0, 1.0 * sight.stage.width, 1.0 * sight.stage.height};
    const Rect area = overlap(sight.area.grown(2), map.grown(most_tiles_outside));
    if (!area.empty()) {
      left_ = static_cast<int>(std::floor(area.x));
      top_ = static_cast<int>(std::floor(area.y));
      columns_ = static_cast<int>(area.width) + 2;
      rows_ = static_cast<int>(area.height) + 2;
    }
  }

  int roof() const { return roof_; }
  bool has(int x, int y) const { return within(x, y) && is_rock(x, y); }
  /// Whether the face meets real air, and not just the end of what is painted.
  bool is_exposed(const Face& face) const {
    return has(face.x, face.y) &&
           !is_rock(face.x + outward[face.side][0], face.y + outward[face.side][1]);
  }
  std::size_t face_count() const { return std::size_t{4} * columns_ * rows_; }
  std::size_t index_of(const Face& face) const {
    return std::size_t{4} * ((face.y - top_) * columns_ + face.x - left_) + face.side;
  }

  template <class Visit>
  void for_each_face(Visit visit) const {
    for (int y = top_; y < top_ + rows_; ++y) {
      for (int x = left_; x < left_ + columns_; ++x) {
        for (int side = 0; side < 4 && has(x, y); ++side) {
          if (!has(x + outward[side][0], y + outward[side][1])) {
            visit(Face{x, y, side});
          }
        }
      }
    }
  }

  Face after(const Face& face) const {
    const auto [out_x, out_y] = outward[face.side];
    const Face ahead{face.x - out_y, face.y + out_x, face.side};
    if (!has(ahead.x, ahead.y)) {
      return {face.x, face.y, (face.side + 1) % 4};
    }
    const Face round_corner{ahead.x + out_x, ahead.y + out_y, (face.side + 3) % 4};
    return has(round_corner.x, round_corner.y) ? round_corner : ahead;
  }

 private:
  bool within(int x, int y) const {
    return x >= left_ && x < left_ + columns_ && y >= top_ && y < top_ + rows_;
  }
  bool is_rock(int x, int y) const { return y >= roof_ && stage_->cell(x, y).has(Cell::rock); }

  const Stage* stage_;
  int roof_;
  int left_ = 0;
  int top_ = 0;
  int columns_ = 0;
  int rows_ = 0;
};

/// From 0 to 1, changing gently from place to place.
double swell(Vec2 at, double pace) {
  const double along = (at.x + 1.37 * at.y) * pace;
  const int knot = static_cast<int>(std::floor(along));
  return pp::lerp(scatter(knot, 5), scatter(knot + 1, 5), pp::smoothstep(along - knot));
}

/// The ridge above the map, which no beast can reach, so it may take any shape.
double ridge_y(double x) {
  return -0.05 - 1.0 * swell({x, 0}, 0.19) * swell({x, 9}, 0.11) - 0.22 * swell({x, 3}, 0.9);
}

/// Floors stay level under the beasts' feet; walls and roofs are craggy.
Vec2 outline_point(const Crag& crag, const Face& face, double along) {
  const Vec2 at = face.middle() + perpendicular(face.normal()) * along;
  if (face.side == top_side) {
    return {at.x, face.y == crag.roof() ? at.y + ridge_y(at.x) : at.y - 0.03 * swell(at, 2.1)};
  }
  const double roughness = face.side == under_side ? 0.3 : 0.17;
  return at + face.normal() * (roughness * swell(at, 1.9) * (0.4 + 0.6 * swell(at, 0.6)) - 0.04);
}

struct RockOutlines {
  Path body;
  /// A band along the edge, as wide as the brush was pressed.
  Path line;
};

RockOutlines trace_rock(const Crag& crag) {
  RockOutlines outlines;
  std::vector<bool> traced(crag.face_count());
  std::vector<Vec2> outer;
  std::vector<Vec2> inner;
  crag.for_each_face([&](Face face) {
    outer.clear();
    inner.clear();
    for (; !traced[crag.index_of(face)]; face = crag.after(face)) {
      traced[crag.index_of(face)] = true;
      if (!crag.is_exposed(face)) {
        outer.push_back(face.middle());
        inner.push_back(face.middle());
        continue;
      }
      for (const double along : {-0.37, 0.0, 0.37}) {
        const Vec2 at = outer.emplace_back(outline_point(crag, face, along));
        const double pressure = swell(at + Vec2{7, 7}, 0.8);
        inner.push_back(at - face.normal() * (0.035 + 0.12 * pressure * pressure));
      }
    }
    if (!outer.empty()) {
      std::ranges::reverse(inner);
      outlines.body.polygon(outer);
      outlines.line.polygon(outer).polygon(inner);
    }
  });
  return outlines;
}

/// Moss on floors, and ink soaking in from walls and roofs: one strip for each straight run.
void draw_bleed(DrawList& list, const Sight& sight, const Crag& crag, const Face& first) {
  const auto [out_x, out_y] = outward[first.side];
  const auto along = [&, x = -out_y, y = out_x](int tiles) {
    return Face{first.x + tiles * x, first.y + tiles * y, first.side};
  };
  const bool under_water = sight.stage.cell(first.x, first.y - 1).has(Cell::pit);
  if (!crag.is_exposed(first) || crag.is_exposed(along(-1)) ||
      (first.side == top_side && (first.y == crag.roof() || under_water))) {
    return;
  }
  int tiles = 1;
  while (crag.is_exposed(along(tiles))) {
    ++tiles;
  }
  const auto turned = list.save();
  const Vec2 way = perpendicular(first.normal());
  list.transform({way, -first.normal(), first.normal() * dot(first.middle(), first.normal())});
  const bool floor = first.side == top_side;
  const double depth = floor ? 0.7 : 0.95;
  Paint paint = Paint::pattern(bleed_wash(), {0, 0, 6, depth});
  paint.color = floor ? faded(sight.pass.moss, 0.9) : faded(ink, 0.42);
  list.fill_rect({dot(first.middle(), way) - 0.44, 0.02, tiles - 0.12, depth - 0.04}, paint);
}

void draw_growth(DrawList& list, const Sight& sight, const Crag& crag, const Face& face) {
  const double luck = scatter(face.x, face.y, 21);
  const int seed = face.x * 131 + face.y;
  const Vec2 root = outline_point(crag, face, 0.6 * scatter(face.x, face.y, 22) - 0.3);
  const Cell& beside = sight.stage.cell(face.x, face.y + outward[face.side][1]);
  const bool bare = (beside.flags & ~unsigned{Cell::restful | Cell::rock}) == 0;
  if (face.side == top_side && luck < 0.4 && bare) {
    draw_grass(list, sight.pass, root, seed, sight.seconds);
  } else if (face.side == under_side && luck < 0.2 && bare) {
    draw_vine(list, sight.pass, root, seed, sight.seconds);
  }
}

void draw_ridge_pines(DrawList& list, const Sight& sight) {
  constexpr int spacing = 7;
  const double furthest = sight.stage.width + most_tiles_outside;
  const double from = std::clamp(sight.area.x, -most_tiles_outside, furthest);
  const double to = std::min(sight.area.right(), furthest);
  for (int plot = static_cast<int>(from / spacing) - 1; plot * spacing < to + 1; ++plot) {
    const int seed = plot + 17 * night_number(sight.stage);
    const double x = (plot + 0.7 * scatter(seed, 31)) * spacing;
    const Vec2 root{x, roof_row(sight.stage) + ridge_y(x)};
    if (sight.shows(root, 2.5)) {
      draw_pine(list, sight.pass, root, 1.1 + 0.9 * scatter(seed, 32), seed);
    }
  }
}

}  // namespace

Paint rock_paint(Color tint) {
  Paint paint = Paint::pattern(rock_wash(), {0, 0, 15, 15});
  paint.color = tint;
  return paint;
}

void draw_rock(DrawList& list, const Sight& sight) {
  const auto item = list.label("rock");
  const Crag crag(sight);
  const RockOutlines outlines = trace_rock(crag);
  draw_ridge_pines(list, sight);
  // Moonlight on its edge parts it from a sky that is as dark.
  list.stroke(outlines.body, faded(sight.pass.mist, 0.55),
              {.width = 0.11, .join = pp::Join::bevel});
  list.fill(outlines.body, rock_paint(sight.pass.rock));
  crag.for_each_face([&](const Face& face) { draw_bleed(list, sight, crag, face); });
  list.fill(outlines.line, faded(ink, 0.92));
  crag.for_each_face([&](const Face& face) {
    if (crag.is_exposed(face)) {
      draw_growth(list, sight, crag, face);
    }
  });
}

}  // namespace guardians
