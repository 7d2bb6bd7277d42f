#include "view/stance.hpp"

#include "sim/damage.hpp"
#include "view/clips.hpp"

namespace bonemaze {
namespace {

constexpr double breaths_a_second = 0.55;
constexpr double stride_metres = 1.9;
constexpr double return_seconds = 0.45;

void play(Stance& stance, const pp::Clip& clip, double share) {
  stance.model.rig.overlay(stance.pose, clip, share);
}

void strike_pose(Stance& stance, const pp::Clip& clip, double share) {
  play(stance, clip, share);
  stance.at_rest = false;
}

void pose_skill(Stance& stance, const Hero& hero) {
  const double share = share_done(hero);
  if (hero.kind == HeroKind::knight) {
    play(stance, clips().run, 2 * share);
    strike_pose(stance, clips().guard, share);
  } else if (hero.kind == HeroKind::barbarian) {
    strike_pose(stance, clips().leap, share);
  } else if (hero.kind == HeroKind::mage) {
    strike_pose(stance, clips().cheer, share);
  } else {
    stance.material.flash = faded(rgb(0x7BFFB0), 1 - share);
  }
}

/// How far through its gesture an enemy is. The sweep fills the strike exactly.
double gesture_share(const Enemy& enemy, const Gesture& gesture) {
  if (enemy.activity == Activity::windup) {
    return gesture.from * share_done(enemy);
  }
  if (enemy.activity == Activity::strike) {
    return pp::lerp(gesture.from, gesture.to, share_done(enemy));
  }
  return pp::lerp(gesture.to, 1, pp::progress(enemy.ticks * tick_seconds, 0, return_seconds));
}

void pose_activity(Stance& stance, const Enemy& enemy, double seconds) {
  switch (enemy.activity) {
    case Activity::rising:
      strike_pose(stance, clips().cheer, seconds);
      stance.place.origin.y -=
          1.7 * stance.model.scale * (1 - pp::ease_out_cubic(share_done(enemy)));
      break;
    case Activity::chasing:
      break;
    case Activity::stunned:
      strike_pose(stance, clips().dazed, 1.5 * seconds);
      break;
    case Activity::roaring:
      strike_pose(stance, clips().cheer, 4 * seconds);
      break;
    case Activity::windup:
    case Activity::strike:
    case Activity::recovery:
      strike_pose(stance, gesture_of(enemy.move).clip,
                  gesture_share(enemy, gesture_of(enemy.move)));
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

Stance standing(const Model& model, Vec2 at, Vec2 facing, double seconds) {
  // A little glow keeps a figure legible in the darkest corner.
  return {
      .model = model,
      .pose = model.rig.sample(clips().idle, seconds * breaths_a_second),
      .place =
          Transform::at(pp::above(at)).turned_y(pp::atan2(facing.x, facing.y)).scaled(model.scale),
      .material = {.glow = 0.22},
      .at_rest = true};
}

Stance stance_of(const Hero& hero, double seconds) {
  Stance stance = standing(model_of(hero.kind), hero.at, hero.facing, seconds);
  if (hero.walking) {
    play(stance, clips().run, hero.stride / stride_metres);
  }
  if (hero.action == Action::attack) {
    strike_pose(stance, gesture_of(hero.kind, hero.combo).clip, share_done(hero));
  } else if (hero.action == Action::roll) {
    strike_pose(stance, clips().roll, share_done(hero));
  } else if (hero.action == Action::skill) {
    pose_skill(stance, hero);
  } else if (hero.action == Action::dead) {
    strike_pose(stance, clips().death, share_done(hero));
  }
  if (hero.mercy > 0) {
    const double fresh = pp::progress(hero.mercy, 0, ticks(0.5));
    play(stance, clips().hit, 1 - fresh);
    stance.material.flash = rgb(0xFF3030, 0.55 * fresh);
  }
  return stance;
}

Stance stance_of(const Enemy& enemy, double seconds) {
  // No two breathe or step in time.
  seconds += 0.37 * enemy.id;
  Stance stance = standing(model_of(enemy.kind), enemy.at, enemy.facing, seconds);
  const bool rushing = enemy.activity == Activity::strike && enemy.lunge > 0;
  if (enemy.walking || rushing) {
    play(stance, clips().run, seconds * (rushing ? 5 : 2.4) / stance.model.scale);
  }
  pose_activity(stance, enemy, seconds);
  if (enemy.flinch > 0) {
    play(stance, clips().hit, 1 - pp::progress(enemy.flinch, 0, flinch_ticks));
  }
  stance.material.flash = flash_of(enemy, seconds);
  return stance;
}

Stance fallen(EnemyKind kind, Vec2 at, Vec2 facing, double share) {
  Stance stance = standing(model_of(kind), at, facing, 0);
  strike_pose(stance, clips().death, 1.4 * share);
  stance.place.origin.y -= stance.model.scale * pp::progress(share, 0.5, 1);
  stance.material.flash = faded(soot_color, 0.7 * share);
  return stance;
}

}  // namespace bonemaze
