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

void add_ring(Shape& shape, Ring ring, int count, double first_degrees) {
  for (int j = 0; j < count; ++j) {
    const double angle = pp::radians(first_degrees + 360.0 * j / count);
    shape.home.push_back(pp::direction(angle) * ring.home_radius);
    shape.seats.push_back({.angle = angle, .radius = ring.seat_radius});
  }
}

/// A cord that bends away from the origin.
void add_arc(Shape& shape, int from, int to, double bend) {
  join(shape.net, {from, to, normalized(shape.home[from] + shape.home[to]) * bend});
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
    join(shape.net, {outer(j), outer(j + 1)});
    join(shape.net, {hub, inner(j)});
    join(shape.net, {inner(j), inner(j + 1)});
  }
  for (int j = 0; j < petals; ++j) {
    join(shape.net, {outer(j), inner(j)});
    join(shape.net, {outer(j), inner(j + 1)});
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
