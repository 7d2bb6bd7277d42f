#include "sim/tangle.hpp"

#include "playproof/rng.hpp"

#include "sim/crossings.hpp"

namespace knot {
namespace {

Beads seat_beads(const Shape& shape, pp::Rng& rng) {
  const double turn = pp::tau * rng.next();
  Beads beads;
  for (const Seat& seat : shape.seats) {
    Vec2 at = pp::direction(seat.angle + turn) * seat.radius;
    at.x += tangling_jitter * (2 * rng.next() - 1);
    at.y += tangling_jitter * (2 * rng.next() - 1);
    beads.push_back(at);
  }
  return beads;
}

/// Swaps two beads, unless that makes too many crossings, and keeps `crossings` up to date.
void try_swap(const Shape& shape, pp::Rng& rng, Beads& beads, std::vector<Crossing>& crossings) {
  const int a = rng.below(beads.size());
  const int b = rng.below(beads.size());
  if (a == b) {
    return;
  }
  const BeadSet pair = bead_bit(a) | bead_bit(b);
  const auto unaffected = std::ranges::count_if(crossings, [&](const Crossing& crossing) {
    return (beads_in(shape.net, crossing) & pair) == 0;
  });
  const int room = shape.range.most - static_cast<int>(unaffected);
  std::swap(beads[a], beads[b]);
  if (count_involving(shape.net, beads, pair, room) > room) {
    std::swap(beads[a], beads[b]);
  } else {
    crossings = find_crossings(shape.net, beads);
  }
}

}  // namespace

Beads tangle(const Shape& shape, std::uint32_t seed) {
  pp::Rng rng{seed};
  Beads beads = seat_beads(shape, rng);
  std::vector<Crossing> crossings = find_crossings(shape.net, beads);
  for (int swaps = 0; swaps < tangling_swaps || std::ssize(crossings) < shape.range.least;
       ++swaps) {
    try_swap(shape, rng, beads, crossings);
  }
  return beads;
}

}  // namespace knot
