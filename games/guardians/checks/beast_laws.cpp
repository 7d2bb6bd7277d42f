// What each step must do to the three beasts.
#include <algorithm>
#include <numbers>

#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/columns.hpp"
#include "sim/controls.hpp"

namespace guardians {
namespace {

using pp::Claims;
using pp::Problem;

/// One beast's part in a step of a night.
struct Stride {
  const World& world;
  const Stage& stage;
  const State& before;
  const State& after;
  Who who;
  const Beast& was;
  const Beast& is;
  /// What it is asked to do; nothing, unless it is led.
  pp::Vec2 way;
  bool acts = false;

  bool dashes() const { return who == Who::fox && after.dash_ticks > 0; }
  bool is_thrown() const { return is.pushed_ticks >= push_ticks; }
  bool has_stone_near() const {
    return stone_in(after, {is.x - 1.2, is.y - 1.7, is.x + 1.2, is.y + 0.7}) != nullptr;
  }
  bool pulls() const { return who == Who::haetae && (before.pulling != 0 || after.pulling != 0); }
};

/// Whether rock, a stone or a gate that was shut is right against one side of the beast.
bool is_against(const Stride& stride, double dx, double dy) {
  constexpr double touch = 1e-4;
  const Box box = box_at(stride.is.x + dx * touch, stride.is.y + dy * touch, size_of(stride.who));
  return in_wall(stride.stage, stride.before, box) || stone_in(stride.before, box) != nullptr;
}

void claim_running(const Stride& stride, Claims& claims) {
  const Tuning& tuning = stride.world.tuning;
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  const std::array speeds{
      tuning.haetae_speed, tuning.fox_speed,
      tuning.magpie_speed * (way.x != 0 && way.y != 0 ? 1 / std::numbers::sqrt2 : 1)};
  const double speed = speeds[static_cast<std::size_t>(who)];
  const double from =
      who == Who::fox && before.dash_ticks == 1 ? was.facing * tuning.fox_speed : was.vx;
  const double steered = pp::approach(
      from, way.x * speed, std::max(speed, std::fabs(from)) * tick_seconds / run_up_seconds);
  if (stride.dashes()) {
    claims.equal("the dash's speed", is.vx, is.facing * tuning.dash_speed);
  } else {
    claims.equal("the speed", is.vx, was.pushed_ticks > 0 ? from : steered)
        .equal("the facing", is.facing, was.pushed_ticks > 0 || way.x == 0 ? was.facing : way.x);
  }
  if (is.x != was.x + is.vx * tick_seconds) {
    claims
        .hold(is_against(stride, is.vx < 0 ? -1 : 1, 0) || std::fabs(is.y - was.y) > 0,
              "a beast is held back by nothing")
        .within("the way run", (is.x - was.x) * (is.vx < 0 ? -1 : 1), -2 * skin,
                std::fabs(is.vx) * tick_seconds + 2 * skin);
  }
}

/// The vertical speed at the step's end, and its mean over the step, if nothing is in the way.
std::pair<double, double> free_flight(const Stride& stride) {
  const Tuning& tuning = stride.world.tuning;
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  if (is.in_wind || stride.dashes()) {
    const double vy = is.in_wind ? -tuning.wind_speed : 0;
    return {vy, vy};
  }
  if (who == Who::magpie) {
    const double wish = way.y == 0
                            ? tuning.magpie_sink
                            : way.y * tuning.magpie_speed / (way.x != 0 ? std::numbers::sqrt2 : 1);
    const double vy =
        was.pushed_ticks > 0 && was.pushed_by == Push::fire
            ? was.vy
            : pp::approach(was.vy, wish, tuning.magpie_speed * tick_seconds / run_up_seconds);
    return {vy, vy};
  }
  const bool wants =
      who == after.controlled && (way.y < 0 || (before.controlled == who && before.jump_ticks > 1));
  const bool jumps = wants && was.pushed_ticks == 0 && (was.grounded || was.coyote_ticks > 0);
  const double from = jumps ? -std::sqrt(2 * tuning.gravity *
                                         (who == Who::fox ? tuning.fox_jump : tuning.haetae_jump))
                            : was.vy;
  const double vy = std::min(tuning.fall_speed, from + tuning.gravity * tick_seconds);
  return {vy, (from + vy) / 2};
}

void claim_falling(const Stride& stride, Claims& claims) {
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  const auto [vy, mean] = free_flight(stride);
  const double free = was.y + mean * tick_seconds;
  const Box feet = box_at(is.x, std::floor(free) + 0.5, size_of(who));
  const bool meets_ledge = way.y <= 0 && mean > 0 && was.y <= std::floor(free) + skin &&
                           (stage.cell(feet.first_column(), tile_of(free)).has(Cell::ledge) ||
                            stage.cell(feet.last_column(), tile_of(free)).has(Cell::ledge));
  if (std::fabs(is.y - free) < Claims::rounding && (is.vy != 0 || vy == 0)) {
    claims.equal("the vertical speed", is.vy, vy)
        .hold(!is.grounded, "a beast stands on air")
        .hold(!meets_ledge || free == std::floor(free), "a beast has fallen through a ledge");
  } else {
    claims.equal("the speed of a beast that has struck something", is.vy, 0)
        .equal("grounded", is.grounded, mean > 0)
        .hold(meets_ledge || is_against(stride, 0, mean > 0 ? 1 : -1),
              "a beast is stopped in the air by nothing")
        .within("the way fallen", std::fabs(is.y - was.y), 0, std::fabs(free - was.y) + 2 * skin);
  }
}

void claim_timers(const Stride& stride, Claims& claims) {
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  const bool loses_grace =
      is.in_wind || stride.dashes() || (who != Who::magpie && is.vy < was.vy - 1 && is.vy < 0);
  const int grace =
      is.grounded ? ticks_in(world.tuning.coyote_seconds) : std::max(0, was.coyote_ticks - 1);
  claims.equal("the push's ticks", is.pushed_ticks, std::max(0, was.pushed_ticks - 1))
      .equal("what pushed it", is.pushed_by, is.pushed_ticks == 0 ? Push::none : was.pushed_by)
      .within("the grace for a jump", is.coyote_ticks,
              is.vy == 0 && !is.grounded ? 0 : (loses_grace && !is.grounded ? 0 : grace),
              loses_grace && !is.grounded ? 0 : grace);
  if (who == Who::fox) {
    const bool sets_off = acts && (before.dash_ready || was.grounded) && was.pushed_ticks == 0;
    claims
        .equal("the dash's ticks", after.dash_ticks,
               sets_off ? ticks_in(world.tuning.dash_seconds) : std::max(0, before.dash_ticks - 1))
        .equal("whether a dash is ready", after.dash_ready,
               !sets_off && (before.dash_ready || was.grounded));
    if (sets_off) {
      claims.equal("the dash's way", is.facing, way.x != 0 ? way.x : was.facing);
    }
  }
}

/// Fire throws a beast away from itself; from above or below, toward the ground that it came from.
void claim_way_from_fire(const Stride& stride, Claims& claims) {
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  const Box box = box_at(was.x, was.y, size_of(who));
  const auto burns = [&](double left, double right, double up_and_down) {
    return in_burning_fire(
        stride.stage, stride.after,
        {box.left - left, box.top - up_and_down, box.right + right, box.bottom + up_and_down});
  };
  constexpr double reach = largest_tunable * tick_seconds;
  const double home = was.firm.x + 0.5 - was.x;
  if (burns(0, 0, 0)) {
    claims.hold(was.pushed_ticks <= 1 || was.pushed_by != Push::fire || is.vx == was.vx,
                "a beast that flees a fire turns back");
    return;
  }
  claims.equal("the place after a fire", pp::Vec2{is.x, is.y}, pp::Vec2{was.x, was.y});
  if (!burns(reach, reach, 0)) {
    claims
        .equal("the throw's way", is.vx / push_speed,
               std::fabs(home) < 0.5 ? -is.facing : std::copysign(1, home))
        .equal("its vertical speed", std::fabs(is.vy), push_speed);
  } else if (burns(reach, 0, reach) != burns(0, reach, reach)) {
    claims.equal("the throw's way", is.vx / push_speed, burns(reach, 0, reach) ? 1 : -1);
  }
}

void claim_rest(const Stride& stride, Claims& claims) {
  const Box below = box_at(stride.is.x, stride.is.y + 0.01, size_of(stride.who));
  claims
      .hold((flags_under(stride.stage, below) & Cell::ledge) != 0 || is_against(stride, 0, 1),
            "a beast rests on air")
      .hold(stride.who == Who::haetae ||
                (!in_blowing_wind(stride.stage, stride.after, box_of(stride.after, stride.who)) &&
                 !in_burning_fire(stride.stage, stride.after, box_of(stride.after, stride.who))),
            "a beast rests in a wind or a fire");
}

void claim_throw(const Stride& stride, Claims& claims) {
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  claims
      .hold(who != Who::fox || after.dash_ticks == 0, "the fox dashes on though it is thrown back")
      .equal("the throw's speed", std::fabs(is.vx), is.pushed_by == Push::pit ? 0 : push_speed);
  if (is.pushed_by == Push::pit) {
    claims.hold(who != Who::magpie, "a pit has set the magpie back")
        .equal("the speed after a pit", is.vy, 0)
        .equal("the grace after a pit", is.coyote_ticks, 0);
    if (stone_in(after, {was.firm.x - 0.5, was.firm.y - 0.5, was.firm.x + 1.5, was.firm.y + 1.5}) ==
            nullptr &&
        !in_wall(stage, before, box_of(was.firm))) {
      claims.equal("the place after a pit", pp::Vec2{is.x, is.y},
                   pp::Vec2{was.firm.x + 0.5, was.firm.y + 1.0});
    }
  } else {
    claims.hold(who != Who::haetae && is.pushed_by != Push::none,
                "Haetae is thrown back, or a beast by nothing");
  }
  if (is.pushed_by == Push::fire && after.stones.empty()) {
    claim_way_from_fire(stride, claims);
  }
}

void claim_stride(const Stride& stride, Claims& claims) {
  const auto& [world, stage, before, after, who, was, is, way, acts] = stride;
  const bool rests = who != after.controlled && was.grounded && is.grounded && was.vx == 0 &&
                     is.vx == 0 && was.pushed_ticks == 0 && is.x == was.x && is.y == was.y;
  if (stride.is_thrown()) {
    claim_throw(stride, claims);
  } else if (stride.has_stone_near()) {
    claims.hold(who != Who::haetae || stride.pulls() || was.pushed_ticks > 0 || way.x == 0 ||
                    (is.facing == way.x && (is.vx - was.vx) * way.x >= 0),
                "Haetae does not walk the way that he is led");
  } else if (rests) {
    claim_rest(stride, claims);
  } else if (!stride.pulls()) {
    claim_running(stride, claims);
    claim_falling(stride, claims);
    claim_timers(stride, claims);
    // Haetae moves first, so the others meet the columns as he leaves them.
    claims
        .equal("whether it is in a wind", is.in_wind,
               who != Who::haetae && stage.all(Kind::wind) != 0 &&
                   in_blowing_wind(stage, after, box_at(was.x, was.y, size_of(who))))
        .hold(who == Who::haetae || stage.all(Kind::fire) == 0 ||
                  !in_burning_fire(stage, after, box_of(after, who)),
              "a beast stands in a fire");
  }
  if (is.firm != was.firm) {
    claims.hold(is.grounded && std::fabs(is.firm.y + 1 - is.y) < 1 &&
                    std::fabs(is.firm.x + 0.5 - is.x) < 1 &&
                    !stage.cell(is.firm.x, is.firm.y).has(Cell::pit),
                "a beast remembers firm ground that it does not stand on");
  }
}

Problem beasts_move_as_asked(const World& world, const State& before, const State& after,
                             const pp::Input& input) {
  if (!night_ran(before, after)) {
    return {};
  }
  const pp::Vec2 way{steering(input).x, input.active(jump_keys) ? -1 : steering(input).y};
  for (const Who who : everyone) {
    const bool led = who == after.controlled;
    Claims claims;
    claim_stride({world, stage_of(world, after), before, after, who, before.beast(who),
                  after.beast(who), led ? way : pp::Vec2{}, led && input.pressed(action_keys)},
                 claims);
    if (const Problem problem = claims) {
      return std::string(name_of(who)) + ": " + *problem;
    }
  }
  const Beast& led = after.beast(after.controlled);
  const int remembered =
      way.y < 0 && after.controlled != Who::magpie
          ? jump_buffer_ticks
          : (after.controlled == before.controlled ? std::max(0, before.jump_ticks - 1) : 0);
  const bool may_have_jumped =
      after.controlled != Who::magpie &&
      (before.beast(after.controlled).grounded || before.beast(after.controlled).coyote_ticks > 0);
  const bool has_jumped = may_have_jumped && !led.in_wind && led.pushed_ticks == 0 &&
                          led.vy < before.beast(after.controlled).vy - 1 && led.vy < 0;
  return Claims()
      .equal("the camera", after.camera, lerp(before.camera, pp::Vec2{led.x, led.y}, camera_pace))
      .within("how long a jump is remembered", after.jump_ticks, may_have_jumped ? 0 : remembered,
              has_jumped ? 0 : remembered);
}

}  // namespace

void declare_beast_laws(Checks& checks) {
  keyed_rule(checks, "beasts-move-as-asked", beasts_move_as_asked);
}

}  // namespace guardians
