#include "view/stance.hpp"

#include "sim/damage.hpp"

namespace bonemaze {
namespace {

constexpr double stride_metres = 1.9;
constexpr double return_seconds = 0.45;
constexpr double blend_seconds = 0.15;
constexpr pp::Interval enemy_sweep{0.35, 0.55};

/// Blends a clip in at the start of an action, and out at its end.
pp::Mix eased_in_and_out(double share, double in = 0.15, double out = 0.2) {
  return {std::min(pp::progress(share, 0, in), pp::progress(1 - share, 0, out))};
}

void run(Stance& stance, double strides, pp::Mix mix = {}) {
  stance.figure.fit("run", strides - std::floor(strides), mix);
}

pp::Figure& astir(Stance& stance) {
  stance.at_rest = false;
  return stance.figure;
}

/// `left` falls from 1 to 0 after a blow. Over an action, only the head flinches.
void flinch(Stance& stance, double left, std::string_view below = "") {
  if (left > 0) {
    astir(stance).fit("hit", 1 - left, {eased_in_and_out(1 - left).weight, below});
  }
}

void pose_skill(Stance& stance, const Hero& hero) {
  const double share = share_done(hero);
  if (hero.kind == HeroKind::rogue) {
    stance.material.flash = faded(rgb(0x7BFFB0), 1 - share);
    return;
  }
  if (hero.kind == HeroKind::knight) {
    run(stance, 2 * share, eased_in_and_out(share));
  }
  astir(stance).fit("skill", share, eased_in_and_out(share));
}

void pose_action(Stance& stance, const Hero& hero) {
  const double share = share_done(hero);
  // The state does not say what one of these has cut short, so there is nothing to blend from.
  stance.figure.claims.cuts = hero.action > Action::attack && hero.ticks <= 1;
  switch (hero.action) {
    case Action::ready:
      break;
    case Action::attack:
      astir(stance).swing(
          attack_clip(hero.kind == HeroKind::knight ? std::clamp(hero.combo, 0, 2) : 0), "hand",
          share, sweep_of(hero.kind), eased_in_and_out(share));
      break;
    case Action::roll:
      astir(stance).fit("dodge", share, eased_in_and_out(share, 0.1, 0.1));
      break;
    case Action::skill:
      pose_skill(stance, hero);
      break;
    case Action::dead:
      astir(stance).fit("death", share, {pp::progress(share, 0, 0.05)});
      break;
  }
}

/// How far through its attack an enemy is. The sweep fills the strike exactly.
double attack_share(const Enemy& enemy) {
  if (enemy.activity == Activity::windup) {
    return enemy_sweep.from * share_done(enemy);
  }
  if (enemy.activity == Activity::strike) {
    return pp::lerp(enemy_sweep.from, enemy_sweep.to, share_done(enemy));
  }
  const int returning = std::clamp(enemy.length, 1, ticks(return_seconds));
  return pp::lerp(enemy_sweep.to, 1, pp::progress(enemy.ticks, 0, returning));
}

void pose_attack(Stance& stance, const Enemy& enemy) {
  const std::vector<Move> moves = moves_of(enemy.kind);
  const std::size_t index = std::ranges::find(moves, enemy.move) - moves.begin();
  const double share = attack_share(enemy);
  astir(stance).swing(attack_clip(index % moves.size()), stance.role.striker(), share, enemy_sweep,
                      eased_in_and_out(share, 0.07));
}

void pose_activity(Stance& stance, const Enemy& enemy, double seconds) {
  const pp::Mix until_it_ends{pp::progress(enemy.length - enemy.ticks, 0, ticks(blend_seconds))};
  switch (enemy.activity) {
    case Activity::rising:
      astir(stance).loop("roar", seconds, until_it_ends);
      stance.figure.place.origin.y -=
          1.7 * stance.role.scale * (1 - pp::ease_out_cubic(share_done(enemy)));
      stance.figure.claims.floor.reset();
      break;
    case Activity::chasing:
      break;
    case Activity::stunned:
    case Activity::roaring:
      astir(stance).loop(enemy.activity == Activity::stunned ? "dazed" : "roar",
                         (enemy.activity == Activity::stunned ? 1.5 : 4) * seconds, until_it_ends);
      stance.figure.claims.cuts = enemy.ticks <= 1;
      break;
    case Activity::windup:
    case Activity::strike:
    case Activity::recovery:
      pose_attack(stance, enemy);
      break;
  }
}

Color flash_of(const Enemy& enemy, double seconds) {
  if (enemy.flinch > 0) {
    return faded(rgb(0xFFFFFF), 0.35 * pp::progress(enemy.flinch, 0, flinch_ticks));
  }
  if (enemy.activity == Activity::windup && enemy.move == Move::blast) {
    return faded(rgb(0xFF5A1F), share_done(enemy) * (0.6 + 0.3 * pp::sin(40 * seconds)));
  }
  if (enemy.chilled > 0) {
    return rgb(0x8FE0FF, 0.4);
  }
  return faded(rgb(0xFF4A1F), enemy.burning > 0 ? 0.3 : 0.1 * (enemy.phase - 1));
}

}  // namespace

Stance standing(pp::DrawList& list, const Role& role, Vec2 at, Vec2 facing, double seconds) {
  const Transform place = Transform::at(pp::above(at)).turned_y(pp::atan2(facing.x, facing.y));
  // A little glow keeps a figure legible in the darkest corner.
  Stance stance{role, {list.model(role.name), place}, {.glow = 0.22}, true};
  stance.figure.loop("idle", seconds);
  return stance;
}

Stance stance_of(pp::DrawList& list, const Hero& hero, double seconds) {
  Stance stance = standing(list, role_of(hero.kind), hero.at, hero.facing, seconds);
  const double hurt = pp::progress(hero.mercy, 0, ticks(0.5));
  if (hero.walking) {
    run(stance, hero.stride / stride_metres);
  }
  flinch(stance, hurt);
  pose_action(stance, hero);
  // A head that is thrown back in a roll or a fall would go through the floor.
  flinch(stance, hero.action == Action::attack ? hurt : 0, "head");
  if (hurt > 0) {
    stance.material.flash = rgb(0xFF3030, 0.55 * hurt);
  }
  return stance;
}

Stance stance_of(pp::DrawList& list, const Enemy& enemy, double seconds) {
  // No two breathe or step in time.
  seconds += 0.37 * enemy.id;
  Stance stance = standing(list, role_of(enemy.kind), enemy.at, enemy.facing, seconds);
  const bool rushing = enemy.activity == Activity::strike && enemy.lunge > 0;
  const double hurt = pp::progress(enemy.flinch, 0, flinch_ticks);
  if (enemy.walking || rushing) {
    run(stance, seconds * (rushing ? 5 : 2.4) / stance.role.scale);
  }
  flinch(stance, hurt);
  pose_activity(stance, enemy, seconds);
  flinch(stance, hurt, "head");
  stance.figure.claims.id = enemy.id;
  stance.material.flash = flash_of(enemy, seconds);
  return stance;
}

Stance fallen(pp::DrawList& list, const Mark& death, double share) {
  Stance stance =
      standing(list, role_of(numbered<EnemyKind>(death.amount)), death.at, death.toward, 0);
  astir(stance).fit("death", 1.4 * share);
  stance.figure.place.origin.y -= stance.role.scale * pp::progress(share, 0.5, 1);
  stance.figure.claims = {.id = death.born};
  stance.material.flash = faded(soot_color, 0.7 * share);
  return stance;
}

}  // namespace bonemaze
