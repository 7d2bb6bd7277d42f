#include "view/effects.hpp"

#include "sim/damage.hpp"
#include "view/actors.hpp"
#include "view/dungeon.hpp"
#include "view/icons.hpp"
#include "view/lettering.hpp"

namespace bonemaze {
namespace {

constexpr Color spark_color = rgb(0xFFE9A8);
constexpr Color blood_color = rgb(0xFF4B3E);
constexpr Color frost_color = rgb(0x9FE8FF);
constexpr Color healing_color = rgb(0x6BF59A);

/// A mark at one moment of its life. Its particles follow from when and where it was made.
struct Burst {
  pp::DrawList& list;
  const Mark& mark;
  double age;
  pp::Rng rng{static_cast<std::uint32_t>(mark.born) * 977U +
              static_cast<std::uint32_t>(rounded(mark.at.x * 100))};

  /// `life` is the share of the mark's that they last, and `fall` how far they drop in it.
  void sparks(Color color, int count, double reach, double life, double fall) {
    const double t = age / life;
    if (t >= 1) {
      return;
    }
    const auto card = list.facing_camera(lerp(pp::above(mark.at, 0.9), list.camera().eye, 0.03));
    for (int i = 0; i < count; ++i) {
      const Vec2 way = pp::direction(rng.between(0, pp::tau));
      const double out = reach * rng.between(0.4, 1) * (0.25 + 0.75 * pp::ease_out_cubic(t));
      const Vec2 place = way * out + Vec2{0, fall * t * t};
      const double size = 0.075 * (1 - t * t);
      const Vec2 side = perpendicular(way) * size;
      list.fill_polygon(std::array{place + way * (2 * size), place + side, place - way * (2 * size),
                                   place - side},
                        color);
    }
  }

  void number(const std::string& words, double size, Color color) {
    const double rise = 1.9 + 0.9 * pp::ease_out_cubic(age);
    const Vec2 drift{rng.between(-0.4, 0.4), 0};
    draw_floating_text(list, words, pp::above(mark.at + drift, rise), size,
                       faded(color, 1 - pp::progress(age, 0.55, 1)));
  }

  void shock_wave(Color color) {
    const double t = pp::progress(age, 0, 0.55);
    const double radius = std::clamp(mark.amount / 100.0, 0.1, 20.0);
    if (t < 1) {
      const auto floor = list.on_floor(0.04);
      list.fade(1 - t * t);
      draw_glow(list, mark.at, 1.2 * radius, faded(color, 0.5));
      list.stroke_circle(mark.at, radius * (0.4 + 0.6 * pp::ease_out_cubic(t)), color, 0.22);
    }
    sparks(color, 22, radius, 0.6, 0.5);
  }

  void streak(Color color, double jitter) {
    const auto air = list.on_floor(0.9);
    list.fade(1 - pp::progress(age, 0, 0.35));
    pp::Path path;
    for (int i = 0; i <= 7; ++i) {
      const double aside = i % 7 == 0 ? 0 : rng.between(-jitter, jitter);
      path.line_to(mark.at + mark.toward * (i / 7.0) +
                   perpendicular(normalized(mark.toward)) * aside);
    }
    list.stroke(path, faded(color, 0.5), {.width = 0.24, .cap = pp::Cap::round});
    list.stroke(path, rgb(0xFFFFFF), {.width = 0.07});
  }

  void relic() {
    sparks(color_of(Reward::relic), 14, 1.3, 0.9, -0.8);
    const auto card = list.facing_camera(pp::above(mark.at, 2.3 + 0.5 * pp::ease_out_cubic(age)));
    list.fade(1 - pp::progress(age, 0.7, 1));
    draw_icon(list, icon_of(numbered<Relic>(mark.amount)), {}, 0.4);
  }
};

void draw_weapon_trail(pp::DrawList& list, const Tuning& tuning, const State& state) {
  const Hero& hero = state.hero;
  const pp::Interval sweep = sweep_of(hero.kind);
  const double share = share_done(hero);
  const bool spins = hero.kind == HeroKind::barbarian;
  const bool slashes = hero.kind == HeroKind::knight && hero.combo < 2;
  if (hero.action != Action::attack || !(spins || slashes) || share <= sweep.from) {
    return;
  }
  const double arc = spins ? pp::tau : pp::radians(tuning.sword_arc_degrees);
  const double way = slashes && hero.combo == 1 ? 1 : -1;
  const double start = pp::atan2(hero.facing.y, hero.facing.x) - way * (spins ? 2 : arc / 2);
  const double head = pp::smoothstep(pp::progress(share, sweep.from, sweep.to));
  const double tail = head * pp::progress(share, 0.4, sweep.to + 0.2);
  const double reach = attack_range(tuning, state) + 0.2;
  const auto air = list.on_floor(0.85);
  list.blend(pp::Blend::add);
  pp::Path crescent;
  crescent.arc(hero.at, reach, start + way * arc * tail, start + way * arc * head);
  crescent.arc(hero.at, 0.5 * reach, start + way * arc * head, start + way * arc * tail);
  list.fill(crescent,
            pp::Paint::radial(hero.at, reach, {{0.5, {0, 0, 0, 0}}, {1, rgb(0xCFE8FF, 0.6)}}));
}

void draw_health_pip(pp::DrawList& list, const Enemy& enemy) {
  const auto card = list.facing_camera(pp::above(enemy.at, 1.75 * role_of(enemy.kind).scale));
  const double width = is_common(enemy.kind) ? 0.8 : 1.5;
  const pp::Rect bar = pp::Rect::around({}, {width, 0.09});
  list.fill_rect(bar.grown(0.03), soot_color);
  list.fill_rect(
      {bar.x, bar.y, width * pp::progress(enemy.hp, 0, std::max(1, enemy.max_hp)), bar.height},
      blood_color);
}

}  // namespace

void draw_mark(pp::DrawList& list, const Mark& mark, double age) {
  Burst burst{list, mark, age};
  const std::string amount = std::to_string(mark.amount);
  switch (mark.kind) {
    case MarkKind::blow:
      burst.sparks(spark_color, 7, 0.9, 0.35, 0.3);
      return burst.number(amount, 12, parchment_color);
    case MarkKind::heavy_blow:
      burst.sparks(gold_color, 12, 1.3, 0.4, 0.3);
      return burst.number(amount, 16, gold_color);
    case MarkKind::blocked:
      burst.sparks(steel_color, 5, 0.7, 0.25, 0);
      return burst.number(amount, 10, faint_color);
    case MarkKind::wound:
      return burst.number(amount, 11, rgb(0xFFB070));
    case MarkKind::hurt:
      burst.sparks(blood_color, 10, 1.1, 0.45, 0.6);
      return burst.number("-" + amount, 15, blood_color);
    case MarkKind::warded:
      return burst.sparks(frost_color, 14, 1.3, 0.5, 0);
    case MarkKind::healed:
    case MarkKind::revived:
      burst.sparks(mark.kind == MarkKind::healed ? healing_color : gold_color, 10, 0.9, 0.9, -1);
      return burst.number("+" + amount, 14, healing_color);
    case MarkKind::death:
      return burst.sparks(bone_color, 12, 1.2, 0.6, 1);
    case MarkKind::blast:
      return burst.shock_wave(rgb(0xFF9A3B));
    case MarkKind::slam:
      return burst.shock_wave(spark_color);
    case MarkKind::frost:
      return burst.shock_wave(frost_color);
    case MarkKind::blink:
      return burst.streak(healing_color, 0);
    case MarkKind::lightning:
      return burst.streak(rgb(0xFFF06B), 0.3);
    case MarkKind::relic:
      return burst.relic();
  }
}

void draw_effects(pp::DrawList& list, const World& world, const State& state) {
  const auto item = list.label("effects", may_hide);
  draw_weapon_trail(list, world.tuning, state);
  if (state.hero.wards > 0) {
    const auto card = list.facing_camera(pp::above(state.hero.at, 0.9));
    list.stroke_circle({}, 0.95, faded(frost_color, 0.45), 0.05);
  }
  for (const Enemy& enemy : state.enemies) {
    if (enemy.hp < enemy.max_hp && !is_boss(enemy.kind)) {
      draw_health_pip(list, enemy);
    }
  }
  for (const Mark& mark : state.marks) {
    draw_mark(list, mark, pp::progress(state.clock - mark.born, 0, mark_ticks));
  }
}

}  // namespace bonemaze
