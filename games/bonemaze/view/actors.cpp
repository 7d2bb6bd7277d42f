#include "view/actors.hpp"

#include <fmt/core.h>

#include "playproof/checks.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"
#include "sim/weapons.hpp"

namespace bonemaze {
namespace {

constexpr double greatest_lean_degrees = 25;
/// Metres a second at the tip.
constexpr double slowest_sweep = 5;
/// How far ahead of the figure the tip must be, in lengths of the weapon.
constexpr double least_extension = 0.85;

/// Where the tip of its weapon was drawn, or its head if it has none.
Vec3 striking_point(const pp::DrawList& list, const Stance& stance) {
  const Role& role = stance.role;
  return role.reach > 0 ? list.pose_of(role.name + ".weapon").value() * Vec3{0, role.reach, 0}
                        : stance.figure.grip("head").origin;
}

/// Draws the actor a tick earlier into a second list, and compares. The tip must be moving fast. It
/// must also be well out toward the target and not drawing up or back, unless the body is spinning.
template <class Actor>
pp::Problem not_sweeping(pp::DrawList& list, const Stance& now, Actor actor, double seconds) {
  --actor.ticks;
  const Role& role = now.role;
  const Stance before = stance_of(list, actor, seconds);
  pp::DrawList earlier(list.view());
  earlier.begin_scene({});
  draw_figure(earlier, role.name, before);
  const Vec3 tip = striking_point(list, now);
  const Vec3 velocity = (tip - striking_point(earlier, before)) / tick_seconds;
  const double speed = length(velocity);
  const Vec3 forward = pp::above(actor.facing);
  const double ahead = dot(tip - pp::above(actor.at), forward);
  const bool extended = ahead > least_extension * role.reach * role.scale;
  const bool withdrawing = velocity.y > speed / 3 || dot(velocity, forward) < -speed / 2;
  const bool spinning = dot(now.figure.grip("head").z_axis, forward) < 0;
  if (speed >= slowest_sweep && (spinning || (extended && !withdrawing))) {
    return {};
  }
  return fmt::format(
      "the {} does damage while its weapon is not sweeping, as in a wind-up: the tip is {:.1f} m "
      "ahead, and {} at {:.1f} m/s",
      role.name, ahead, withdrawing ? "draws back" : "moves", speed);
}

bool happened_now(const State& state, std::initializer_list<MarkKind> kinds) {
  return std::ranges::any_of(state.marks, [&](const Mark& mark) {
    return mark.born == state.clock && std::ranges::count(kinds, mark.kind) > 0;
  });
}

/// The enemy whose swing has hurt the hero on this tick, unless something else may have.
const Enemy* swinger(const Tuning& tuning, const State& state) {
  if (!happened_now(state, {MarkKind::hurt, MarkKind::warded})) {
    return nullptr;
  }
  const auto struck = [&](const Threat& threat) {
    return threat.spent && covers(threat.area, state.hero.at);
  };
  const Threat* threat = std::ranges::find_if(state.threats, struck);
  const bool sure = std::ranges::count_if(state.threats, struck) == 1 &&
                    figures(tuning, threat->move).delivery == Delivery::swing;
  return sure ? with_id(state.enemies, threat->owner) : nullptr;
}

template <class Actor>
void draw_fighter(pp::DrawList& list, const State& state, const Actor& actor, bool lands_blow) {
  Stance stance = stance_of(list, actor, seconds_of(state));
  pp::Figure::Claims& claims = stance.figure.claims;
  claims.lands_blow = lands_blow;
  claims.cuts = claims.cuts || state.room_ticks <= 1;
  draw_figure(list, stance.role.name, stance);
  if (lands_blow && !stance.figure.model().joints.empty()) {
    const pp::Problem problem = not_sweeping(list, stance, actor, seconds_of(state));
    list.require("weapon-sweeps", !problem, problem.value_or(""));
  }
}

void require_upright(pp::DrawList& list, const std::string& name) {
  const Vec3 blade = list.pose_of(name + ".weapon").value().y_axis;
  const double lean = pp::degrees(pp::atan2(length(Vec2{blade.x, blade.z}), blade.y));
  if (lean > greatest_lean_degrees) {
    list.require("weapon-upright", false,
                 fmt::format("the {}'s weapon is held sideways: at rest it leans {:.0f} degrees "
                             "from upright, where {} is the most",
                             name, lean, greatest_lean_degrees));
  }
}

void draw_pawn(pp::DrawList& list, const Stance& stance) {
  static const Mesh pawn =
      Mesh().cone(at(0, 0.55, 0), 0.4, 1.1, steel_color).sphere(at(0, 1.1, 0), 0.25, steel_color);
  list.mesh(pawn, stance.figure.place.scaled(stance.role.scale), stance.material);
}

void draw_guardian_skulls(pp::DrawList& list, const Tuning& tuning, const State& state) {
  static const Mesh skull = skull_mesh(rgb(0x7DF3FF));
  for (int index = 0; index < stacks(state, Relic::guardian_skull); ++index) {
    list.mesh(skull, Transform::at(pp::above(skull_place(tuning, state, index), 0.7)).scaled(0.75),
              {.tint = rgb(0xC5F4FF), .glow = 0.7});
  }
}

}  // namespace

void draw_figure(pp::DrawList& list, const std::string& name, Stance stance) {
  struct Carried {
    std::string label;
    const Mesh& mesh;
    const char* joint;
  };
  const auto item = list.label(name, may_hide);
  const Role& role = stance.role;
  pp::Figure& figure = stance.figure;
  if (figure.model().joints.empty()) {
    return draw_pawn(list, stance);
  }
  const std::array<Carried, 3> things{{{name + ".weapon", role.weapon, "hand"},
                                       {name + ".off-hand", role.off_hand, "left-hand"},
                                       {name + ".crown", role.crown, "head"}}};
  for (const auto& [label, mesh, joint] : things) {
    if (!mesh.vertices().empty()) {
      figure.holds(label, joint);
    }
  }
  stance.material.unstretched_about = figure.place.origin;
  list.figure(figure, stance.material);
  for (const auto& [label, mesh, joint] : things) {
    if (!mesh.vertices().empty()) {
      const auto part = list.label(label, may_hide);
      list.mesh(mesh, figure.grip(joint).scaled(role.scale), stance.material);
    }
  }
  if (stance.at_rest && role.reach > 0) {
    require_upright(list, name);
  }
}

void draw_actors(pp::DrawList& list, const World& world, const State& state) {
  // A bolt does its damage long after the staff has moved.
  draw_fighter(list, state, state.hero,
               state.hero.kind != HeroKind::mage &&
                   happened_now(state, {MarkKind::blow, MarkKind::heavy_blow, MarkKind::blocked}));
  const Enemy* const attacker = swinger(world.tuning, state);
  for (const Enemy& enemy : state.enemies) {
    draw_fighter(list, state, enemy, &enemy == attacker && is_attacking(enemy));
  }
  for (const Mark& mark : state.marks) {
    if (mark.kind == MarkKind::death) {
      draw_figure(list, "corpse",
                  fallen(list, mark, pp::progress(state.clock - mark.born, 0, mark_ticks)));
    }
  }
  draw_guardian_skulls(list, world.tuning, state);
}

void draw_shadow(pp::DrawList& list, Vec2 at, double radius) {
  const auto floor = list.on_floor();
  list.fill_circle(
      at, 1.5 * radius,
      pp::Paint::radial(at, 1.5 * radius, {{0.35, {0, 0, 0, 0.55F}}, {1, {0, 0, 0, 0}}}));
}

void draw_shadows(pp::DrawList& list, const World& world, const State& state) {
  const auto item = list.label("shadows", may_hide);
  for (const Obstacle& obstacle : obstacles_in(state.layout)) {
    draw_shadow(list, obstacle.at, obstacle.radius + 0.1);
  }
  for (const Prize& prize : state.prizes) {
    draw_shadow(list, prize.at, prize_radius + 0.15);
  }
  for (const Enemy& enemy : state.enemies) {
    draw_shadow(list, enemy.at, radius_of(world.tuning, enemy));
  }
  draw_shadow(list, state.hero.at, hero_radius);
  const auto floor = list.on_floor();
  list.stroke_circle(state.hero.at, hero_radius + 0.18, rgb(0x8FE8FF, 0.75), 0.06);
}

}  // namespace bonemaze
