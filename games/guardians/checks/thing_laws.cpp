// What each step must do to devices, treasures, stones and night things.
#include <algorithm>
#include <bit>

#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/columns.hpp"
#include "sim/controls.hpp"

namespace guardians {
namespace {

using pp::Claims;
using pp::Problem;
using pp::Vec2;

bool touches(const State& state, Who who, Tile tile) {
  const Beast& beast = state.beast(who);
  const double reach = 0.5 + size_of(who) / 2 - skin;
  return std::fabs(beast.x - tile.x - 0.5) < reach &&
         std::fabs(beast.y - size_of(who) / 2 - tile.y - 0.5) < reach;
}

bool anyone_touches(const State& state, Tile tile) {
  return std::ranges::any_of(everyone, [&](Who who) { return touches(state, who, tile); });
}

int weight_upon(const State& state, const Thing& thing) {
  const auto is_on = [&](double x, double y) {
    return std::ranges::count(thing.tiles, tile_at(tile_of(x), tile_of(y - skin))) > 0;
  };
  const auto weight_of = [&](const Beast& beast, int weight) {
    return beast.grounded && is_on(beast.x, beast.y) ? weight : 0;
  };
  int weight = weight_of(state.haetae, haetae_weight) + weight_of(state.fox, fox_weight) +
               weight_of(state.magpie,
                         magpie_weight + (state.orb.state == OrbState::carried ? orb_weight : 0));
  for (const Stone& stone : state.stones) {
    weight += stone.vy == 0 && is_on(stone.x, stone.y) ? stone_weight : 0;
  }
  return weight + (state.orb.state == OrbState::loose && state.orb.grounded &&
                           is_on(state.orb.x, state.orb.y)
                       ? orb_weight
                       : 0);
}

bool has_a_body_in(const State& state, const Thing& gate) {
  return std::ranges::any_of(gate.tiles, [&](Tile tile) {
    return anyone_touches(state, tile) || stone_in(state, box_of(tile)) != nullptr ||
           (state.orb.state == OrbState::loose && box_of(state.orb).overlaps(box_of(tile)));
  });
}

/// Whether a beast has been put somewhere that it did not touch on its own way.
bool is_anyone_displaced(const State& before, const State& after) {
  const auto moves = [](const Stone& stone) { return stone.slide != 0 || stone.vy != 0; };
  return std::ranges::any_of(before.stones, moves) || std::ranges::any_of(after.stones, moves);
}

bool wakes(const Thing& latch, const State& before, const State& after) {
  return std::ranges::any_of(latch.tiles, [&](Tile tile) {
    if (latch.kind == Kind::lock) {
      return touches(after, Who::magpie, tile) && after.orb.state == OrbState::used &&
             before.orb.state != OrbState::used;
    }
    return latch.kind == Kind::bell ? anyone_touches(after, tile) : touches(after, Who::fox, tile);
  });
}

Problem devices_answer_to_bodies(const World& world, const State& before, const State& after) {
  if (!night_ran(before, after)) {
    return {};
  }
  const Stage& stage = stage_of(world, after);
  const bool settled = !is_anyone_displaced(before, after);
  Claims claims;
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    const Thing& thing = stage.things[i];
    const bool active = (after.active >> i & 1U) != 0;
    if (thing.kind == Kind::plate || thing.kind == Kind::scale) {
      const int weight = weight_upon(after, thing);
      claims.equal("whether a plate or scale is down", active,
                   weight > 0 && (thing.kind == Kind::plate || weight == thing.weight));
    } else if (thing.kind == Kind::gate && !active) {
      claims.equal("whether a body holds a gate open", after.open >> i & 1U,
                   (before.open >> i & 1U) != 0 && has_a_body_in(after, thing));
    } else if ((stage.latches() >> i & ~before.active >> i & 1U) != 0 && settled) {
      claims.equal("whether a bell, brazier or lock has woken", active,
                   wakes(thing, before, after));
    }
  }
  for (std::size_t i = 0; settled && i < stage.beads.size(); ++i) {
    claims.hold((before.beads >> i & 1U) != 0 ||
                    (after.beads >> i & 1U) == (anyone_touches(after, stage.beads[i]) ? 1U : 0U),
                "a bead is taken untouched, or touched and left");
  }
  const bool may_leave =
      (after.active & stage.exit_needed) == stage.exit_needed && anyone_touches(after, stage.exit);
  return claims.hold(!settled || (after.state == Mode::cleared) == may_leave,
                     "the exit is taken while shut or untouched, or is not taken");
}

Problem orb_is_carried_or_falls(const World& world, const State& before, const State& after,
                                const pp::Input& input) {
  const Stage& stage = stage_of(world, after);
  if (!night_ran(before, after) || !stage.has_orb || after.orb.state == OrbState::used) {
    return {};
  }
  const Orb& was = before.orb;
  const Orb& is = after.orb;
  const Box magpie = box_of(before, Who::magpie);
  const bool acts = after.controlled == Who::magpie && input.pressed(action_keys) &&
                    !in_blowing_wind(stage, after, magpie);
  const bool carried =
      was.state == OrbState::carried ? !acts : acts && magpie.overlaps(box_of(was));
  const bool is_home = is.x == stage.orb.x + 0.5 && is.y == stage.orb.y + 1;
  Claims claims;
  claims.equal("whether the orb is carried", is.state == OrbState::carried, carried);
  if (carried) {
    return claims.equal("the orb's place", Vec2{is.x, is.y}, Vec2{after.magpie.x, after.magpie.y});
  }
  claims
      .hold(stone_in(after, box_of(is)) == nullptr || stone_in(before, box_of(was)) == nullptr ||
                is_home || is.y < was.y,
            "the orb stays in a stone")
      .hold(!stage.cell(tile_of(is.x), tile_of(is.y - orb_size / 2)).has(Cell::pit),
            "the orb lies in a pit");
  if (!is_home && stone_in(after, {was.x - 1, was.y - 1, was.x + 1, was.y + 1}) == nullptr) {
    const double vy =
        std::min(world.tuning.fall_speed, was.vy + world.tuning.gravity * tick_seconds);
    claims.equal("the orb's x", is.x, was.x)
        .equal("the orb's speed", is.vy, is.grounded ? 0 : static_cast<float>(vy))
        .hold(!is.grounded || (flags_under(stage, box_at(is.x, is.y + 0.01, orb_size)) &
                               (Cell::rock | Cell::ledge | Cell::gate)) != 0,
              "the orb rests on air")
        .within("the orb's fall", is.y - was.y, is.grounded ? 0 : vy * tick_seconds,
                vy * tick_seconds);
  }
  return claims;
}

void claim_slide(const World& world, const State& before, const State& after, int index, double way,
                 bool holds, Claims& claims) {
  const Stone& was = before.stones[index];
  const Stone& is = after.stones[index];
  const double stride = world.tuning.haetae_speed * tick_seconds;
  if (was.slide == 0 && is.slide != 0) {
    const double side = was.x < before.haetae.x ? -1 : 1;
    const double gap = std::fabs(was.x - before.haetae.x) - (stone_size + haetae_size) / 2;
    claims
        .hold(before.haetae.grounded && before.haetae.y == was.y && was.vy == 0 && !was.sunk,
              "a stone is moved from another level, or as it falls")
        .within("Haetae's gap to the stone", gap, -2 * skin, side == way ? 0.06 : pull_reach);
    claims.hold(is.slide != way || (side == way ? before.lean_ticks >= lean_ticks_to_push
                                                : holds && after.pulling == way),
                "a stone is moved with no lean and no pull");
  }
  if (is.x != was.x) {
    const double direction = was.slide != 0 ? was.slide : way;
    claims.within("a stone's slide", (is.x - was.x) * direction, is.slide == 0 ? 0 : stride,
                  stride + skin);
  }
  claims.hold(is.slide != 0 || is.x == std::floor(is.x) + 0.5, "a stone rests off the grid")
      .hold(is.x != was.x || is.slide == 0 || is.slide != was.slide,
            "a stone slides without moving");
}

Problem stones_slide_and_fall(const World& world, const State& before, const State& after,
                              const pp::Input& input) {
  if (!night_ran(before, after) || after.stones.empty() ||
      before.stones.size() != after.stones.size()) {
    return {};
  }
  const Stage& stage = stage_of(world, after);
  const double way = after.controlled == Who::haetae ? steering(input).x : 0;
  bool leans = false;
  Claims claims;
  for (int i = 0; i < after.stones.size(); ++i) {
    const Stone& was = before.stones[i];
    const Stone& is = after.stones[i];
    const double gap = (was.x - before.haetae.x) * way - (stone_size + haetae_size) / 2;
    leans = leans || (!was.sunk && was.y == before.haetae.y && gap > -2 * skin && gap <= 0.06);
    claim_slide(world, before, after, i, way, input.active(action_keys), claims);
    const double vy =
        std::min(world.tuning.fall_speed, was.vy + world.tuning.gravity * tick_seconds);
    const Box below = box_at(is.x, is.y + 0.01, stone_size);
    const bool borne =
        (flags_under(stage, below) & (Cell::rock | Cell::ledge | Cell::gate | Cell::pit)) != 0 ||
        stone_in(after, below, &is) != nullptr || stone_in(before, below, &was) != nullptr ||
        std::ranges::any_of(everyone, [&](Who who) {
          return box_of(after, who).overlaps(box_at(is.x, is.y + 0.2, stone_size));
        });
    claims
        .within("a stone's fall", is.y - was.y, is.vy > 0 ? vy * tick_seconds : 0,
                vy * tick_seconds)
        .hold(is.vy == 0 || is.vy == static_cast<float>(vy), "a stone falls at the wrong speed")
        .hold(is.vy > 0 || is.slide != 0 || borne, "a stone hangs in the air");
  }
  leans = leans && before.haetae.grounded && before.pulling == 0 && after.pulling == 0;
  return claims
      .equal("the lean", after.lean_ticks,
             leans ? std::min(before.lean_ticks + 1, lean_ticks_to_push) : 0)
      .hold(after.pulling == 0 ||
                std::ranges::any_of(
                    after.stones, [&](const Stone& stone) { return stone.slide == after.pulling; }),
            "Haetae pulls nothing")
      .hold(after.pulling == 0 || (after.haetae.vx == after.pulling * world.tuning.haetae_speed &&
                                   after.haetae.facing == -after.pulling),
            "Haetae does not back away with the stone that he pulls");
}

void claim_touch(const Tuning& tuning, const State& after, const Box& box, const Prowler& was,
                 const Prowler& is, Claims& claims) {
  const bool scared = is.flee_ticks > std::max(0, was.flee_ticks - 1);
  claims.equal("its flight", is.flee_ticks,
               scared ? ticks_in(tuning.flee_seconds) : std::max(0, was.flee_ticks - 1));
  if (scared) {
    claims.hold(was.flee_ticks <= 1 && box.overlaps(box_of(after, Who::fox)) &&
                    is.facing == after.fox.facing,
                "a night thing flees from nothing, or toward the fox");
  }
  for (const Who who : {Who::fox, Who::magpie}) {
    if (is.flee_ticks == 0 && box.overlaps(box_of(after, who)) &&
        (who == Who::fox || after.magpie.grounded)) {
      claims
          .equal("what pushes a beast that a night thing touches", after.beast(who).pushed_by,
                 Push::night_thing)
          .hold(after.prowlers.size() > 1 ||
                    (after.beast(who).vx > 0) == (after.beast(who).x > (box.left + box.right) / 2),
                "a night thing draws a beast in");
    }
  }
}

void claim_walk(const World& world, const State& before, const State& after, std::size_t i,
                Claims& claims) {
  const Stage& stage = stage_of(world, after);
  const Beat& beat = stage.beats[i];
  const Prowler& was = before.prowlers[i];
  const Prowler& is = after.prowlers[i];
  const Box box = box_of(beat, was);
  const bool herded = box.overlaps(box_of(after, Who::haetae));
  const int away = (box.left + box.right) / 2 < after.haetae.x ? -1 : 1;
  const int way = herded && was.flee_ticks == 0 ? away : was.facing;
  const double usual =
      std::max(beat.kind == Kind::wisp ? world.tuning.wisp_speed : world.tuning.shade_speed,
               herded ? world.tuning.haetae_speed : 0);
  const int due =
      std::clamp(was.paces + way * static_cast<int>((was.flee_ticks > 0 ? flee_speed : usual) *
                                                    paces_per_tile / ticks_per_second),
                 0, beat.span * paces_per_tile);
  const double front = way > 0 ? box.right : box.left;
  const bool barred =
      (herded && way != away) || is_wall(stage.cell(tile_of(front), beat.start.y), before) ||
      stone_in(after, {front - 2 * skin, box.bottom - wisp_size, front + 2 * skin, box.bottom}) !=
          nullptr;
  const Vec2 size{beat.kind == Kind::wisp ? wisp_size : shade_width, beat.height};
  claims.equal("a night thing's paces", is.paces, barred ? was.paces : due)
      .equal("its size", Vec2{box.right - box.left, box.bottom - box.top}, size)
      .equal("its foot", Vec2{box.left + size.x / 2, box.bottom},
             Vec2{beat.start.x + 0.5 + 1.0 * was.paces / paces_per_tile, beat.start.y + 1.0});
  if (is.flee_ticks <= was.flee_ticks && (was.flee_ticks != 1 || is.flee_ticks == 0)) {
    claims.equal("its facing", is.facing,
                 is.paces == was.paces && was.flee_ticks == 0 && !herded ? -way : way);
  }
  claim_touch(world.tuning, after, box_of(beat, is), was, is, claims);
}

Problem night_things_walk_and_startle(const World& world, const State& before, const State& after) {
  const Stage& stage = stage_of(world, after);
  Claims claims;
  for (std::size_t i = 0; night_ran(before, after) && i < stage.beats.size(); ++i) {
    claim_walk(world, before, after, i, claims);
  }
  return claims;
}

}  // namespace

void declare_thing_laws(Checks& checks) {
  checks.invariant("devices-answer-to-bodies", devices_answer_to_bodies);
  keyed_rule(checks, "orb-is-carried-or-falls", orb_is_carried_or_falls);
  keyed_rule(checks, "stones-slide-and-fall", stones_slide_and_fall);
  checks.invariant("night-things-walk-and-startle", night_things_walk_and_startle);
}

}  // namespace guardians
