#include "sim/crossings.hpp"

#include <bit>

namespace knot {
namespace {

struct Segment {
  Vec2 from;
  Vec2 to;
};

constexpr BeadSet every_bead = ~BeadSet{0};

Segment segment_of(const Net& net, const Beads& beads, int cord) {
  return {beads[net.cords[cord].from], beads[net.cords[cord].to]};
}

double side_of(const Segment& line, Vec2 point) {
  return cross(line.to - line.from, point - line.from);
}

bool wholly_to_one_side(const Segment& line, const Segment& other) {
  const double first = side_of(line, other.from);
  const double second = side_of(line, other.to);
  return std::min(first, second) > tolerance || std::max(first, second) < -tolerance;
}

bool spans_overlap(double a1, double a2, double b1, double b2) {
  return std::max(std::min(a1, a2), std::min(b1, b2)) <=
         std::min(std::max(a1, a2), std::max(b1, b2)) + tolerance;
}

bool boxes_overlap(const Segment& a, const Segment& b) {
  return spans_overlap(a.from.x, a.to.x, b.from.x, b.to.x) &&
         spans_overlap(a.from.y, a.to.y, b.from.y, b.to.y);
}

Vec2 nearest_on(const Segment& segment, Vec2 point) {
  const Vec2 along = segment.to - segment.from;
  const double squared = dot(along, along);
  return segment.from +
         along * (squared > 0 ? pp::clamp01(dot(point - segment.from, along) / squared) : 0);
}

/// A quick test that lets through every point that touches the cord.
bool near_line(const Segment& line, double side) {
  const Vec2 along = line.to - line.from;
  return side * side <= 2 * touch_distance * touch_distance * dot(along, along);
}

bool touches(const Segment& segment, Vec2 point) {
  const Vec2 gap = point - nearest_on(segment, point);
  return dot(gap, gap) <= touch_distance * touch_distance;
}

/// What lies across the endless line through a cord.
struct Straddlers {
  CordSet cords = 0;
  BeadSet beads = 0;
};

/// Tangling and hints count many thousands of times. One pass over the beads, with no branches,
/// rules out most of the cords at once.
Straddlers straddlers_of(const Net& net, const Beads& beads, const Segment& line) {
  CordSet reach_left = 0;
  CordSet reach_right = 0;
  BeadSet near = 0;
  for (int bead = 0; bead < beads.size(); ++bead) {
    const double side = side_of(line, beads[bead]);
    reach_left |= net.cords_of[bead] * static_cast<CordSet>(side <= tolerance);
    reach_right |= net.cords_of[bead] * static_cast<CordSet>(side >= -tolerance);
    near |= bead_bit(bead) * static_cast<BeadSet>(near_line(line, side));
  }
  return {.cords = reach_left & reach_right, .beads = near};
}

template <class Set, class Visit>
void for_each_member(Set set, Visit visit) {
  for (; set != 0; set &= set - 1) {
    visit(std::countr_zero(set));
  }
}

/// Visits the crossings of one cord with any bead, and with the cords in `others`.
template <class Visit>
void visit_cord(const Net& net, const Beads& beads, int cord, CordSet others, Visit visit) {
  const Cord& ends = net.cords[cord];
  const Segment segment = segment_of(net, beads, cord);
  const Straddlers across = straddlers_of(net, beads, segment);
  const CordSet neighbours = net.cords_of[ends.from] | net.cords_of[ends.to];
  for_each_member(across.cords & others & ~neighbours, [&](int other) {
    const Segment rival = segment_of(net, beads, other);
    if (!wholly_to_one_side(rival, segment) && boxes_overlap(segment, rival)) {
      visit(Crossing{.cord = cord, .other_cord = other});
    }
  });
  for_each_member(across.beads & ~bead_bit(ends.from) & ~bead_bit(ends.to), [&](int bead) {
    if (touches(segment, beads[bead])) {
      visit(Crossing{.cord = cord, .bead = bead});
    }
  });
}

/// Visits the crossings of one bead with the cords in `cords`, none of which is its own.
template <class Visit>
void visit_bead(const Net& net, const Beads& beads, int bead, CordSet cords, Visit visit) {
  for_each_member(cords, [&](int cord) {
    const Segment segment = segment_of(net, beads, cord);
    if (near_line(segment, side_of(segment, beads[bead])) && touches(segment, beads[bead])) {
      visit(Crossing{.cord = cord, .bead = bead});
    }
  });
}

/// Visits, once each, the crossings that involve `which`, and returns how many there were.
template <class Visit>
int visit_crossings(const Net& net, const Beads& beads, BeadSet which, int enough, Visit visit) {
  which &= bead_bit(beads.size()) - 1;
  CordSet theirs = 0;
  for_each_member(which, [&](int bead) { theirs |= net.cords_of[bead]; });
  int count = 0;
  const auto tally = [&](const Crossing& crossing) {
    ++count;
    visit(crossing);
  };
  CordSet unvisited = cord_bit(net.cords.size()) - 1;
  for (; theirs != 0 && count <= enough; theirs &= theirs - 1) {
    const int cord = std::countr_zero(theirs);
    unvisited &= ~cord_bit(cord);
    visit_cord(net, beads, cord, unvisited, tally);
  }
  if (count <= enough) {
    for_each_member(which, [&](int bead) { visit_bead(net, beads, bead, unvisited, tally); });
  }
  return count;
}

}  // namespace

std::vector<Crossing> find_crossings(const Net& net, const Beads& beads) {
  std::vector<Crossing> found;
  visit_crossings(net, beads, every_bead, std::numeric_limits<int>::max(),
                  [&](const Crossing& crossing) { found.push_back(crossing); });
  return found;
}

int count_crossings(const Net& net, const Beads& beads) {
  return count_involving(net, beads, every_bead);
}

int count_involving(const Net& net, const Beads& beads, BeadSet which, int enough) {
  return visit_crossings(net, beads, which, enough, [](const Crossing&) {});
}

BeadSet beads_in(const Net& net, const Crossing& crossing) {
  const auto ends = [&](int cord) {
    return bead_bit(net.cords[cord].from) | bead_bit(net.cords[cord].to);
  };
  return ends(crossing.cord) |
         (crossing.bead >= 0 ? bead_bit(crossing.bead) : ends(crossing.other_cord));
}

Loads loads_of(const Net& net, const std::vector<Crossing>& crossings) {
  Loads loads{};
  for (const Crossing& crossing : crossings) {
    for_each_member(beads_in(net, crossing), [&](int bead) { ++loads[bead]; });
  }
  return loads;
}

Vec2 place_of(const Net& net, const Beads& beads, const Crossing& crossing) {
  if (crossing.bead >= 0) {
    return beads[crossing.bead];
  }
  const Segment first = segment_of(net, beads, crossing.cord);
  const Segment second = segment_of(net, beads, crossing.other_cord);
  const double from_side = side_of(second, first.from);
  const double to_side = side_of(second, first.to);
  if (std::fabs(from_side - to_side) > tolerance) {
    return lerp(first.from, first.to, pp::clamp01(from_side / (from_side - to_side)));
  }
  // They lie along one line: take the middle of the stretch that they share.
  return lerp(nearest_on(first, second.from), nearest_on(first, second.to), 0.5);
}

}  // namespace knot
