#include "view/attacks.hpp"

#include "sim/threats.hpp"
#include "view/actors.hpp"
#include "view/dungeon.hpp"

namespace bonemaze {
namespace {

constexpr Color danger_color = rgb(0xFF3524);
constexpr Color bolt_color = rgb(0x62DFFF);
constexpr double missile_height = 0.9;

/// Bands of light that run back along a bolt. `values.x` is the time.
constexpr pp::Shader bolt_shader{"bolt", R"(
vec4 surface(vec4 color, vec3 position, vec3 normal, vec4 values) {
  float band = 0.75 + 0.25 * sin(position.z * 14.0 + values.x * 40.0);
  return vec4(color.rgb, band * smoothstep(-1.3, 0.0, position.z));
})"};

Transform heading_along(Vec2 at, Vec2 toward, double height) {
  return Transform::at(pp::above(at, height)).turned_y(pp::atan2(toward.x, toward.y));
}

double strike_share(const Threat& threat) {
  return pp::progress(threat.age, threat.windup, threat.windup + std::max(1, threat.strike));
}

Vec2 front_place(const Threat& threat) {
  return threat.area.origin + threat.area.toward * front_of(threat);
}

Color magic_color(Move move) {
  if (move == Move::spit || move == Move::mire || move == Move::deluge) {
    return rgb(0xA5F53B);
  }
  if (move == Move::star || move == Move::doom) {
    return rgb(0x9B8CFF);
  }
  return move == Move::volley || move == Move::hexes ? rgb(0xF05CFF) : rgb(0xFF9A3B);
}

void draw_warning(pp::DrawList& list, const Threat& threat) {
  const auto item = list.label("warning", may_hide);
  const auto floor = list.on_floor(0.03);
  const pp::Path shape = outline_of(threat.area);
  if (threat.age > threat.windup) {
    list.fill(shape, rgb(0xFFD9B0, 0.55 * (1 - 0.7 * strike_share(threat))));
    return;
  }
  list.fill(shape, faded(danger_color, 0.26));
  // The inner shape grows to meet the outline just as the blow falls.
  Area inner = threat.area;
  inner.reach *= pp::progress(threat.age, 0, std::max(1, threat.windup));
  list.fill(outline_of(inner), faded(danger_color, 0.36));
  list.stroke(shape, rgb(0xFF7A5C), {.width = 0.06});
}

void draw_sigil(pp::DrawList& list, Vec2 at, double radius, Color color, double seconds) {
  const auto floor = list.on_floor();
  draw_glow(list, at, 1.7 * radius, faded(color, 0.55));
  pp::Path dashes;
  for (int dash = 0; dash < 6; ++dash) {
    const double from = 1.5 * seconds + pp::tau * dash / 6;
    dashes.move_to(at + pp::direction(from) * radius).arc(at, radius, from, from + 0.7);
  }
  list.stroke(dashes, color, {.width = 0.08});
}

void draw_spikes(pp::DrawList& list, const Threat& threat) {
  static const Mesh spikes = [] {
    Mesh mesh = Mesh().cone(at(0, 0.6, 0), 0.22, 1.2, rgb(0xFFFFFF), 4);
    for (int i = 0; i < 7; ++i) {
      mesh.cone(Transform().turned_y(pp::tau * i / 7).moved({0, 0.3, 0.62}).turned_x(0.3), 0.16,
                0.8, rgb(0xFFFFFF), 4);
    }
    return mesh;
  }();
  const double rise = pp::sin(pp::pi * (0.1 + 0.8 * strike_share(threat)));
  const double reach = threat.area.reach;
  list.mesh(spikes,
            Transform::at(pp::above(threat.area.origin)).stretched({reach, 1.4 * rise, reach}),
            {.tint = magic_color(threat.move), .glow = 0.5});
}

void draw_arrow(pp::DrawList& list, const Threat& threat) {
  static const Mesh arrow = Mesh()
                                .glowing(0.8)
                                .box(at(0, 0, -0.45), {0.06, 0.06, 0.9}, bone_color)
                                .box(at(0, 0, -0.85), {0.24, 0.03, 0.22}, danger_color)
                                .cone(Transform().turned_x(pp::pi / 2), 0.12, 0.3, steel_color, 4);
  list.mesh(arrow, heading_along(front_place(threat), threat.area.toward, missile_height));
}

bool is_flying(const Tuning& tuning, const Threat& threat) {
  return figures(tuning, threat.move).delivery == Delivery::shot && threat.age > threat.windup &&
         !threat.spent;
}

}  // namespace

pp::Path outline_of(const Area& area) {
  pp::Path path;
  if (area.shape == Shape::circle) {
    return path.circle(area.origin, area.reach);
  }
  if (area.shape == Shape::fan) {
    const double aim = pp::atan2(area.toward.y, area.toward.x);
    path.move_to(area.origin)
        .arc(area.origin, area.reach, aim - area.width / 2, aim + area.width / 2);
    return path.close();
  }
  const Vec2 side = perpendicular(area.toward) * (area.width / 2);
  const Vec2 end = area.origin + area.toward * area.reach;
  return path.polygon(std::array{area.origin + side, end + side, end - side, area.origin - side});
}

void draw_warnings(pp::DrawList& list, const World& world, const State& state) {
  const double seconds = seconds_of(state);
  for (const Enemy& enemy : state.enemies) {
    const double radius = radius_of(world.tuning, enemy) + 0.3;
    const bool calling =
        is_attacking(enemy) && figures(world.tuning, enemy.move).delivery == Delivery::summons;
    if (enemy.activity == Activity::rising || calling) {
      draw_sigil(list, enemy.at, radius, calling ? rgb(0x7BFF9E) : rgb(0xB57BFF), seconds);
    }
    for (int phase = 2; phase <= std::min(enemy.phase, 3); ++phase) {
      draw_sigil(list, enemy.at, radius + 0.35 * (phase - 2), rgb(0xFFB02E), seconds * phase);
    }
    if (enemy.phase > 1) {
      list.light({pp::above(enemy.at + Vec2{0, 1}, 1.5), rgb(0xFF6A2A), 1, 5});
    }
  }
  for (const Threat& threat : state.threats) {
    draw_warning(list, threat);
  }
}

void draw_solid_missiles(pp::DrawList& list, const World& world, const State& state) {
  const auto item = list.label("missiles", may_hide);
  for (const Threat& threat : state.threats) {
    if (threat.move == Move::arrow && is_flying(world.tuning, threat)) {
      draw_arrow(list, threat);
    } else if (figures(world.tuning, threat.move).delivery == Delivery::spell &&
               threat.age > threat.windup) {
      draw_spikes(list, threat);
    }
  }
}

void draw_glowing_missiles(pp::DrawList& list, const World& world, const State& state) {
  for (const Threat& threat : state.threats) {
    if (threat.move != Move::arrow && is_flying(world.tuning, threat)) {
      draw_orb(list, front_place(threat), magic_color(threat.move));
    }
  }
  for (const Bolt& bolt : state.bolts) {
    draw_bolt(list, bolt, seconds_of(state));
    list.light({pp::above(bolt.at, missile_height), bolt_color, 1.7, 3.4});
  }
}

void draw_bolt(pp::DrawList& list, const Bolt& bolt, double seconds) {
  static const Mesh comet =
      Mesh()
          .glowing(1)
          .sphere({}, 0.2, rgb(0xFFFFFF), 6)
          .cone(at(0, 0, -0.65).turned_x(-pp::pi / 2), 0.2, 1.3, bolt_color, 6);
  const auto item = list.label("bolt", may_hide);
  list.mesh(comet, heading_along(bolt.at, bolt.toward, missile_height),
            {.blend = pp::Blend::add,
             .shader = bolt_shader,
             .values = {static_cast<float>(std::fmod(seconds, pp::tau))}});
}

void draw_orb(pp::DrawList& list, Vec2 at, Color color) {
  static const Mesh orb = Mesh().glowing(1).sphere({}, 0.3, rgb(0xFFFFFF));
  const auto item = list.label("orb", may_hide);
  list.mesh(orb, Transform::at(pp::above(at, missile_height)),
            {.tint = color, .blend = pp::Blend::add});
  const auto card = list.facing_camera(pp::above(at, missile_height));
  draw_glow(list, {}, 0.8, color);
}

}  // namespace bonemaze
