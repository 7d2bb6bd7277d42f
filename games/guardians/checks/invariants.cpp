#include <bit>

#include <fmt/core.h>

#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/bodies.hpp"

namespace guardians {
namespace {

using pp::Problem;

/// The first problem that `test(box, stone)` has with a beast or a stone; `stone` is null for a
/// beast.
template <class Test>
Problem problem_with_a_body(const State& state, Test test) {
  if (!in_a_night(state)) {
    return {};
  }
  const auto placed = [](const char* name, const Box& box, const char* what) {
    return fmt::format("{} at ({:.3f}, {:.3f}) is {}", name, (box.left + box.right) / 2, box.bottom,
                       what);
  };
  for (const Who who : everyone) {
    if (const char* what = test(box_of(state, who), nullptr)) {
      return placed(name_of(who), box_of(state, who), what);
    }
  }
  for (const Stone& stone : state.stones) {
    if (const char* what = test(box_of(stone), &stone)) {
      return placed("a stone", box_of(stone), what);
    }
  }
  return {};
}

const char* trouble_with_walls(const Stage& stage, const State& state, const Box& box) {
  const bool on_map = box.left > -skin && box.top > -skin && box.right < stage.width + skin &&
                      box.bottom < stage.height + skin;
  if (!on_map) {
    return "off the map";
  }
  if ((flags_under(stage, box) & Cell::rock) != 0) {
    return "in rock";
  }
  return in_wall(stage, state, box) ? "in a closed gate" : nullptr;
}

Problem no_body_in_rock(const World& world, const State& state) {
  return problem_with_a_body(state, [&](const Box& box, const Stone*) {
    return trouble_with_walls(stage_of(world, state), state, box);
  });
}

Problem stones_are_solid(const World& /*world*/, const State& state) {
  return problem_with_a_body(state, [&](const Box& box, const Stone* self) {
    return stone_in(state, box, self) != nullptr ? "in a stone" : nullptr;
  });
}

Problem no_stone_is_lost(const World& world, const State& state) {
  const Stage& stage = stage_of(world, state);
  if (in_a_night(state) && state.stones.size() != std::ssize(stage.stones)) {
    return fmt::format("there are {} stones; the night began with {}", state.stones.size(),
                       stage.stones.size());
  }
  return problem_with_a_body(state, [&](const Box& box, const Stone* stone) {
    const bool astray = stone != nullptr && stone->sunk &&
                        !stage.cell(box.first_column(), box.first_row()).has(Cell::pit);
    return astray ? "sunk where there is no pit" : nullptr;
  });
}

Problem orb_is_not_lost(const World& world, const State& state) {
  if (!in_a_night(state)) {
    return {};
  }
  const Stage& stage = stage_of(world, state);
  const bool unlocked = (state.active & stage.all(Kind::lock)) != 0;
  if (stage.has_orb == (state.orb.state == OrbState::absent)) {
    return stage.has_orb ? "the orb has vanished" : "there is an orb in a night that has none";
  }
  if (state.orb.state == OrbState::used && !unlocked) {
    return "the orb is used up, but no lock is open";
  }
  if (state.orb.state == OrbState::loose) {
    if (const char* what = trouble_with_walls(stage, state, box_of(state.orb))) {
      return fmt::format("the orb at ({:.3f}, {:.3f}) is {}", state.orb.x, state.orb.y, what);
    }
  }
  return {};
}

Problem nothing_is_undone(const World& world, const State& before, const State& after) {
  if (!same_attempt(before, after)) {
    return {};
  }
  const Stage& stage = stage_of(world, after);
  if (const ThingSet undone = before.active & stage.latches() & ~after.active; undone != 0) {
    const Thing& thing = stage.things[std::countr_zero(undone)];
    return fmt::format("{} \"{}\" was set for good, and is undone", name_of(thing.kind),
                       thing.letter);
  }
  if ((before.beads & ~after.beads) != 0) {
    return "a moon bead that was collected is back";
  }
  if (before.orb.state == OrbState::used && after.orb.state != OrbState::used) {
    return "the orb that was used up is back";
  }
  for (int i = 0; i < before.stones.size(); ++i) {
    const Stone& was = before.stones[i];
    const Stone& is = after.stones[i];
    if (was.sunk && (!is.sunk || is.x != was.x || is.y != was.y)) {
      return fmt::format("the stone that filled the pit at ({}, {}) has left it", was.x, was.y);
    }
  }
  return {};
}

Problem score_counts_beads(const World& /*world*/, const State& state) {
  if (state.score != std::popcount(state.beads)) {
    return fmt::format("the score is {} with {} moon beads", state.score,
                       std::popcount(state.beads));
  }
  return {};
}

Problem gates_follow_their_needs(const World& world, const State& /*before*/, const State& after) {
  const Stage& stage = stage_of(world, after);
  for (std::size_t i = 0; in_a_night(after) && i < stage.things.size(); ++i) {
    const Thing& thing = stage.things[i];
    const bool met = (thing.needed & ~after.active) == 0;
    if (thing.kind == Kind::gate && met != ((after.active & after.open & thing_bit(i)) != 0)) {
      return fmt::format("gate \"{}\" is {}, though its needs are {}", thing.letter,
                         met ? "closed" : "open", met ? "met" : "not met");
    }
  }
  return {};
}

Problem night_things_keep_their_beat(const World& world, const State& state) {
  const Stage& stage = stage_of(world, state);
  for (std::size_t i = 0; in_a_night(state) && i < stage.beats.size(); ++i) {
    const Beat& beat = stage.beats[i];
    if (state.prowlers[i].paces > beat.span * paces_per_tile) {
      return fmt::format("the {} from ({}, {}) is beyond its span of {}", name_of(beat.kind),
                         beat.start.x, beat.start.y, beat.span);
    }
  }
  return {};
}

}  // namespace

void declare_invariants(Checks& checks) {
  checks.invariant("no-body-in-rock", no_body_in_rock);
  checks.invariant("stones-are-solid", stones_are_solid);
  checks.invariant("no-stone-is-lost", no_stone_is_lost);
  checks.invariant("orb-is-not-lost", orb_is_not_lost);
  checks.invariant("nothing-is-undone", nothing_is_undone);
  earned_rule(checks, "progress-only-grows", [](const World&, const State& state) {
    return std::bitset<max_nights>(state.progress.cleared);
  });
  earned_rule(checks, "beads-are-never-lost",
              [](const World&, const State& state) -> const auto& { return state.progress.beads; });
  checks.invariant("score-counts-beads", score_counts_beads);
  checks.invariant("gates-follow-their-needs", gates_follow_their_needs);
  checks.invariant("night-things-keep-their-beat", night_things_keep_their_beat);
}

}  // namespace guardians
