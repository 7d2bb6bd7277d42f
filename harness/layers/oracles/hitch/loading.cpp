#include "layers/oracles/hitch/loading.hpp"

#include "image/retouch.hpp"
#include "layers/oracles/stills.hpp"
#include "layers/oracles/whereabouts.hpp"

namespace playproof::oracles {
namespace {

constexpr int glance_side = 256;
/// The costly frame itself may look like anything, and a slow game shows it for a few ticks.
constexpr std::int64_t near_ticks = 6;
constexpr std::array<std::int64_t, 8> glance_offsets{-neighbour_ticks, -36, -18, -near_ticks,
                                                     near_ticks,       18,  36,  neighbour_ticks};
constexpr std::int64_t steering_ticks = 24;

double share_changed(const Image& one, const Image& other) {
  constexpr int least_change = 16;
  if (one.rgba.size() != other.rgba.size()) {
    return 1;
  }
  std::size_t changed = 0;
  for (std::size_t at = 0; at < one.rgba.size(); at += Image::channels) {
    const auto differs = [&](std::size_t i) {
      return std::abs(one.rgba[at + i] - other.rgba[at + i]) >= least_change;
    };
    changed += differs(0) || differs(1) || differs(2) ? 1 : 0;
  }
  return static_cast<double>(changed) / static_cast<double>(one.pixel_count());
}

/// It moves, and changes no more across the middle than it does on either side.
bool picture_flows(std::span<const Image> glances) {
  const auto change = [&](std::size_t one, std::size_t other) {
    return share_changed(glances[one], glances[other]);
  };
  const bool cuts =
      change(3, 4) > std::clamp(2.5 * std::max(change(2, 3), change(4, 5)), 0.02, 0.8);
  const bool fades =
      change(1, 6) > std::clamp(2.5 * std::max(change(0, 1), change(6, 7)), 0.25, 0.9);
  return !cuts && !fades && glances[1] != glances[3] &&
         (glances[3] != glances[4] || glances[4] != glances[5]);
}

/// Nothing that was gliding leaps, and nothing that stood still takes a step.
bool fields_flow(std::span<const Whereabouts> course) {
  const auto is_near = [](std::size_t i) {
    return std::abs(static_cast<std::int64_t>(i) - neighbour_ticks) <= near_ticks;
  };
  const auto leaps = [&](std::vector<double> Whereabouts::*values, std::size_t index, bool glides) {
    std::array<double, 2> longest{};
    for (std::size_t i = 1; i < course.size(); ++i) {
      double& so_far = longest[is_near(i) ? 1 : 0];
      so_far =
          std::max(so_far, std::abs((course[i].*values)[index] - (course[i - 1].*values)[index]));
    }
    return longest[1] > 4 * longest[0] && (longest[0] > 0 || !glides);
  };
  bool flows = std::ranges::all_of(
      course.subspan(neighbour_ticks / 2, neighbour_ticks),
      [&](const Whereabouts& each) { return each.scene == course[neighbour_ticks].scene; });
  for (std::size_t i = 0; i < course.front().position.size(); ++i) {
    flows = flows && !leaps(&Whereabouts::position, i, true);
  }
  for (std::size_t i = 0; i < course.front().counts.size(); ++i) {
    flows = flows && !leaps(&Whereabouts::counts, i, false);
  }
  return flows;
}

/// A loading screen may move too, but takes no heed of keys.
bool can_be_steered(Rig& rig, const Trail& trail, std::int64_t tick) {
  const auto frame_after = [&](std::optional<Key> key) {
    Route route = truncated(trail.route, tick);
    for (const Event& event : events_between(input_after(route, tick), Input())) {
      route.add(event);
    }
    if (key) {
      route.add(Event::key_down(*key));
    }
    const auto look = [](Take& take) { return still_of(take.session(), 0).rgba; };
    return rig.run(rerouted(trail, route), {}, tick + steering_ticks, look).answer;
  };
  const auto plain = frame_after(std::nullopt);
  return std::ranges::any_of(keys_of_play(rig.project(), rig.game()), [&](Key key) {
    const auto steered = frame_after(key);
    return steered && steered != plain;
  });
}

}  // namespace

bool is_amid_play(Rig& rig, const Trail& trail, std::int64_t tick) {
  const auto read = [&](Take& take) {
    const WhereaboutsReader whereabouts(rig.project(), take.session());
    std::vector<Whereabouts> course;
    for (std::int64_t offset = -neighbour_ticks; offset <= neighbour_ticks; ++offset) {
      if (!take.play_to(tick + offset)) {
        return false;
      }
      course.push_back(whereabouts.read());
    }
    return fields_flow(course);
  };
  const auto look = [&](Take& take) {
    std::vector<Image> glances;
    for (const std::int64_t offset : glance_offsets) {
      if (!take.play_to(tick + offset)) {
        return false;
      }
      glances.push_back(shrunk(still_of(take.session(), glance_side), glance_side));
    }
    return picture_flows(glances);
  };
  const auto holds = [&](const auto& test) {
    return rig.run(trail, {}, tick - neighbour_ticks, test).answer.value_or(false);
  };
  return holds(read) && (!rig.game().draws || holds(look)) &&
         (!rig.game().is_program || can_be_steered(rig, trail, tick - near_ticks));
}

}  // namespace playproof::oracles
