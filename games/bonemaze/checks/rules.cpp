#include "checks/rules.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "sim/floors.hpp"
#include "sim/room.hpp"
#include "sim/step.hpp"
#include "sim/waves.hpp"

namespace bonemaze {
namespace {

constexpr std::uint32_t seeds_to_check = 1000;

std::string listed(std::span<const Reward> rewards) {
  std::vector<std::string> names;
  for (const Reward reward : rewards) {
    names.push_back(spelling(reward));
  }
  return pp::join(names, ", ");
}

/// Calls `judge` in every room that some choice of doors leads to, until it finds a problem.
template <class Judge>
pp::Problem explore(const Tuning& tuning, const State& room, Judge& judge) {
  pp::Problem problem = judge(room);
  const bool last = room.reward == Reward::boss || room.path.full();
  for (int door = 0; door < room.doors.size() && !last && !problem; ++door) {
    State next = room;
    go_through(tuning, next, room.doors[door]);
    problem = explore(tuning, next, judge);
  }
  return problem;
}

template <class Judge>
void judge_every_room(const World& world, std::uint32_t seed, pp::Findings& findings, Judge judge) {
  for (int floor = 1; floor <= floors_in_run; ++floor) {
    State entrance = start(world, seed);
    enter_floor(world.tuning, entrance, floor);
    if (const pp::Problem problem = explore(world.tuning, entrance, judge)) {
      findings.add(fmt::format("floor {}: {}", floor, *problem));
      return;
    }
  }
}

void floors_hold_their_rewards(const World& world, std::uint32_t seed, pp::Findings& findings) {
  judge_every_room(world, seed, findings, [](const State& room) {
    const bool last = room.reward == Reward::boss || room.path.full() || room.doors.empty();
    return last ? bad_path(room.path) : bad_doors(room.doors);
  });
}

/// A later wave rises wherever the hero then is, so the hero is moved about between waves.
pp::Problem bad_waves(const Tuning& tuning, State room) {
  if (!fits(room.layout, room.hero.at, hero_radius)) {
    return "the hero enters inside an obstacle of layout " + spelling(room.layout);
  }
  pp::Rng wander = room.rng;
  while (room.waves_left > 0) {
    room.enemies.clear();
    raise_wave(tuning, room);
    if (room.enemies.empty()) {
      return fmt::format("a wave of room {} is empty", room.room);
    }
    for (const Enemy& enemy : room.enemies) {
      if (const pp::Problem problem = bad_spawn(tuning, room, enemy)) {
        return fmt::format("room {}: {}", room.room, *problem);
      }
    }
    room.hero.at.x = wander.between(-room_half.x, room_half.x);
    room.hero.at.y = wander.between(-room_half.y, room_half.y);
  }
  return {};
}

void nothing_spawns_badly(const World& world, std::uint32_t seed, pp::Findings& findings) {
  // A room's waves follow from its generator's state, which many paths share.
  std::set<std::uint32_t> seen;
  judge_every_room(world, seed, findings, [&](const State& room) {
    return seen.insert(room.rng.state).second ? bad_waves(world.tuning, room) : pp::Problem{};
  });
}

void attacks_are_announced(const World& world, pp::Findings& findings) {
  for (const Move move : every<Move>()) {
    const double windup = figures(world.tuning, move).windup;
    if (windup < promised_warning_seconds) {
      findings.add(fmt::format("{} is announced for {} s; every attack needs {} s", spelling(move),
                               windup, promised_warning_seconds));
    }
  }
}

void bosses_have_phases(const World& world, pp::Findings& findings) {
  for (const EnemyKind kind : every<EnemyKind>()) {
    const auto [second, third] = figures(world.tuning, kind).phase_shares;
    const bool in_order = second < 1 && second > third && third >= 0;
    if (is_boss(kind) && !in_order) {
      findings.add(
          fmt::format("the {}'s phases change at {} and {} of its health; the first share "
                      "must lie between 1 and the second",
                      spelling(kind), second, third));
    }
  }
}

}  // namespace

pp::Problem bad_path(std::span<const Reward> path) {
  if (path.size() != rooms_on_floor || path.front() != Reward::entrance ||
      path.back() != Reward::boss) {
    return fmt::format("a floor needs an entrance, five rooms and a boss, but one way runs: {}",
                       listed(path));
  }
  constexpr std::array<std::pair<Reward, int>, 5> promised{{{Reward::shop, 1},
                                                            {Reward::healing, 1},
                                                            {Reward::relic, 2},
                                                            {Reward::entrance, 1},
                                                            {Reward::boss, 1}}};
  for (const auto& [reward, count] : promised) {
    const auto found = std::ranges::count(path, reward);
    if (found != count) {
      return fmt::format("{} {} room where the floor must have {}, by the doors: {}",
                         found == 0 ? "no" : std::to_string(found), spelling(reward), count,
                         listed(path));
    }
  }
  return {};
}

pp::Problem bad_doors(std::span<const Reward> doors) {
  for (const Reward door : doors) {
    if (std::ranges::count(doors, door) > 1) {
      return fmt::format("a room offers the same door twice: {}", listed(doors));
    }
  }
  return {};
}

void declare_rules(Checks& checks) {
  checks.tuning_rule("attacks-are-announced", attacks_are_announced);
  checks.tuning_rule("bosses-have-phases", bosses_have_phases);
  // The hero has no part in making a floor, so one stage speaks for all four.
  if (checks.world().hero == HeroKind::knight) {
    checks.seeded_rule("floors-hold-their-rewards", seeds_to_check, floors_hold_their_rewards);
    checks.seeded_rule("nothing-spawns-in-a-wall-or-on-the-hero", seeds_to_check,
                       nothing_spawns_badly);
  }
}

}  // namespace bonemaze
