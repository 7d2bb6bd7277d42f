#include <set>

#include "game.hpp"
#include "sim/crossings.hpp"
#include "sim/demo.hpp"
#include "sim/hint.hpp"
#include "sim/tangle.hpp"
#include "testing/property.hpp"

namespace knot {
namespace {

using pp::about;

const World& default_world() {
  static const World world = make_world({});
  return world;
}

// A count in whole numbers that shares no code or method with the game's: it solves for where two
// lines meet, where the game looks at sides and boxes.

/// A prime, so that hardly any coordinate is exact as a double and the tolerance is put to work.
constexpr std::int64_t units = 1009;

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

Point offset(Point from, Point to) {
  return {to.x - from.x, to.y - from.y};
}

std::int64_t inner(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

std::int64_t outer(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

/// Whether `point` is at most `thousandths` of a board unit from the segment.
bool exactly_within(Point point, Point a, Point b, std::int64_t thousandths) {
  const std::int64_t limit = thousandths * thousandths * units * units;
  const Point along = offset(a, b);
  const Point from_a = offset(a, point);
  const Point from_b = offset(b, point);
  if (inner(from_a, along) <= 0) {
    return inner(from_a, from_a) * 1'000'000 <= limit;
  }
  if (inner(from_b, along) >= 0) {
    return inner(from_b, from_b) * 1'000'000 <= limit;
  }
  const std::int64_t area = outer(along, from_a);
  return area * area <= limit * inner(along, along) / 1'000'000;
}

bool exactly_meet(Point a, Point b, Point c, Point d) {
  const std::int64_t whole = outer(offset(a, b), offset(c, d));
  if (whole == 0) {
    return exactly_within(a, c, d, 0) || exactly_within(b, c, d, 0) || exactly_within(c, a, b, 0) ||
           exactly_within(d, a, b, 0);
  }
  const auto is_share = [whole](std::int64_t part) {
    return whole > 0 ? part >= 0 && part <= whole : part <= 0 && part >= whole;
  };
  return is_share(outer(offset(a, c), offset(c, d))) && is_share(outer(offset(a, c), offset(a, b)));
}

/// Each crossing, as the beads that it involves.
std::vector<std::set<int>> exact_crossings(const Net& net, const std::vector<Point>& at) {
  std::vector<std::set<int>> found;
  for (int i = 0; i < net.cords.size(); ++i) {
    const Cord& cord = net.cords[i];
    for (int j = 0; j < i; ++j) {
      const Cord& other = net.cords[j];
      const std::set ends{cord.from, cord.to, other.from, other.to};
      if (ends.size() == 4 &&
          exactly_meet(at[cord.from], at[cord.to], at[other.from], at[other.to])) {
        found.push_back(ends);
      }
    }
    for (int bead = 0; bead < std::ssize(at); ++bead) {
      if (bead != cord.from && bead != cord.to &&
          exactly_within(at[bead], at[cord.from], at[cord.to], 12)) {
        found.push_back({cord.from, cord.to, bead});
      }
    }
  }
  return found;
}

/// On a coarse lattice, cords often touch, overlap or have no length. A nudge of 12 or 13 units
/// puts a bead just inside or just outside the touching distance.
std::vector<Point> any_points(int count) {
  const int reach = *rc::gen::element(1, 2, 4, 800);
  const bool nudged = *rc::gen::element(false, true);
  const auto coordinate = [&] {
    const int cell = *pp::any_int(-reach, reach);
    return cell * (800 / reach) + (nudged ? *rc::gen::element(0, 0, 0, 1, -12, 12, -13, 13) : 0);
  };
  std::vector<Point> points(count);
  for (Point& point : points) {
    point.x = coordinate();
    point.y = coordinate();
  }
  return points;
}

Beads beads_at(const std::vector<Point>& points) {
  Beads beads;
  for (const Point& point : points) {
    beads.push_back(Vec2{static_cast<double>(point.x), static_cast<double>(point.y)} / units);
  }
  return beads;
}

/// Two cords: from `a` to `b`, and from `c` to `d`.
struct TwoCords {
  Net net;
  Beads beads;

  TwoCords(Vec2 a, Vec2 b, Vec2 c, Vec2 d) : beads{.items = {a, b, c, d}, .count = 4} {
    join(net, {0, 1, {}});
    join(net, {2, 3, {}});
  }

  int count() const { return count_crossings(net, beads); }
  Vec2 first_place() const { return place_of(net, beads, find_crossings(net, beads).at(0)); }
};

Beads round_board(std::uint32_t seed, int knot) {
  return tangle(shape_of_knot(default_world(), knot), knot_seed(seed, knot));
}

}  // namespace

TEST_CASE("crossings and loads agree with a count in exact arithmetic") {
  pp::property("for any knot, with touching and collinear cords", [] {
    const Shape& shape = shape_of_knot(default_world(), *pp::any_int(1, shape_count));
    const std::vector<Point> points = any_points(shape.home.size());
    const Beads beads = beads_at(points);
    const auto exact = exact_crossings(shape.net, points);
    RC_ASSERT(count_crossings(shape.net, beads) == std::ssize(exact));

    const Loads loads = loads_of(shape.net, find_crossings(shape.net, beads));
    for (int bead = 0; bead < beads.size(); ++bead) {
      const auto load = std::ranges::count_if(exact, [&](auto& set) { return set.contains(bead); });
      RC_ASSERT(loads[bead] == load);
      RC_ASSERT(count_involving(shape.net, beads, bead_bit(bead)) == load);
    }
  });
}

TEST_CASE("touching and overlapping count, and so does a bead on a cord") {
  const Vec2 left{-0.5, 0};
  const Vec2 right{0.5, 0};
  CHECK(TwoCords(left, right, {0, -0.5}, {0, 0.5}).count() == 1);
  CHECK(TwoCords(left, right, {0, 0}, {0, 0.5}).count() == 2);
  CHECK(TwoCords(left, right, {0, 0.0119}, {0, 0.5}).count() == 1);
  CHECK(TwoCords(left, right, {0, 0.0121}, {0, 0.5}).count() == 0);
  CHECK(TwoCords(left, right, {0.2, 0}, {0.9, 0}).count() == 3);
  CHECK(TwoCords(left, right, {0.6, 0}, {0.9, 0}).count() == 0);
  CHECK(TwoCords(left, left, left, left).count() == 5);
}

TEST_CASE("a crossing's dot lies on both cords") {
  CHECK(TwoCords({-0.5, 0}, {0.5, 0}, {0.25, -0.5}, {0.25, 0.25}).first_place() == Vec2{0.25, 0});
  CHECK(TwoCords({-0.5, 0}, {0.5, 0}, {0, 0}, {0.75, 0}).first_place() == Vec2{0.25, 0});
}

TEST_CASE("each knot has its beads, cords and clock") {
  const auto [knot, beads, cords, seconds] =
      GENERATE(table<int, int, int, int>({{1, 8, 12, 32},
                                          {2, 11, 25, 34},
                                          {3, 13, 30, 34},
                                          {4, 15, 35, 34},
                                          {5, 17, 40, 34},
                                          {12, 17, 40, 34}}));
  const Shape& shape = shape_of_knot(default_world(), knot);
  CHECK(shape.home.size() == beads);
  CHECK(shape.net.cords.size() == cords);
  CHECK(clock_limit({}, shape) == seconds * 120);
}

TEST_CASE("seed 7 gives the known tangles") {
  const auto [knot, crossings, x, y, hints] =
      GENERATE(table<int, int, double, double, int>({{1, 7, 0.0441, -0.7986, 1},
                                                     {2, 12, 0.2493, 0.3132, 6},
                                                     {3, 19, 0.1068, -0.3660, 4},
                                                     {4, 22, -0.0251, -0.0376, 7},
                                                     {5, 25, -0.0711, 0.4359, 8}}));
  const Shape& shape = shape_of_knot(default_world(), knot);
  const Beads beads = round_board(7, knot);
  CHECK(count_crossings(shape.net, beads) == crossings);
  CHECK(beads[0].x == about(x, 0.00005));
  CHECK(beads[0].y == about(y, 0.00005));
  CHECK(hints_to_solve(shape, beads, 50) == hints);
}

TEST_CASE("hints solve the first 300 seeds within the known number of moves") {
  const auto [knot, known] =
      GENERATE(table<int, int>({{1, 5}, {2, 17}, {3, 22}, {4, 25}, {5, 26}}));
  const Shape& shape = shape_of_knot(default_world(), knot);
  int most = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Beads beads = round_board(seed, knot);
    const int allowed = count_crossings(shape.net, beads) + beads.size();
    const std::optional<int> hints = hints_to_solve(shape, beads, allowed);
    REQUIRE(hints.has_value());
    most = std::max(most, *hints);
  }
  CHECK(most == known);
}

TEST_CASE("attract mode's first boards are the known ones") {
  std::uint32_t seed = 1007;
  for (const auto& [knot, crossings, moves] :
       {std::tuple{1, 9, 2}, {2, 15, 6}, {1, 9, 2}, {2, 12, 5}}) {
    const Shape& shape = shape_of_knot(default_world(), knot);
    const Beads beads = demo_board(shape, seed);
    CHECK(count_crossings(shape.net, beads) == crossings);
    CHECK(hints_to_solve(shape, beads, 12) == moves);
  }
  CHECK(seed == 1011);
}

TEST_CASE("attract mode passes over a board with a long plan") {
  const Shape& shape = shape_of_knot(default_world(), 2);
  std::uint32_t long_plan = 0;
  while (hints_to_solve(shape, tangle(shape, long_plan), 12)) {
    ++long_plan;
  }
  std::uint32_t seed = long_plan;
  CHECK(hints_to_solve(shape, demo_board(shape, seed), 12).has_value());
  CHECK(seed > long_plan + 1);
}

TEST_CASE("the acceptance figures hold, and some are off with another tuning") {
  const auto count_off = [](const World& world) {
    return std::ranges::count_if(acceptance(world), std::not_fn(&pp::AcceptanceFigure::holds));
  };
  for (const pp::AcceptanceFigure& figure : acceptance(default_world())) {
    CAPTURE(figure.name, figure.value);
    CHECK(figure.holds());
  }
  CHECK(count_off(make_world({.hint_cost = 0})) > 0);
}

TEST_CASE("no one move solves the opening board") {
  const Net& net = shape_of_knot(default_world(), 1).net;
  BeadSet in_all = ~BeadSet{0};
  for (const Crossing& crossing : find_crossings(net, round_board(Knot::default_seed, 1))) {
    in_all &= beads_in(net, crossing);
  }
  CHECK(in_all == 0);
}

}  // namespace knot
