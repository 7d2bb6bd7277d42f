#include "sim/shape.hpp"

namespace knot {
namespace {

/// A circle of beads. They are tangled on two circles, because on one a chrysanthemum stays above
/// its range of crossings.
struct Ring {
  double home_radius = 0;
  double seat_radius = 0;
};

constexpr Ring corner_ring{.home_radius = 0.36, .seat_radius = 0.78};
constexpr Ring inner_ring{.home_radius = 0.34, .seat_radius = 0.42};
constexpr Ring outer_ring{.home_radius = 0.80, .seat_radius = 0.78};

constexpr double corner_bend = 0.18;
constexpr double tip_bend = 0.22;
constexpr double inner_bend = 0.15;
constexpr double petal_bend = 0.30;
constexpr double rim_bend = -0.22;

void add_ring(Shape& shape, Ring ring, int count, double first_degrees) {
  for (int j = 0; j < count; ++j) {
    const double angle = pp::radians(first_degrees + 360.0 * j / count);
    shape.home.push_back(pp::direction(angle) * ring.home_radius);
    shape.seats.push_back({.angle = angle, .radius = ring.seat_radius});
  }
}

/// A cord that bends away from the origin, or toward it if `bend` is negative.
void add_arc(Shape& shape, int from, int to, double bend) {
  join(shape.net, {from, to, normalized(shape.home[from] + shape.home[to]) * bend});
}

/// A cord that bulges away from the line through the origin and the petal's tip.
void add_petal_side(Shape& shape, int tip, int base) {
  const Vec2 axis = shape.home[tip];
  const Vec2 normal = perpendicular(normalized(shape.home[base] - axis));
  const bool points_away = cross(axis, normal) * cross(axis, shape.home[base]) > 0;
  join(shape.net, {tip, base, normal * (points_away ? petal_bend : -petal_bend)});
}

Shape dorae() {
  constexpr int sides = 4;
  Shape shape;
  add_ring(shape, corner_ring, sides, 45);
  add_ring(shape, outer_ring, sides, 0);
  for (int j = 0; j < sides; ++j) {
    add_arc(shape, j, (j + 1) % sides, corner_bend);
  }
  for (int j = 0; j < sides; ++j) {
    add_arc(shape, sides + j, j, tip_bend);
    add_arc(shape, sides + j, (j + sides - 1) % sides, tip_bend);
  }
  return shape;
}

/// Cords are drawn in order, so the rim comes first and the petals last, to lie on top.
Shape chrysanthemum(int petals) {
  constexpr int hub = 0;
  const auto inner = [petals](int j) { return 1 + j % petals; };
  const auto outer = [petals](int j) { return 1 + petals + j % petals; };
  Shape shape{.petals = petals};
  add_ring(shape, {}, 1, 0);
  add_ring(shape, inner_ring, petals, -90);
  add_ring(shape, outer_ring, petals, -90 + 180.0 / petals);
  for (int j = 0; j < petals; ++j) {
    add_arc(shape, outer(j), outer(j + 1), rim_bend);
    join(shape.net, {hub, inner(j), {}});
    add_arc(shape, inner(j), inner(j + 1), inner_bend);
  }
  for (int j = 0; j < petals; ++j) {
    add_petal_side(shape, outer(j), inner(j));
    add_petal_side(shape, outer(j), inner(j + 1));
  }
  return shape;
}

}  // namespace

void join(Net& net, const Cord& cord) {
  const CordSet bit = cord_bit(net.cords.size());
  net.cords.push_back(cord);
  net.cords_of[cord.from] |= bit;
  net.cords_of[cord.to] |= bit;
}

Shape make_shape(int knot) {
  Shape shape = knot == 1 ? dorae() : chrysanthemum(knot + 3);
  shape.range = crossing_ranges[knot - 1];
  return shape;
}

}  // namespace knot
